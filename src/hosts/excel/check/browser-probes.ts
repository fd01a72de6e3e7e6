import { delay } from "es-toolkit";
import { BOARDS } from "../../../core/table/boards";
import { Calculator } from "../../../ui/maths/calculator";
import { assumed, needed, ok, type Probe } from "./probe";
import { makeLock, seal, unseal } from "../../../core/storage/lock";

const WORKER_WAIT_MS = 10_000;
const SOUND_WAIT_MS = 1_000;

/** What UpDown needs of the web view that Excel shows it in. They start within a click. */
export const BROWSER_PROBES: readonly Probe[] = [
  {
    name: "Web view",
    run: async () => ok(`${navigator.userAgent}, pixel ratio ${devicePixelRatio}`),
  },
  {
    name: "Sound",
    async run() {
      const audio = new AudioContext();
      await Promise.race([audio.resume(), delay(SOUND_WAIT_MS)]);
      const { state } = audio;
      void audio.close();
      return assumed(state === "running", `${state} after a click`);
    },
  },
  {
    name: "Passwords on saves",
    async run() {
      const began = performance.now();
      const lock = await makeLock("a trial");
      const text = await unseal(await seal("a game", lock), lock);
      return needed(text === "a game", `${Math.round(performance.now() - began)} ms`);
    },
  },
  {
    name: "Background work for experiments",
    async run() {
      const calculator = new Calculator();
      const mean = calculator.ask((maths) => maths.meanOf(BOARDS.little.setup)).catch(() => null);
      const hasRun = await Promise.race([mean, delay(WORKER_WAIT_MS)]);
      calculator.stop();
      return hasRun ? ok() : needed(false, "a worker did not start");
    },
  },
];

/** Excel is given JPEGs for photos and large boards. */
export async function smallJpeg(): Promise<string> {
  const dataUrl = document.createElement("canvas").toDataURL("image/jpeg");
  return dataUrl.slice(dataUrl.indexOf(",") + 1);
}
