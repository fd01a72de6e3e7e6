import type { Setup } from "../game/setup";
import type { CellPosition } from "../table/grid";
import { summarise } from "../table/summary";
import { boardTitle } from "./board-label";
import {
  LOOKS,
  tableBlock,
  textBlock,
  TOP_LEFT,
  type PlanArea,
  type PlanBlock,
  type PlanCell,
} from "./plan";
import { ruleWords } from "./words";

// The report and the experiment share one layout: a title, the main figures with a chart beside
// them, all in view on a small screen, and the long tables further right.

const BODY_ROW = 4;

export const CHART_AREA: PlanArea = { row: BODY_ROW, column: 3, rows: 16, columns: 8 };

/** Where a long table starts, when those before it take up this many columns. */
export function tableHome(columnsBefore: number): CellPosition {
  return { row: BODY_ROW, column: CHART_AREA.column + CHART_AREA.columns + 1 + columnsBefore };
}

export function titleBlock(title: string, setup: Setup, remark: string): PlanBlock {
  const lines = [
    `${title}: ${boardTitle(setup)}`,
    `${summarise(setup)}. ${remark}`,
    ruleWords(setup).join(" "),
  ];
  return textBlock("title", TOP_LEFT, LOOKS.title, lines);
}

export type SummaryRow = readonly [label: string, value: PlanCell, format?: string];

export function summaryBlock(rows: readonly SummaryRow[]): PlanBlock {
  const cells = rows.map(([label, value]) => [label, value]);
  const block = tableBlock("summary", { row: BODY_ROW, column: 0 }, cells, [
    { width: 204 },
    { width: 84 },
  ]);
  return { ...block, rowFormats: rows.map(([, , format]) => format) };
}
