import fc from "fast-check";
import { expect, test } from "vitest";
import { applyAction, canPlayOn } from "../../src/core/game/actions";
import { throwDice } from "../../src/core/game/dice";
import { newGame, pieceAt, undoRoll, waitingFor } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import { randomBelow, seededRandom } from "../../src/core/game/random";
import { placing, tell } from "../../src/core/game/telling";
import { bestPlay } from "../../src/core/odds/best-play";
import { LiveChances, momentOf } from "../../src/core/odds/live";
import { gameLength } from "../../src/core/odds/race";
import { Simulation } from "../../src/core/odds/simulation";
import { makeGameRecord, parseGameRecord } from "../../src/core/storage/game-record";
import { BOARDS } from "../../src/core/table/boards";
import { check, makeBoard, playableBoard } from "../odds/boards";

const inRounds = ({ board, rules }, more = {}) => ({
  ...BOARDS.classic.setup,
  board,
  rules: { ...rules, ask: "round", ...more },
});
const SHORT = inRounds(makeBoard(10, 10, [[2, 100]]));

/** A list is a round's right seats, a number a throw, and a word a ruling. */
function played(game, ...steps) {
  const actionOf = (step) =>
    Array.isArray(step)
      ? { kind: "answers", right: step }
      : typeof step === "number"
        ? { kind: "throw", faces: [step] }
        : { kind: step };
  return steps.reduce((now, step) => applyAction(now, actionOf(step)), game);
}

function playedOut(start, random) {
  let game = start;
  while (!game.over) {
    const { setup, players, pending, seat } = game;
    const actions = {
      answers: () => ({
        right: [...players.keys()].filter(() => randomBelow(100, random) < setup.rules.right),
      }),
      throw: () => ({ faces: throwDice(setup.rules, random) }),
      pick: () => ({ face: bestPlay(setup).face(pieceAt(game, seat), pending.faces) }),
    };
    const { kind } = waitingFor(game);
    game = applyAction(game, { kind, ...actions[kind]() });
  }
  return game;
}

test("a shared win stays shared when the others play on", () => {
  const won = played(newGame(SHORT, plainEntrants(4)), [0, 1, 2], 2, 5, 2);
  expect(tell(won)).toMatch(/Player 3 reaches the finish! Player 1 and Player 3 share the win!$/);
  const third = played(won, "play-on", [0, 3], 2);
  expect([0, 2, 3].map((seat) => placing(third, seat).place)).toEqual([1, 1, 3]);
  expect(canPlayOn(third)).toBe(false);
});

test("Finish now in a round that someone has won leaves the win with them alone", () => {
  expect(played(newGame(SHORT, plainEntrants(3)), [0, 1], 2, "finish").places).toEqual([0]);
});

test("each round begins with whoever starts, and a skip passes over a question or a turn", () => {
  const start = newGame(SHORT, plainEntrants(3), 1);
  expect(played(start, [0, 2]).seat).toBe(2);
  expect(played(start, [0, 2], "skip").seat).toBe(0);
  expect(played(start, "skip")).toMatchObject({ round: { number: 2 }, turns: [0, 0, 0] });
});

test("Undo takes back a whole round, or one throw of real dice", () => {
  const first = played(newGame(SHORT, plainEntrants(2)), [0, 1], 3, 4);
  const second = played(first, [0, 1], 1, 1);
  expect(undoRoll(second)).toBe(first);
  expect(undoRoll(second, true)).toBe(second.before);
});

test("any game in rounds is stored whole", () => {
  check(
    fc.property(playableBoard, fc.integer({ min: 1, max: 4 }), (board, players) => {
      const game = playedOut(
        newGame(inRounds(board, { hit: false }), plainEntrants(players)),
        seededRandom(players),
      );
      const record = JSON.parse(JSON.stringify(makeGameRecord({ id: "", seed: null, game })));
      const { positions, places, ties } = game;
      expect(parseGameRecord(record).game).toMatchObject({ positions, places, ties, over: true });
    }),
    25,
  );
});

test.each([false, true])(
  "the figures agree with games that are really played, Hit being %s",
  (hit) => {
    const setup = inRounds(BOARDS.little.setup, { hit, againOn: [6], miss: [9], right: 60 });
    const [random, count] = [seededRandom(4), 4000];
    const start = newGame(setup, plainEntrants(3));
    const ahead = played(start, [0, 1], 2, 5);
    const mean = (games, of) => games.reduce((total, game) => total + of(game), 0) / count;
    const [games, later] = [start, ahead].map((from) =>
      Array.from({ length: count }, () => playedOut(from, random)),
    );

    const { meanRolls, meanQuestions } = gameLength(setup, 3);
    expect(mean(games, ({ rolls }) => rolls) / meanRolls).toBeCloseTo(1, 1.3);
    expect(mean(games, ({ round }) => round.number - 1) / meanQuestions).toBeCloseTo(1, 1.3);
    const simulation = new Simulation(setup, { games: 20_000, players: 3, seed: 1 });
    simulation.run();
    expect(simulation.summary().meanRolls / meanRolls).toBeCloseTo(1, 1.5);
    const { bySeat, estimated } = new LiveChances(setup).at(momentOf(ahead));
    const shareOf = (seat) =>
      mean(later, ({ places }) => Number(places.includes(seat)) / places.length);
    expect(bySeat).toEqual([0, 1, 2].map((seat) => expect.closeTo(shareOf(seat), 1.3)));
    expect(estimated).toBe(hit);
  },
);
