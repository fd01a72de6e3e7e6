import startIronCalc from "@ironcalc/wasm";
import { expose } from "comlink";
import { compute } from "../../../files/xlsx/compute";
import type { Engine } from "../host/calculation";

const started = startIronCalc();

const engine: Engine = async (entries) => {
  await started;
  return compute(entries);
};

expose(engine);
