// Whose turn comes next.
import { roundAfter, type Game, type Round } from "./game";

export function racingSeats({ players, places }: Game): number[] {
  return [...players.keys()].filter((seat) => !places.includes(seat));
}

/** Those who are still racing, in their order of play from a seat on. */
function racingFrom(game: Game, first: number): number[] {
  const racing = racingSeats(game);
  return [...racing.filter((seat) => seat >= first), ...racing.filter((seat) => seat < first)];
}

function counted(turns: readonly number[], seats: readonly number[]): number[] {
  return turns.map((count, seat) => (seats.includes(seat) ? count + 1 : count));
}

/** Outside rounds, a finish ends the game at once. */
export function passTurn(game: Game, hasWon: boolean = false): Partial<Game> {
  const { seat, round, toMiss } = game;
  const turns = counted(game.turns, [seat]);
  if (round?.toGo) return { turns, ...goOn(game, round, round.toGo.slice(1)) };
  const racing = racingFrom(game, seat + 1);
  const ready = racing.findIndex((next) => !toMiss.includes(next));
  // If all miss a turn, the next round begins with the first of them.
  const justMissed = ready < 0 ? racing : racing.slice(0, ready);
  return {
    seat: racing[Math.max(ready, 0)] ?? seat,
    justMissed,
    toMiss: toMiss.filter((other) => !justMissed.includes(other)),
    turns,
    over: hasWon,
  };
}

/** Those who were right take their turns, but for any who must miss one. */
export function beginTurns(game: Game, round: Round, right: readonly number[]): Partial<Game> {
  const racing = racingFrom(game, round.first);
  const justMissed = racing.filter((seat) => game.toMiss.includes(seat));
  const free = racing.filter((seat) => !justMissed.includes(seat));
  const staying = free.filter((seat) => !right.includes(seat));
  const toGo = free.filter((seat) => right.includes(seat));
  return {
    justMissed,
    toMiss: [],
    turns: counted(game.turns, staying),
    ...goOn(game, round, toGo),
  };
}

/** A round is played to its end, and all who finish in it share a place. */
function goOn(game: Game, round: Round, toGo: readonly number[]): Partial<Game> {
  const [next] = toGo;
  if (next !== undefined) return { seat: next, round: { ...round, toGo } };
  const finishers = game.places.slice(round.placed);
  return {
    seat: racingFrom(game, round.first)[0] ?? game.seat,
    round: roundAfter(game, round),
    over: finishers.length > 0,
    ties: [...game.ties, ...finishers.slice(1)],
  };
}
