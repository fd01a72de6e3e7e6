// Slow and obvious ways to the same figures, through the real game. Only picks come from the odds.
import { expect } from "vitest";
import { outcomes } from "../../src/core/game/dice";
import { applyAction, play } from "../../src/core/game/actions";
import { newGame } from "../../src/core/game/game";
import { keyOf } from "../../src/core/game/piece-state";
import { plainEntrants } from "../../src/core/game/players";
import { bestPlay } from "../../src/core/odds/best-play";

export function opening(setup, players) {
  return newGame(setup, plainEntrants(players));
}

/** Each way that an open throw can end, with its chance. The pick is the best, unless given. */
export function settled(game, face = null) {
  const { pending, setup, pieces, seat } = game;
  if (!pending) return [{ game, chance: 1 }];
  if (pending.waitsFor === "pick") {
    face ??= bestPlay(setup).face(pieces[seat], pending.faces);
    return settled(applyAction(game, { kind: "pick", face }));
  }
  return [true, false]
    .map((right) => ({
      game: applyAction(game, { kind: "answer", right }),
      chance: (right ? setup.rules.right : 100 - setup.rules.right) / 100,
    }))
    .filter(({ chance }) => chance > 0);
}

function nextRolls(game) {
  if (game.pending) return settled(game);
  return outcomes(game.setup.rules).flatMap(({ faces, chance }) =>
    settled(play(game, faces)).map((way) => ({ ...way, chance: chance * way.chance })),
  );
}

/** Follows every way that a game can go, a roll at a time. `turns` is for a piece alone. */
export function playEveryWay(first, rolls) {
  const wins = first.positions.map(() => 0);
  const byLength = [0];
  const means = { rolls: 0, turns: 0, questions: 0 };
  const nodes = new Map();
  const nodeOf = (game) => {
    const key = [game.seat, !game.pending, game.pieces.map(keyOf), [...game.toMiss].sort()].join(
      "|",
    );
    if (!nodes.has(key)) nodes.set(key, { game, chance: 0, arriving: 0, next: null });
    return nodes.get(key);
  };
  nodeOf(first).chance = 1;

  let left = 1;
  for (let roll = 1; roll <= rolls && left > 1e-13; roll++) {
    byLength[roll] = 0;
    means.rolls += left;
    for (const node of [...nodes.values()]) {
      node.next ??= nextRolls(node.game).map(({ game, chance }) => ({
        chance,
        to: game.over ? null : nodeOf(game),
        asked: Number(game.event.right !== null),
        turns: turnsSpent(game),
      }));
      for (const { chance, to, asked, turns } of node.next) {
        const share = node.chance * chance;
        means.questions += share * asked;
        means.turns += share * turns;
        if (to) {
          to.arriving += share;
        } else {
          wins[node.game.seat] += share;
          byLength[roll] += share;
        }
      }
    }
    left = 0;
    for (const node of nodes.values()) {
      left += node.chance = node.arriving;
      node.arriving = 0;
    }
  }
  return { wins, byLength, left, means };
}

/** The turns of a lone player that ended, or were missed, with the last roll. */
export function turnsSpent({ event, justMissed }) {
  return Number(!event.again) + justMissed.length;
}

export function expectClose(actual, expected, tolerance = 1e-9) {
  if (!Array.isArray(expected)) return expectClose([actual], [expected], tolerance);
  expect(actual).toHaveLength(expected.length);
  expected.forEach((each, n) => {
    const error = Math.abs(actual[n] - each) / Math.max(1, Math.abs(each));
    expect(error, `${actual[n]} against ${each}`).toBeLessThanOrEqual(tolerance);
  });
}
