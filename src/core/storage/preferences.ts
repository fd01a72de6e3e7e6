import * as v from "valibot";
import { plainEntrants } from "../game/players";
import { ANSWER_WAYS } from "../game/prompt";
import { Entrants, Seat, Seed } from "./game-record";
import { wholeNumber } from "./setup-record";
import { makeStored, parseStored, readJson, type StoredFormat, type Unreadable } from "./versioned";

export const PREFERENCES_KEY = "UpDown.preferences";
export const CLASS_KEY = "UpDown.class";

export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
export type Speed = (typeof SPEEDS)[number];

export const ROLL_WAYS = ["button", "stop", "real"] as const;
export type RollWay = (typeof ROLL_WAYS)[number];

export const MINUTE_LIMITS = { min: 1, max: 180 } as const;
export const SECOND_LIMITS = { min: 1, max: 600 } as const;

// Each field falls back by itself, so that one bad or missing field loses no other.
const off = v.fallback(v.boolean(), false);
const Preferences = v.object({
  players: v.fallback(Entrants, plainEntrants(2, 1)),
  firstSeat: v.fallback(Seat, 0),
  /** Everyone who may be dealt into teams. Those in none are absent. */
  classList: v.fallback(v.pipe(v.array(v.string()), v.readonly()), []),
  lessonMinutes: v.fallback(wholeNumber(MINUTE_LIMITS), 20),
  /** The pace of a lesson. These are our assumption, not a measurement. */
  questionSeconds: v.fallback(wholeNumber(SECOND_LIMITS), 20),
  rollSeconds: v.fallback(wholeNumber(SECOND_LIMITS), 6),
  hasClock: off,
  /** For a round's question. 0 is none. */
  countdownSeconds: v.fallback(wholeNumber({ ...SECOND_LIMITS, min: 0 }), 0),
  endsWithQuestions: off,
  /** Ask on was set for her and has not been played, so dealing teams may still change it. */
  isQuizNew: off,
  /** The members of teams who have had a question of their own, the latest last. */
  lastAsked: v.fallback(v.pipe(v.array(v.string()), v.readonly()), []),
  seed: v.fallback(Seed, null),
  speed: v.fallback(v.picklist(SPEEDS), "normal"),
  /** Null leaves it to the board and its rules. */
  rollWay: v.fallback(v.nullable(v.picklist(ROLL_WAYS)), null),
  /** Null fits the board to the screen. */
  zoom: v.fallback(v.nullable(v.pipe(v.number(), v.integer())), null),
  muted: off,
  readAloud: off,
  liveChances: off,
  rollsToGo: off,
  countYourself: off,
  collectResults: off,
  predictFirst: off,
  /** Null leaves it to where the game is played. */
  answerWay: v.fallback(v.nullable(v.picklist(ANSWER_WAYS)), null),
  easyBots: off,
  coach: off,
  /** The offer to move the settings out of the jumps' rows has been answered. */
  wasAskedToMove: off,
});

/** What a workbook remembers of how its users like to play. */
export type Preferences = Readonly<v.InferOutput<typeof Preferences>>;

const PREFERENCES: StoredFormat<Preferences> = { schema: Preferences, migrations: [] };

export const DEFAULT_PREFERENCES: Preferences = v.parse(Preferences, {});

export function makePreferences(preferences: Preferences): string {
  return makeStored(PREFERENCES, preferences);
}

export function parsePreferences(text: string): Preferences | Unreadable {
  return parseStored(PREFERENCES, readJson(text));
}

const ClassChoices = v.pick(Preferences, [
  "seed",
  "liveChances",
  "rollsToGo",
  "countYourself",
  "collectResults",
  "predictFirst",
  "answerWay",
  "wasAskedToMove",
]);

/** The preferences that a teacher hands on with the workbook. They override the rest's copy. */
export type ClassChoices = Readonly<v.InferOutput<typeof ClassChoices>>;

const CLASS_CHOICES: StoredFormat<ClassChoices> = { schema: ClassChoices, migrations: [] };

export function classChoicesOf(preferences: Preferences): ClassChoices {
  return v.parse(ClassChoices, preferences);
}

export function makeClassChoices(preferences: Preferences): string {
  return makeStored(CLASS_CHOICES, classChoicesOf(preferences));
}

export function parseClassChoices(text: string): ClassChoices | Unreadable {
  return parseStored(CLASS_CHOICES, readJson(text));
}
