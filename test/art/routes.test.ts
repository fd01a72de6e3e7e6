import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { jumpRoute, planJumps } from "../../src/core/art/routes";
import { distance, squareCentre } from "../../src/core/game/squares";
import { BOARDS } from "../../src/core/table/boards";
import { anyBoard, boardOf, fullBoard } from "./boards";

const classic = BOARDS.classic.setup.board;

function checkRoutes(board) {
  for (const [from, to] of board.jumps) {
    const route = jumpRoute(board, from, from % 2 ? "jungle" : "playground");
    expect(distance(route[0], squareCentre(from, board))).toBeLessThan(1e-9);
    expect(distance(route.at(-1), squareCentre(to, board))).toBeLessThan(1e-9);
    const edges = route.flatMap(({ x, y }) => [x, y, board.columns - x, board.rows - y]);
    expect(Math.min(...edges)).toBeGreaterThan(0.26);
    const steps = route.slice(1).map((point, index) => distance(point, route[index]));
    expect(Math.min(...steps) / Math.max(...steps)).toBeGreaterThan(0.9);
  }
}

/** How much longer than a straight line a jump is. */
function winding(board, from) {
  const route = jumpRoute(board, from);
  return (distance(route[0], route[1]) * (route.length - 1)) / distance(route[0], route.at(-1));
}

describe("a jump's route", () => {
  it("runs evenly from centre to centre, inside any board", () => {
    fc.assert(fc.property(anyBoard, checkRoutes), { seed: 1, numRuns: 40 });
  });

  it.each([
    [
      "along the top and bottom rows",
      boardOf(40, 2, [
        [79, 41],
        [40, 1],
      ]),
    ],
    [
      "down the sides",
      boardOf(2, 40, [
        [77, 1],
        [79, 2],
      ]),
    ],
    [
      "of one square",
      boardOf(2, 2, [
        [3, 2],
        [2, 1],
        [1, 4],
      ]),
    ],
    ["on every square", fullBoard(40)],
  ])("does so for jumps %s", (_, board) => checkRoutes(board));

  it("is straight for a ladder and winds for a snake", () => {
    for (const [from, to] of classic.jumps) {
      if (to > from) expect(winding(classic, from)).toBeCloseTo(1, 9);
      else expect(winding(classic, from)).toBeGreaterThan(1.05);
    }
  });

  it("does not depend on the order of the table", () => {
    const reversed = boardOf(10, 10, [...classic.jumps].reverse());
    expect(planJumps(reversed)).toEqual(planJumps(classic));
  });

  it("bends round the foot of a ladder that stands in its way", () => {
    const board = boardOf(10, 10, [
      [75, 35],
      [55, 68],
    ]);
    const nearest = (jumps) =>
      Math.min(...jumpRoute(jumps, 75).map((point) => distance(point, squareCentre(55, board))));
    expect(nearest(board)).toBeGreaterThan(0.5);
    expect(nearest(boardOf(10, 10, [[75, 35]]))).toBeLessThan(0.5);
  });

  it("is refused for a square with no jump", () => {
    expect(() => jumpRoute(classic, 2)).toThrow("No jump starts on square 2");
  });
});

it("thins the jumps as they multiply", () => {
  expect(planJumps(classic).girth).toBe(1);
  expect(planJumps(fullBoard(10)).girth).toBeLessThan(0.4);
  expect(planJumps(fullBoard(40)).girth).toBeLessThan(planJumps(fullBoard(10)).girth);
});
