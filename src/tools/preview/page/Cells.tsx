import type { JSX } from "preact";
import { areaAt, holds } from "../../../files/xlsx/area";
import type { Border, Sheet, Style } from "../../../files/xlsx/book";
import { cellAt, hasContent, styleAt } from "../../../files/xlsx/cells";
import type { Lines } from "../../../files/xlsx/lines";
import { shownText } from "../../../files/xlsx/shown";
import { cellAddress, columnName } from "../../../core/table/grid";
import { defined } from "../../../files/xlsx/styles";
import type { StateProps } from "./page-state";
import { pixels } from "./page-state";

type Css = Record<string, string | number | undefined>;

interface ColumnProps extends StateProps {
  readonly columns: readonly number[];
}

const MOST_SPILT_COLUMNS = 30;
const BORDER_WIDTHS: Record<string, number> = { Medium: 2, Thick: 3 };
const BORDER_STYLES: Record<string, string> = { Dash: "dashed", Dot: "dotted", Double: "double" };

/** From Office JS's words for an alignment to those of a flex box. */
export const FLEX: Record<string, string> = {
  Left: "start",
  Top: "start",
  Center: "center",
  Middle: "center",
  Right: "end",
  Bottom: "end",
};

export const px = (points: number): string => `${pixels(points)}px`;

export function fontCss(
  font: Pick<Style, "fontName" | "fontSize" | "fontColor" | "bold" | "italic">,
): Css {
  return {
    fontFamily: font.fontName && `${JSON.stringify(font.fontName)}, var(--cell-font)`,
    fontSize: font.fontSize && `${font.fontSize}pt`,
    color: font.fontColor,
    fontWeight: font.bold ? "bold" : undefined,
    fontStyle: font.italic ? "italic" : undefined,
  };
}

function borderCss(border?: Border): string | undefined {
  if (!border || border.style === "None") return undefined;
  return `${BORDER_WIDTHS[border.weight] ?? 1}px ${BORDER_STYLES[border.style] ?? "solid"} ${border.color}`;
}

export function ColumnHeadings({ state, columns }: ColumnProps): JSX.Element {
  const lines = state.lines("columns");
  return (
    <div class="column-headings" aria-hidden="true">
      <div class="heading corner" />
      {columns.map((column) => (
        <div
          key={column}
          class="heading"
          data-lines={`${columnName(column)}:${columnName(column)}`}
          style={{ left: px(lines.start(column)), width: px(lines.size(column)) }}
        >
          {columnName(column)}
        </div>
      ))}
    </div>
  );
}

export function Rows({
  state,
  rows,
  columns,
}: ColumnProps & { rows: readonly number[] }): JSX.Element {
  const { sheet } = state;
  const [down, across] = [state.lines("rows"), state.lines("columns")];
  return (
    <>
      {rows.map((row) => (
        <div key={row} class="row" style={{ top: px(down.start(row)), height: px(down.size(row)) }}>
          {sheet.showHeadings && (
            <div class="heading" data-lines={`${row + 1}:${row + 1}`}>
              {row + 1}
            </div>
          )}
          {columns.map((column) => drawCell(sheet, row, column, down, across))}
        </div>
      ))}
    </>
  );
}

function drawCell(
  sheet: Sheet,
  row: number,
  column: number,
  down: Lines,
  across: Lines,
): JSX.Element | null {
  const area = sheet.merges.find((merge) => holds(merge, row, column)) ?? areaAt(row, column);
  if (area.top !== row || area.left !== column) return null;
  const cell = cellAt(sheet, row, column);
  const lit = sheet.highlights?.findLast(
    ({ area, text }) =>
      holds(area, row, column) && String(cellAt(sheet, row, column).value).includes(text),
  );
  const style = {
    ...styleAt(sheet, row, column),
    ...(lit && defined({ fill: lit.fill, fontColor: lit.colour })),
  };
  const left = across.start(column);
  const widthTo = (last: number): string => px(across.start(last + 1) - left);
  const alignment =
    FLEX[style.horizontalAlignment ?? ""] ?? (typeof cell.value === "number" ? "end" : "start");
  const spills =
    typeof cell.value === "string" &&
    alignment === "start" &&
    !style.wrapText &&
    area.right === column;
  const text = shownText(cell, style.numberFormat);
  return (
    <div
      key={column}
      class={style.fill ? "cell filled" : "cell"}
      data-cell={cellAddress(row, column)}
      style={{
        left: px(left),
        width: widthTo(area.right),
        height: px(down.start(area.bottom + 1) - down.start(row)),
        background: style.fill,
        borderTop: borderCss(style.top),
        borderRight: borderCss(style.right),
        borderBottom: borderCss(style.bottom),
        borderLeft: borderCss(style.left),
      }}
    >
      {text && (
        <span
          style={{
            ...fontCss(style),
            width: spills ? widthTo(lastFreeColumn(sheet, row, column)) : undefined,
            justifyContent: `safe ${alignment}`,
            textAlign: alignment,
            alignItems: `safe ${FLEX[style.verticalAlignment ?? "Bottom"]}`,
            whiteSpace: style.wrapText ? "pre-wrap" : undefined,
            textDecoration: (style.underline ?? "None") === "None" ? undefined : "underline",
            textIndent: style.indentLevel && `${style.indentLevel}ch`,
          }}
        >
          {text}
        </span>
      )}
    </div>
  );
}

/** Long text runs on over empty cells. */
function lastFreeColumn(sheet: Sheet, row: number, column: number): number {
  let last = column;
  while (last < column + MOST_SPILT_COLUMNS && !hasContent(cellAt(sheet, row, last + 1))) last++;
  return last;
}
