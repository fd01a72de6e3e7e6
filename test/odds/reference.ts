// Slow and obvious ways to the same figures, through the real game and nothing of src/core/odds.
import { expect } from "vitest";
import { outcomes } from "../../src/core/game/dice";
import { play } from "../../src/core/game/actions";
import { newGame } from "../../src/core/game/game";
import { keyOf } from "../../src/core/game/piece-state";
import { plainEntrants } from "../../src/core/game/players";

export function opening(course, players) {
  return newGame(course, plainEntrants(players));
}

/** Follows every way that a game can go, a roll at a time. */
export function playEveryWay(first, rolls) {
  const throws = outcomes(first.setup.rules);
  const wins = first.positions.map(() => 0);
  const byLength = [0];
  const nodes = new Map();
  const nodeOf = (game) => {
    const key = [game.seat, ...game.pieces.map(keyOf)].join();
    if (!nodes.has(key)) nodes.set(key, { game, chance: 0, arriving: 0, next: null });
    return nodes.get(key);
  };
  nodeOf(first).chance = 1;

  let left = 1;
  for (let roll = 1; roll <= rolls && left > 1e-13; roll++) {
    byLength[roll] = 0;
    for (const node of [...nodes.values()]) {
      node.next ??= throws.map(({ faces }) => {
        const game = play(node.game, faces);
        return game.over ? null : nodeOf(game);
      });
      throws.forEach(({ chance }, n) => {
        if (node.next[n]) return void (node.next[n].arriving += node.chance * chance);
        wins[node.game.seat] += node.chance * chance;
        byLength[roll] += node.chance * chance;
      });
    }
    left = 0;
    for (const node of nodes.values()) {
      left += node.chance = node.arriving;
      node.arriving = 0;
    }
  }
  return { wins, byLength, left };
}

export function expectClose(actual, expected, tolerance = 1e-9) {
  if (!Array.isArray(expected)) return expectClose([actual], [expected], tolerance);
  expect(actual).toHaveLength(expected.length);
  expected.forEach((each, n) => {
    const error = Math.abs(actual[n] - each) / Math.max(1, Math.abs(each));
    expect(error, `${actual[n]} against ${each}`).toBeLessThanOrEqual(tolerance);
  });
}
