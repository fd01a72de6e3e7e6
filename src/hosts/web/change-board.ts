import { MAX_QUESTIONS } from "../../core/quiz/question";
import type { Setup } from "../../core/game/setup";
import type { SharedBoard } from "../../core/storage/link";
import { readTable, type Reading } from "../../core/table/read";
import { gridOf, writeTable } from "../../core/table/write";
import { fileReport } from "./choose-file";
import type { PageParts } from "./parts";

/** What a sheet with this set-up would say. */
export function readingOf(setup: Setup): Reading {
  return readTable(gridOf(writeTable(setup)));
}

/** There are no cells here in which to mend a problem, so a change that makes one is refused. */
export async function changeBoard(
  { setups, notice }: PageParts,
  changes: Partial<SharedBoard>,
): Promise<void> {
  const board = { ...setups.board.peek(), ...changes };
  const fault = findFault(board);
  if (fault) throw new Error(`Not changed. ${fault}`);
  notice.show(null);
  fileReport.value = null;
  setups.change(board);
}

function findFault({ setup, questions }: SharedBoard): string | undefined {
  if (setup.rules.ask !== "never" && questions.length === 0) {
    return "There are no questions to ask. Add some under Questions, in the menu.";
  }
  if (questions.length > MAX_QUESTIONS) return "That would be too many questions.";
  const { problems, jumps } = readingOf(setup);
  const isCutOff = jumps.length < setup.board.jumps.size;
  return isCutOff ? "This board’s jumps need more squares." : problems[0]?.message;
}
