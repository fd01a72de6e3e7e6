import { expect, test } from "vitest";
import { squareCentre, squareAt } from "../../src/core/game/squares";

test.each([
  [10, 10],
  [7, 4],
  [3, 9],
])("a tap finds every square of %i × %i, and none beside it", (columns, rows) => {
  const size = { columns, rows };
  for (let square = 1; square <= columns * rows; square++) {
    const { x, y } = squareCentre(square, size);
    expect(squareAt({ x: x - 0.49, y: y + 0.49 }, size)).toBe(square);
  }
  expect(squareAt({ x: -0.1, y: 1 }, size)).toBeNull();
  expect(squareAt({ x: 1, y: rows }, size)).toBeNull();
});
