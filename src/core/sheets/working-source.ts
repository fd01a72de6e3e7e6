import { lastSquare } from "../game/board";
import type { Setup } from "../game/setup";
import {
  cellAddress,
  cellAt,
  cellText,
  filledCells,
  parseAddress,
  type Cell,
  type Grid,
} from "../table/grid";
import { parseNumber } from "../table/numbers";
import { tidy } from "../text/tidy";
import { readTable, type Reading } from "../table/read";
import type { SettingKey } from "../table/settings";
import { CannotWrite } from "./plan";
import type { TableSource } from "./working";
import { TEXT_ROWS } from "./working-moves";

const MOST_SQUARES = 100;
const LONGEST_TEXT_IN_FORMULA = 255;

/** Settings that change nothing for one piece alone. */
const IGNORED: readonly string[] = ["hit", "offset", "theme"] satisfies SettingKey[];

/** The board on a sheet, and where formulas can read it. Throws CannotWrite if they cannot. */
export function findWorkingSource(
  grid: Grid,
  sheet: string,
): { setup: Setup; source: TableSource } {
  const reading = readTable(grid);
  const { setup, settingCells } = reading;
  if (!setup) throw new CannotWrite(`Fix the ${sheet} sheet first: its table has a mistake.`);
  const squares = lastSquare(setup.board);
  if (squares > MOST_SQUARES) {
    throw new CannotWrite(
      `The working is for boards of up to ${MOST_SQUARES} squares, and this one has ${squares}. The report gives its figures.`,
    );
  }

  const columns = findJumpColumns(grid, reading, sheet, "The working");
  const settings = Object.entries(settingCells).flatMap(([key, address]) => {
    const value = cellAt(grid, parseAddress(address));
    const fits = typeof value !== "object" && cellText(value).length <= LONGEST_TEXT_IN_FORMULA;
    return fits && !IGNORED.includes(key) ? [[address, value] as const] : [];
  });
  return { setup, source: { sheet, ...columns, settings } };
}

/** Throws CannotWrite, in a sentence about `what`, unless two columns hold all the jumps. */
export function findJumpColumns(
  grid: Grid,
  { columns, jumps }: Reading,
  sheet: string,
  what: string,
): { from: number; to: number } {
  const cells = filledCells(grid).filter(({ column }) =>
    [columns?.from, columns?.to].includes(column),
  );
  const odd = cells.find(({ row, value }) => !formulasRead(value, row));
  if (odd) {
    throw new CannotWrite(
      `${what}’s formulas cannot read “${cellText(odd.value)}” in ${cellAddress(odd.row, odd.column)} of ${sheet}. Type it again as a plain number.`,
    );
  }

  const number = (row: number, column: number): number =>
    Number(cellText(cellAt(grid, { row, column })));
  const pairs = new Set(
    columns && cells.map(({ row }) => [number(row, columns.from), number(row, columns.to)].join()),
  );
  if (!columns || !jumps.every((jump) => pairs.has(jump.join()))) {
    throw new CannotWrite(
      `${what} needs all the jumps in one From column and one To column, with no other numbers in them. Rearrange the ${sheet} sheet, and try again.`,
    );
  }
  return columns;
}

/** Our reader makes more of text than a formula can: "016", say, or Arabic digits. */
function formulasRead(cell: Cell, row: number): boolean {
  if (typeof cell === "object") return cell.odd !== "error";
  if (typeof cell !== "string" || parseNumber(tidy(cell)) === undefined) return true;
  return row < TEXT_ROWS && /^[ \u00a0]*[1-9]\d*[ \u00a0]*$/.test(cell);
}
