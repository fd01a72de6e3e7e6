import { cpus } from "node:os";
import { listWords } from "../src/core/text/english";
import { benchBigScreen } from "./big-screen";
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
};

async function main(wanted: readonly string[]): Promise<void> {
  const names = Object.keys(SECTIONS);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    console.error(`There is no section called "${unknown}". Choose ${listWords(names, "or")}.`);
    process.exitCode = 2;
    return;
  }
  console.log(`Node ${process.version} on ${cpus()[0]?.model ?? process.arch}`);
  for (const name of wanted.length > 0 ? wanted : names) await SECTIONS[name]!();
}

void main(process.argv.slice(2));
