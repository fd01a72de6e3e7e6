import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { listWords } from "../src/core/text/english";
import { benchBigScreen } from "./big-screen";
import { benchCells } from "./cells";
import { benchEditor } from "./editor";
import { benchOdds } from "./odds";
import { benchPlay } from "./play";
import { benchPlayPage } from "./play-page";
import { benchQuestions } from "./questions";

const SECTIONS: Readonly<Record<string, () => void | Promise<void>>> = {
  odds: benchOdds,
  play: benchPlay,
  questions: benchQuestions,
  "play-page": benchPlayPage,
  "big-screen": benchBigScreen,
  editor: benchEditor,
  cells: benchCells,
};

async function main(wanted: readonly string[]): Promise<void> {
  const names = Object.keys(SECTIONS);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    console.error(`There is no section called "${unknown}". Choose ${listWords(names, "or")}.`);
    process.exitCode = 2;
    return;
  }
  const [only, ...more] = wanted;
  if (only !== undefined && more.length === 0) return SECTIONS[only]!();
  console.log(`Node ${process.version} on ${cpus()[0]?.model ?? process.arch}`);
  // Each in its own process, or it would pay for collecting the heap that the others have left.
  for (const name of wanted.length > 0 ? wanted : names) {
    const command = [...process.execArgv, process.argv[1]!, name];
    if (spawnSync(process.execPath, command, { stdio: "inherit" }).status !== 0)
      process.exitCode = 1;
  }
}

void main(process.argv.slice(2));
