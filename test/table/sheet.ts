import { readTable } from "../../src/core/table/read";

/** A grid from rows separated by "/" or line ends, with "|" between cells. Numbers become numbers. */
export function grid(text: string) {
  const cell = (each) => (/^-?\d+(\.\d+)?$/.test(each) ? Number(each) : each);
  return { top: 0, left: 0, rows: text.split(/ \/ |\n/).map((row) => row.split("|").map(cell)) };
}

export function read(text: string, overrides = {}) {
  return readTable(grid(text), overrides);
}

export function firstCells(notes) {
  return notes.map(({ cells }) => cells[0]);
}
