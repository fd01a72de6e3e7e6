import fc from "fast-check";
import { expect, test } from "vitest";
import { getrowcol, squareCentre } from "../../src/core/game/squares";

const TEN = { columns: 10, rows: 10 };

// prettier-ignore
const PRINTED_BOARD = [
  [100, 99, 98, 97, 96, 95, 94, 93, 92, 91],
  [ 81, 82, 83, 84, 85, 86, 87, 88, 89, 90],
  [ 80, 79, 78, 77, 76, 75, 74, 73, 72, 71],
  [ 61, 62, 63, 64, 65, 66, 67, 68, 69, 70],
  [ 60, 59, 58, 57, 56, 55, 54, 53, 52, 51],
  [ 41, 42, 43, 44, 45, 46, 47, 48, 49, 50],
  [ 40, 39, 38, 37, 36, 35, 34, 33, 32, 31],
  [ 21, 22, 23, 24, 25, 26, 27, 28, 29, 30],
  [ 20, 19, 18, 17, 16, 15, 14, 13, 12, 11],
  [  1,  2,  3,  4,  5,  6,  7,  8,  9, 10],
];

test("all 100 squares lie as on a printed board, from B2 to K11", () => {
  expect(PRINTED_BOARD.map((squares) => squares.map((square) => getrowcol(square, TEN)))).toEqual(
    PRINTED_BOARD.map((squares, row) =>
      squares.map((_, column) => ({ row: row + 2, column: column + 2 })),
    ),
  );
});

test.each([
  [1, 9, 8, 0, 8, 1],
  [10, 9, 8, 0, 7, 9],
  [72, 9, 8, 1, 2, 2],
  [30, 6, 5, 3, 4, 9],
  [3, 2, 2, 20, 21, 22],
  [1600, 40, 40, 1, 2, 2],
])(
  "square %i of %i × %i at offset %i is row %i, column %i",
  (square, columns, rows, offset, row, column) => {
    expect(getrowcol(square, { columns, rows }, offset)).toEqual({ row, column });
  },
);

test("on any board the squares fill the cells, each next to the one before", () => {
  const side = fc.integer({ min: 2, max: 40 });
  const fills = fc.property(
    side,
    side,
    fc.integer({ min: 0, max: 20 }),
    (columns, rows, offset) => {
      const cells = Array.from({ length: columns * rows }, (_, index) =>
        getrowcol(index + 1, { columns, rows }, offset),
      );
      const strides = cells
        .slice(1)
        .map(
          ({ row, column }, before) =>
            Math.abs(row - cells[before]!.row) + Math.abs(column - cells[before]!.column),
        );
      expect(new Set(strides)).toEqual(new Set([1]));
      expect(new Set(cells.map(({ row, column }) => `${row} ${column}`)).size).toBe(cells.length);
      expect(cells[0]).toEqual({ row: rows + offset, column: 1 + offset });
      expect(Math.max(...cells.map(({ column }) => column))).toBe(columns + offset);
    },
  );
  fc.assert(fills, { seed: 1, numRuns: 40 });
});

test("a square's centre is counted from the top left corner", () => {
  expect([1, 100].map((square) => squareCentre(square, TEN))).toEqual([
    { x: 0.5, y: 9.5 },
    { x: 0.5, y: 0.5 },
  ]);
});
