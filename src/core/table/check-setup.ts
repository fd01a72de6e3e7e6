import { lastSquare, listJumps } from "../game/board";
import type { Setup } from "../game/setup";
import { checkLoops } from "./check-jumps";
import { findClashes } from "./check-settings";
import { explainTraps } from "./explain-traps";
import { Findings } from "./problem";
import type { Reading } from "./read";
import { settingsOf } from "./settings";

/** The first reason why a set-up whose size or rules were changed cannot be played. */
export function findFault(setup: Setup): string | undefined {
  const [jumps, last] = [listJumps(setup.board), lastSquare(setup.board)];
  if (jumps.some(([from, to]) => from >= last || to > last))
    return "This board’s jumps need more squares.";
  const findings = new Findings();
  if (setup.rules.chain) checkLoops(new Map(jumps.map((jump) => [jump[0], { jump }])), findings);
  const [fault] = [...findings.problems, ...findClashes(settingsOf(setup), jumps)];
  return (fault ?? explainTraps(setup, [], {})[0])?.message;
}

/** The reading of a sound set-up that lies in no cells. */
export function readingOf(setup: Setup): Reading {
  const nothing = { problems: [], notes: [], ignored: [], settingCells: {}, columns: null };
  return { ...nothing, setup, jumps: listJumps(setup.board), settings: settingsOf(setup) };
}
