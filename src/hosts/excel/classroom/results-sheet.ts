import { CannotWrite } from "../../../core/sheets/plan";
import { ResultsList } from "../../../core/sheets/results-list";
import { type GameResult, type ResultField } from "../../../core/sheets/results";
import { shortCode } from "../../../core/text/short-code";
import { freshId } from "../../../session/fresh-random";
import { readFormulas } from "../cell-reader";
import type { Context } from "../job";
import { findUnnumberedList } from "../older-workbooks";
import { setHiddenName, MARKED } from "../own-sheets";
import { literal, rangeAt } from "../ranges";
import type { ClassSheet } from "./class-sheets";

/** A game that someone has won. */
export interface WonGame {
  readonly row: GameResult;
  /** The same for each playing of a seeded game. Null if the dice were not a seed's. */
  readonly replay: string | null;
}

/** Followed by the code of a game that has been listed. Its comment is the game's `replay`. */
const LISTED = "UpDown_listed_";
const WRITING = "UpDown_writing_";

/** The list that collects the games of the board with this label. */
export async function findList(
  context: Context,
  all: readonly ClassSheet[],
  label: string,
): Promise<ClassSheet | null> {
  const own = all.find(({ kind, subject }) => kind === "results" && subject === shortCode(label));
  return own ?? findUnnumberedList(context, all, label);
}

export async function readList(context: Context, sheet: Excel.Worksheet): Promise<ResultsList> {
  const cells = await readFormulas(context, sheet);
  if (cells) return new ResultsList(cells);
  throw new CannotWrite(
    `The ${sheet.name} sheet is too full for another game. Move its older rows to another sheet.`,
  );
}

/**
 * Inserts a game's row, unless it has had one. Excel has no conditional write, so a name is set
 * before the list is read, and the batch that writes begins by deleting it: of two batches for one
 * game, from a second try or a second pane, the later fails before it has written anything.
 */
export async function insertResult(
  context: Context,
  { sheet, id }: ClassSheet,
  { row, replay }: WonGame,
): Promise<"listed" | "replayed" | "known"> {
  const { names } = sheet;
  context.changing.add(sheet.id);
  const code = String(row.Game).slice(1);
  if (names.items.some(({ name }) => name === LISTED + code)) return "known";
  const writing = WRITING + (replay ?? code);
  setHiddenName(names, writing, MARKED);
  names.load("items/name,items/comment");
  const list = await readList(context, sheet);

  const playings = names.items.filter(({ comment }) => replay !== null && comment === replay);
  const earlier = playings.flatMap(({ name }) => list.rowsOf(`#${name.slice(LISTED.length)}`));
  const isKnown = list.rowsOf(row.Game).length > 0;
  // Another pupil's playing is listed, under the first one's code. Version 1 would count it again.
  const isRepeat = earlier.some((at) => !id || list.value(at, "Winner") === row.Winner);
  const Game = earlier[0] === undefined ? row.Game : String(list.value(earlier[0], "Game"));

  names.getItem(writing).delete();
  if (!isKnown && !isRepeat) insertRow(sheet, list, { ...row, Game });
  setHiddenName(names, LISTED + code, MARKED, replay ?? undefined);
  if (isKnown) return "known";
  return earlier.length > 0 ? "replayed" : "listed";
}

/** Cells are inserted and not whole rows, which would stretch the chart beside them. */
function insertRow(sheet: Excel.Worksheet, list: ResultsList, result: GameResult): void {
  const { row, width } = list.placeForRow();
  const cells = rangeAt(sheet, row, 0, 1, width).insert("Down").untrack();
  // Inserted cells take the format of those above.
  if (row === list.headerRow + 1) cells.clear("Formats");
  rangeAt(sheet, row, list.columns.Players).format.horizontalAlignment = "Center";
  cells.values = [inColumns(list, width, (field) => result[field])];
}

/** Empties the rows that games added, and leaves the counts that were typed. */
export async function clearPlayed(context: Context, { sheet }: ClassSheet): Promise<void> {
  context.changing.add(sheet.id);
  // Each row is reached through a name, which follows it, and which a late batch finds deleted.
  for (const item of sheet.names.items) if (item.name.startsWith(WRITING)) item.delete();
  const list = await readList(context, sheet);
  const width = Math.max(...Object.values(list.columns)) + 1;
  const rows = list.played().map((row) => {
    const name = WRITING + freshId();
    const cells = rangeAt(sheet, row, 0, 1, width);
    setHiddenName(sheet.names, name, cells);
    return { name, code: list.value(row, "Game"), cells: cells.load("values") };
  });
  await context.sync();
  for (const { name, code, cells } of rows) {
    const item = sheet.names.getItem(name);
    if (cells.values[0]?.[list.columns.Game] === code) {
      item.getRange().untrack().values = [inColumns(list, width, () => "")];
    }
    item.delete();
  }
}

/** Null leaves a cell as it is. */
function inColumns(
  { columns }: ResultsList,
  width: number,
  valueOf: (field: ResultField) => string | number,
): (string | number | null)[] {
  const values = new Array<string | number | null>(width).fill(null);
  for (const [field, column] of Object.entries(columns)) {
    const value = valueOf(field as ResultField);
    values[column] = typeof value === "string" ? literal(value) : value;
  }
  return values;
}
