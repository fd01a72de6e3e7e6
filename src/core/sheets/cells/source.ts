import { isEqual } from "es-toolkit";
import { BASIC_RULES, uncoveredRules, type RuleCoverage } from "../../game/rules";
import type { Setup } from "../../game/setup";
import { solveBoard } from "../../odds/solved";
import { cellAt, cellText, filledCells, parseAddress, type Grid } from "../../table/grid";
import { readTable } from "../../table/read";
import { SETTING_KEYS, SETTINGS, type SettingKey } from "../../table/settings";
import { listWords } from "../../text/english";
import { CannotWrite } from "../plan";
import { onSheet, wholeColumn } from "../references";
import { findJumpColumns } from "../working-source";

export const MOST_PLAYERS = 4;
const LONGEST_SIDE = 12;

const RULES_IN_CELLS: RuleCoverage = {
  ...BASIC_RULES,
  ...{ dice: false, weights: false, chain: false, ask: false, right: false },
  ...{ three: false, miss: false, bonus: false, moveBy: false },
};

/** A board, and where formulas can follow it. */
export interface GameSource {
  readonly setup: Setup;
  readonly exactMean: number;
  /** Whole columns. */
  readonly from: string;
  readonly to: string;
  /** How many words the From column has, and how many more numbers than the To column. */
  readonly words: number;
  readonly unpaired: number;
  /** Each setting's cell, and a formula that is true while it holds what it does now. */
  readonly settings: ReadonlyMap<SettingKey, { readonly cell: string; readonly isAsItWas: string }>;
}

/** Throws CannotWrite, naming all that the formulas cannot play. */
export function findGameSource(grid: Grid, sheet: string): GameSource {
  const reading = readTable(grid);
  const { setup, settingCells } = reading;
  const solved = setup && solveBoard(setup);
  if (!setup || !solved) throw new CannotWrite(`Fix the board first: it has a mistake or a trap.`);
  const { columns, rows } = setup.board;
  if (Math.max(columns, rows) > LONGEST_SIDE) {
    throw new CannotWrite(
      `The game in cells is for a Size of up to ${LONGEST_SIDE} × ${LONGEST_SIDE}, and this is ${columns} × ${rows}.`,
    );
  }
  const lacking = uncoveredRules(RULES_IN_CELLS, setup.rules).map((rule) => SETTINGS[rule].label);
  if (lacking.length > 0) {
    throw new CannotWrite(
      `The game in cells cannot play ${listWords(lacking, "or")}. Set ${lacking.length > 1 ? "them" : "it"} back, and try again.`,
    );
  }

  const { from, to } = findJumpColumns(grid, reading, sheet, "The game");
  const count = (column: number, areNumbers: boolean): number =>
    filledCells(grid).filter((cell) =>
      isEqual([cell.column, typeof cell.value === "number"], [column, areNumbers]),
    ).length;
  const settings = SETTING_KEYS.flatMap((key) => {
    const address = settingCells[key];
    if (!address) return [];
    const cell = onSheet(sheet, address.replace(/(\D+)/, "$$$1$$"));
    const value = cellAt(grid, parseAddress(address));
    const written =
      typeof value === "boolean"
        ? String(value).toUpperCase()
        : typeof value === "number"
          ? value
          : quoted(cellText(value));
    return [[key, { cell, isAsItWas: `${cell}=${written}` }] as const];
  });
  return {
    setup,
    exactMean: solved.meanRolls,
    from: wholeColumn(sheet, from),
    to: wholeColumn(sheet, to),
    words: count(from, false),
    unpaired: count(from, true) - count(to, true),
    settings: new Map(settings),
  };
}

export function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}
