/**
 * A range, from a row and a column that count from 0. It is untracked, as every range of ours must
 * be: office.js would spend a second batch on releasing it, outside our queue.
 */
export function rangeAt(
  sheet: Excel.Worksheet,
  row: number,
  column: number,
  rows: number = 1,
  columns: number = 1,
): Excel.Range {
  return sheet.getRangeByIndexes(row, column, rows, columns).untrack();
}

/** Text that Excel keeps as typed: it drops the apostrophe, and makes no formula, date or number. */
export function literal(text: string): string {
  return text === "" ? "" : `'${text}`;
}
