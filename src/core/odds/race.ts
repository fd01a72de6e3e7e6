import { ASKED, HITS } from "../game/reach";
import type { BoardAndRules } from "../game/setup";
import { hasUnevenTurns } from "./chain";
import { chanceBetween, fastestOf, quantile, type Distribution } from "./distribution";
import { isSolvedEndless } from "./endless";
import { rollDistribution, type StepTally } from "./lengths";
import { sampleRaces, type SampleSize } from "./race-sample";
import { solveBoard, type Solved } from "./solved";
import { stillGoing, turnsOf } from "./turns";

const PERCENTS = [50, 75, 90, 99] as const;

/** For each percentage, the least number that so many games stay within. */
export type Percentiles = Readonly<Record<(typeof PERCENTS)[number], number>>;

/** A whole game: everyone's rolls and questions, until the first piece finishes. */
export interface GameLength {
  readonly meanRolls: number;
  readonly meanQuestions: number;
  /** Each question is then for everyone at once. */
  readonly isInRounds: boolean;
  readonly rollsWithin: Percentiles;
  readonly questionsWithin: Percentiles;
  /** Which of those come from simulation: the means, and each set of percentiles. */
  readonly estimated: Readonly<Record<"means" | "rolls" | "questions", boolean>>;
}

export interface Race {
  /** Null if a game of several is endless, or pieces can hit each other for ever. */
  readonly meanRolls: number | null;
  /** It is there only under Ask on round. */
  readonly meanRounds?: number | null;
  readonly estimated: boolean;
}

/** For an ordinary game, standard errors of about 0.5% and 0.2% of the mean. */
const QUICK: SampleSize = { games: 20_000, rolls: 2e6 };
const CLOSE: SampleSize = { games: 100_000, rolls: 2e7 };

function canMeet({ chain }: Solved, players: number): boolean {
  return players > 1 && (chain.anyMarks & HITS) !== 0;
}

/** The mean length of a game that is not endless. */
export function raceOf(solved: Solved, players: number): Race {
  const estimated = canMeet(solved, players);
  const sample = estimated ? sampleRaces(solved, players, CLOSE) : null;
  const mean = (unit: "rolls" | "questions"): number | null =>
    estimated ? (sample?.[unit].mean ?? null) : exactMean(solved, players, unit);
  const isInRounds = solved.chain.rightInRound !== null;
  return {
    meanRolls: mean("rolls"),
    ...(isInRounds && { meanRounds: mean("questions") }),
    estimated,
  };
}

function exactMean(solved: Solved, players: number, unit: "rolls" | "questions"): number {
  const turns = turnsOf(solved);
  if (solved.chain.rightInRound === null) return untilFirstFinish(turns[unit], turns, players);
  return (unit === "rolls" ? players : 1) * untilLastRound(turns[unit], turns, players);
}

/** Exact wherever it can be. Null with traps, or if a game may never end. */
export function gameLength(
  setup: BoardAndRules,
  players: number,
  solved: Solved | null = solveBoard(setup),
  size: SampleSize = QUICK,
): GameLength | null {
  if (!solved || isSolvedEndless(solved, players)) return null;
  const turns = canMeet(solved, players) ? null : turnsOf(solved);
  const isEven = !hasUnevenTurns(solved.chain);
  // Where every turn is one roll, the turns of one piece tell the rolls of all.
  const rolls = isEven ? turns : players === 1 ? rollDistribution(setup, solved) : null;
  const isInRounds = solved.chain.rightInRound !== null;
  const rounds = isInRounds && turns && fastestOf(turns, players);
  const asks = !rounds && (isInRounds || (solved.chain.anyMarks & ASKED) !== 0);
  const needsSample = !rolls || asks;
  const sample = needsSample ? sampleRaces(solved, players, size) : null;
  if (needsSample && !sample) return null;

  const mean = (unit: "rolls" | "questions"): number =>
    turns ? exactMean(solved, players, unit) : sample![unit].mean;
  return {
    meanRolls: mean("rolls"),
    meanQuestions: mean("questions"),
    isInRounds,
    rollsWithin: percentiles((share) =>
      rolls ? rollsWithin(rolls, players, share) : sample!.rolls.within(share),
    ),
    questionsWithin: percentiles((share) =>
      rounds ? quantile(rounds, share) : (sample?.questions.within(share) ?? 0),
    ),
    estimated: { means: !turns, rolls: !rolls, questions: asks },
  };
}

function percentiles(within: (share: number) => number): Percentiles {
  return Object.fromEntries(PERCENTS.map((each) => [each, within(each / 100)])) as Percentiles;
}

/** A turn is played if the seats before have not finished in this round, nor the rest in the last. */
function untilFirstFinish(tally: StepTally, turns: Distribution, players: number): number {
  const going = stillGoing(turns);
  let total = tally.left * turns.left ** (players - 1);
  for (let round = 1; round < tally.head.length; round++) {
    let played = 0;
    for (let seat = 0, before = 1; seat < players; seat++, before *= going[round]!) {
      played = played * going[round - 1]! + before;
    }
    total += tally.head[round]! * played;
  }
  return total;
}

/** For one piece. A round is played if none of the others has finished before it. */
function untilLastRound(tally: StepTally, turns: Distribution, players: number): number {
  const going = stillGoing(turns);
  const shortened = turns.hazard / fastestOf(turns, players).hazard;
  return tally.head.reduce(
    (total, count, round) => total + count * (going[round - 1] ?? 0) ** (players - 1),
    tally.left * turns.left ** (players - 1) * shortened,
  );
}

/** Finds the round, and then the seat within it. */
function rollsWithin(alone: Distribution, players: number, share: number): number {
  const round = quantile(fastestOf(alone, players), share);
  const [before, after] = [round, round + 1].map((low) => chanceBetween(alone, low, Infinity));
  let seats = 1;
  const isEnough = (): boolean =>
    after! ** seats * before! ** (players - seats) <= 1 - share + 1e-12;
  while (seats < players && !isEnough()) seats++;
  return (round - 1) * players + seats;
}
