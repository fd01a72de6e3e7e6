import { lastSquare, type Size } from "../game/board";
import type { Rules } from "../game/rules";
import type { BoardAndRules } from "../game/setup";
import { say } from "../text/say";
import { gameLength, type GameLength } from "./race";
import type { SampleSize } from "./race-sample";

/** Who plays, and how fast. */
export interface LessonPace {
  readonly players: number;
  /** Those of the players who answer at once, with no question put. */
  readonly bots: number;
  readonly questionSeconds: number;
  readonly rollSeconds: number;
}

export interface LessonLength {
  /** The means of a whole game. */
  readonly questions: number;
  readonly minutes: number;
  /** The minutes that 9 games in 10 end within. */
  readonly nineInTen: number;
}

/** 40 × 40 with two ordinary dice is within this. */
const MOST_MOVES = 60_000;

/** Whether its figures can be worked out on a page's own thread, with no wait that would be felt. */
export function isQuickToSolve(size: Size, { dice, dieFaces, three }: Rules): boolean {
  return lastSquare(size) * dieFaces ** dice * (three === "none" ? 1 : 3) <= MOST_MOVES;
}

/** Null if a game may never end. */
export function lessonLength(
  setup: BoardAndRules,
  lesson: LessonPace,
  sample?: SampleSize,
): LessonLength | null {
  const length = gameLength(setup, lesson.players, undefined, sample);
  return length && atPace(length, lesson);
}

/** A long game is taken to be long in both its rolls and its questions, which errs on the safe side. */
export function atPace(length: GameLength, lesson: LessonPace): LessonLength {
  const people = 1 - lesson.bots / lesson.players;
  const asked = length.isInRounds ? Math.ceil(people) : people;
  const minutesOf = (rolls: number, questions: number): number =>
    (rolls * lesson.rollSeconds + asked * questions * lesson.questionSeconds) / 60;
  return {
    questions: asked * length.meanQuestions,
    minutes: minutesOf(length.meanRolls, length.meanQuestions),
    nineInTen: minutesOf(length.rollsWithin[90], length.questionsWithin[90]),
  };
}

export function tellLesson({ questions, minutes, nineInTen }: LessonLength): string {
  const count = questions < 20 ? Math.round(questions) : 5 * Math.round(questions / 5);
  const usual = Math.max(1, Math.round(minutes));
  const most = Math.max(usual, Math.ceil(nineInTen));
  return say("lessonLength", { questions: count, minutes: usual, most });
}
