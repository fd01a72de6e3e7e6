import type { CellPosition } from "../table/grid";
import { LOOKS as TABLE_LOOKS, type Look } from "../table/write";

export interface PlanArea extends CellPosition {
  readonly rows: number;
  readonly columns: number;
}

/** The top left cell of a block, by its id. */
export type Places = (blockId: string) => CellPosition;

/** `value` is what it gives at first, for a file to carry. */
export type Formula = ((places: Places) => string) & { readonly value?: string | number };

export function computed(formula: string, value: string | number): Formula {
  return Object.assign(() => formula, { value });
}

/** A string is always text, whatever it starts with. */
export type PlanCell = string | number | Formula;

export interface PlanLook extends Look {
  readonly size?: number;
  /** Of the row, in points. */
  readonly height?: number;
  /** Half-way up its row. */
  readonly isMiddled?: boolean;
}

const INK = TABLE_LOOKS.header.fill;

export const LOOKS = {
  title: { bold: true, size: 16, colour: INK, height: 24 },
  heading: { bold: true, size: 12, colour: INK, height: 18 },
  header: TABLE_LOOKS.header,
  tallHeader: { ...TABLE_LOOKS.header, wrap: true, height: 33 },
  warning: { bold: true, colour: "#B3261E" },
  answer: { bold: true, fill: TABLE_LOOKS.value.fill },
} as const satisfies Record<string, PlanLook>;

/** A rectangle of cells, none of them empty. */
export interface PlanBlock {
  readonly id: string;
  readonly home: CellPosition;
  readonly rows: readonly (readonly PlanCell[])[];
  /** The look of the first row. */
  readonly head: PlanLook;
  readonly columns?: readonly PlanColumn[];
  /** For a table whose rows are of different kinds. They come before the columns' formats. */
  readonly rowFormats?: readonly (string | undefined)[];
  /** In points, for rows whose text wraps. */
  readonly rowHeights?: readonly (number | undefined)[];
}

export interface PlanColumn {
  /** In points. */
  readonly width?: number;
  readonly format?: string;
  readonly align?: PlanLook["align"];
  /** For text of any length. */
  readonly wraps?: boolean;
  readonly isHidden?: boolean;
}

export interface SeriesPlan {
  /** A column of the chart's block. Its first row gives the name. */
  readonly column: number;
  readonly kind: "ColumnClustered" | "Line";
  readonly colour: string;
}

export interface ChartPlan {
  readonly title: string;
  readonly xTitle: string;
  readonly yTitle: string;
  readonly yFormat?: string;
  /** Holds the figures, with the x axis in its first column. */
  readonly block: PlanBlock;
  readonly series: readonly [SeriesPlan, ...SeriesPlan[]];
  /** The cells that it covers. */
  readonly area: PlanArea;
}

export interface AreaLook {
  readonly area: PlanArea;
  readonly look: PlanLook;
  /** Of its columns, in points. */
  readonly width?: number;
}

/** A conditional format: the colours of a cell that has some text in it. */
export interface PlanHighlight {
  readonly area: PlanArea;
  readonly text: string;
  readonly fill: string;
  readonly colour?: string;
}

/** All that we put on one sheet. */
export interface SheetPlan {
  readonly blocks: readonly PlanBlock[];
  readonly chart?: ChartPlan;
  /** Of these and of the highlights, a later one comes over an earlier. */
  readonly areas?: readonly AreaLook[];
  readonly highlights?: readonly PlanHighlight[];
  readonly frozenRows?: number;
  readonly hidesGridlines?: boolean;
  /** For the formulas of this sheet, and of those that go with it. */
  readonly names?: Readonly<Record<string, PlanArea>>;
}

/** Why a sheet was not written, in words for the user. */
export class CannotWrite extends Error {}

export const CHART_COLOURS = { seen: "#5b9bd5", exact: "#c2410c", aside: "#6b7280" } as const;

/** The space between a chart's columns, of the width of one. */
export const COLUMN_GAP_PERCENT = 15;

export const TOP_LEFT: CellPosition = { row: 0, column: 0 };

export function widthOf(block: PlanBlock): number {
  return block.rows[0]?.length ?? 0;
}

/** Lines of text down one column, the first as their title. */
export function textBlock(
  id: string,
  home: CellPosition,
  head: PlanLook,
  lines: readonly string[],
): PlanBlock {
  return { id, home, head, rows: lines.map((line) => [line]) };
}

/** Rows under a header. Its first column is set to the left, and the others to the right. */
export function tableBlock(
  id: string,
  home: CellPosition,
  rows: PlanBlock["rows"],
  columns: readonly PlanColumn[] = [],
): PlanBlock {
  const aligned = (rows[0] ?? []).map((_, column): PlanColumn => ({
    align: column === 0 ? "Left" : "Right",
    ...columns[column],
  }));
  return { id, home, rows, head: LOOKS.header, columns: aligned };
}

/** How a cell of a block looks. */
export function lookAt(block: PlanBlock, row: number, column: number): PlanLook {
  const { align, wraps } = block.columns?.[column] ?? {};
  return { ...(row === 0 && block.head), ...(align && { align }), ...(wraps && { wrap: true }) };
}

export function formatAt(block: PlanBlock, row: number, column: number): string {
  const isHeader = row === 0 && block.head.fill === INK;
  const format = block.rowFormats?.[row] ?? block.columns?.[column]?.format;
  return (isHeader ? undefined : format) ?? "General";
}
