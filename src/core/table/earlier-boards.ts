import { lastSquare } from "../game/board";
import type { Setup } from "../game/setup";
import { BOARDS } from "./boards";
import { spellCells, type Grid } from "./grid";
import { namedBoardOf, spellChoices } from "./picking";
import { readTable } from "./read";
import { settingsOf, setupOf, type Settings } from "./settings";
import { isAsWritten } from "./write";

/** A sheet as it was read. */
export interface SheetCells {
  readonly id: string;
  readonly name: string;
  readonly grid: Grid;
}

export interface EarlierBoard {
  readonly sheet: SheetCells;
  /** As much of it as is sound. */
  readonly setup: Setup;
  readonly hasProblems: boolean;
  /** The title of the built-in board that it is, where only its rules or look are the user's. */
  readonly builtIn?: string;
}

/**
 * The backups that hold something of the user's, oldest first, and each table once. A built-in
 * board counts only for rules or a look that would otherwise be out of reach.
 */
export function earlierBoards(backups: readonly SheetCells[]): EarlierBoard[] {
  const tables = new Map(backups.map((sheet) => [spellCells(sheet.grid), sheet]));
  tables.delete(spellCells({ top: 0, left: 0, rows: [] }));
  const boards = [...tables.values()].map(describe);
  const inReach = [...Object.values(BOARDS), ...boards.filter(({ builtIn }) => !builtIn)];
  const seen = new Set(inReach.map(({ setup }) => spellChoices(settingsOf(setup))));
  return boards.filter(({ setup, builtIn }) => {
    const choices = spellChoices(settingsOf(setup));
    return !builtIn || (!seen.has(choices) && seen.add(choices));
  });
}

/** A built-in board with the rules and look that are on the sheet is in the picker already. */
export function isWorthOffering(
  { setup, builtIn }: Pick<EarlierBoard, "setup" | "builtIn">,
  now: Settings,
): boolean {
  return !builtIn || spellChoices(settingsOf(setup)) !== spellChoices(now);
}

function describe(sheet: SheetCells): EarlierBoard {
  const { setup, settings, jumps, problems } = readTable(sheet.grid);
  const onBoard = jumps.filter((jump) => Math.max(...jump) <= lastSquare(settings.size));
  return {
    sheet,
    setup: setup ?? setupOf(settings, onBoard),
    hasProblems: problems.length > 0,
    builtIn: setup && isAsWritten(sheet.grid) ? namedBoardOf(setup)?.title : undefined,
  };
}
