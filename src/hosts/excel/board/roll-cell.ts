import { widthInEms } from "../../../core/art/letter-widths";
import { THEME_LOOKS } from "../../../core/art/themes";
import type { Scene } from "../../../core/scene/scene";
import type { CellPosition } from "../../../core/table/grid";
import { say } from "../../../core/text/say";
import { UNNAMED_ROLL } from "../older-workbooks";
import { setHiddenName } from "../own-sheets";
import { rangeAt } from "../ranges";
import { isSamePlace, parkingPlace, placeOf } from "./place";

/** A shape is only ever selected, with handles, and never clicked. So the button is a cell. */
export interface RollCell extends CellPosition {
  readonly content: string;
}

/** The cells in use around the board. */
export interface UsedCells {
  readonly rollCells: readonly RollCell[];
  readonly usersCells: readonly (CellPosition & { readonly content: string })[];
}

/** A hidden name follows the cell through inserted rows. Its comment is what we wrote there. */
const ROLL_NAME = "UpDown_roll";
const SEARCHED = { rows: 200, columns: 100 };

/** Queues the read. What it returns may be called once the batch is back. */
export function queueUsedCells(sheet: Excel.Worksheet): () => UsedCells {
  const named = sheet.names.getItemOrNullObject(ROLL_NAME).load("formula,comment");
  const used = rangeAt(sheet, 0, 0, SEARCHED.rows, SEARCHED.columns)
    .getUsedRangeOrNullObject(true)
    .untrack()
    .load("rowIndex,columnIndex,formulas");
  return () => {
    if (used.isNullObject) return { rollCells: [], usersCells: [] };
    const home = named.isNullObject ? null : placeOf(String(named.formula));
    const contents: unknown[][] = used.formulas;
    const cells = contents.flatMap((line, down) =>
      line.flatMap((content, across) => {
        const place = { row: used.rowIndex + down, column: used.columnIndex + across };
        return content === "" ? [] : { ...place, content: String(content) };
      }),
    );
    // Space, pressed to roll again after a click, is typed in the cell or where the selection is parked.
    const spacedOut = home ? [home, parkingPlace(home)] : [];
    const isOurs = (cell: RollCell): boolean =>
      cell.content === UNNAMED_ROLL ||
      (isSamePlace(cell, home) && cell.content === named.comment) ||
      (cell.content.trim() === "" && spacedOut.some((place) => isSamePlace(cell, place)));
    return {
      rollCells: cells.filter(isOurs),
      usersCells: cells.filter((cell) => !isOurs(cell)),
    };
  };
}

/** Replacing is Excel's one conditional write: it spares whatever has been typed there since. */
export function clearRollCells(sheet: Excel.Worksheet, cells: readonly RollCell[]): void {
  for (const { row, column, content } of cells) {
    // Two cells, since from one alone Excel's Replace goes through the whole sheet.
    rangeAt(sheet, row, column, 2).replaceAll(content, "", { completeMatch: true });
    rangeAt(sheet, row, column).clear("Formats");
  }
}

/** Writes the Roll cell beside the dice, or lower down if the user has typed there. */
export function placeRollCell(
  sheet: Excel.Worksheet,
  scene: Scene,
  used: UsedCells,
): RollCell | null {
  const { rollRow, offset, columns, squareRows, rollFontSize, rollWidth } = scene.cells;
  const content = `► ${say("rollCell")}`;
  const candidates = Array.from({ length: squareRows - rollRow }, (_, down) => ({
    row: rollRow + down,
    column: offset + columns + 1,
    content,
  }));
  const isFree = (place: CellPosition): boolean =>
    !used.usersCells.some((each) => isSamePlace(each, place));
  const wanted = scene.hasRollCell ? candidates.find(isFree) : undefined;
  const kept = used.rollCells.find(
    (each) => isSamePlace(each, wanted ?? null) && each.content === content,
  );
  clearRollCells(
    sheet,
    used.rollCells.filter((each) => each !== kept),
  );
  if (!wanted) return null;

  const { row, column } = wanted;
  // What is typed before this lands is pushed aside, and not overwritten. Known cells never move.
  const isLastInRow = !used.usersCells.some((each) => each.row === row && each.column > column);
  if (!kept && isLastInRow) rangeAt(sheet, row, column).insert("Right").untrack();
  const cell = rangeAt(sheet, row, column);
  setHiddenName(sheet.names, ROLL_NAME, cell, content);
  if (!kept) cell.values = [[content]];
  cell.format.fill.color = THEME_LOOKS[scene.theme].accent;
  cell.format.font.color = "#FFFFFF";
  cell.format.font.bold = true;
  cell.format.font.size = Math.min(rollFontSize, Math.floor(rollWidth / widthInEms(content)));
  cell.format.horizontalAlignment = "Center";
  cell.format.verticalAlignment = "Center";
  return wanted;
}
