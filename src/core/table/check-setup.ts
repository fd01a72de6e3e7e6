import { lastSquare, listJumps } from "../game/board";
import type { Setup } from "../game/setup";
import { checkLoops } from "./check-jumps";
import { findClashes } from "./check-settings";
import { explainTraps } from "./explain-traps";
import { Findings } from "./problem";
import type { Reading } from "./read";
import { settingsOf } from "./settings";

/** The first error in a set-up whose size or rules were changed. A trap is none. */
export function findFault(setup: Setup): string | undefined {
  const [jumps, last] = [listJumps(setup.board), lastSquare(setup.board)];
  if (jumps.some(([from, to]) => from >= last || to > last))
    return "This board’s jumps need more squares.";
  const findings = new Findings();
  if (setup.rules.chain) checkLoops(new Map(jumps.map((jump) => [jump[0], { jump }])), findings);
  const [fault] = [...findings.problems, ...findClashes(settingsOf(setup), jumps)];
  return fault?.message;
}

/** The reading of a set-up without errors that lies in no cells. */
export function readingOf(setup: Setup): Reading {
  const nothing = { notes: [], ignored: [], entries: [], settingCells: {}, columns: null };
  const problems = explainTraps(setup, [], {});
  return {
    ...nothing,
    problems,
    setup,
    jumps: listJumps(setup.board),
    settings: settingsOf(setup),
  };
}
