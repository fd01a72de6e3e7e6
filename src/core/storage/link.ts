import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import {
  MAX_ALSO_RIGHT,
  MAX_QUESTION_LENGTH,
  MAX_QUESTIONS,
  MAX_WRONG_ANSWERS,
  type Question,
} from "../quiz/question";
import type { Setup } from "../game/setup";
import { shortCode } from "../text/short-code";
import { fromBase64, toBase64 } from "./base64";
import { QuestionRecord } from "./game-record";
import { makeSetupRecord, parseSetupRecord, SetupRecord } from "./setup-record";
import { parseStored, readJson, versionOf, type StoredFormat, type Unreadable } from "./versioned";

/** All that a link carries. No player's name is in it. */
export interface SharedBoard {
  readonly setup: Setup;
  readonly questions: readonly Question[];
  /** Its page hides the answers, and ends with a code to hand in. */
  readonly isForPupils?: boolean;
}

export type LinkFault = Unreadable | "cut" | "oversized";

/** In characters of an address's fragment. Anything longer goes as one file. */
export const LONGEST_LINK = 60_000;
/** Of the JSON, which is never unpacked beyond the size that its link states. */
export const MOST_SHARED_BYTES = 4_000_000;
export const TOO_MUCH_TO_SHARE = "The questions come to more than 4 MB. Leave some of them out.";

const text = v.pipe(v.string(), v.maxLength(MAX_QUESTION_LENGTH));
/** Unlike a save's, it leaves out what is empty, and is held to a sheet's limits. */
const LinkedQuestion = v.object({
  text,
  answer: text,
  wrong: v.optional(v.pipe(v.array(text), v.maxLength(MAX_WRONG_ANSWERS), v.readonly()), []),
  also: v.optional(v.pipe(v.array(text), v.maxLength(MAX_ALSO_RIGHT), v.readonly())),
  place: QuestionRecord.entries.place,
  square: v.optional(v.nullable(v.pipe(v.number(), v.integer(), v.minValue(1))), null),
  topic: v.optional(text, ""),
} satisfies Record<keyof Question, v.GenericSchema>);
const LinkRecord = v.object({
  setup: SetupRecord,
  questions: v.pipe(v.array(LinkedQuestion), v.maxLength(MAX_QUESTIONS)),
  forPupils: v.optional(v.boolean()),
});

/** See docs/reference/saves.md. A new rule needs a migration, or an older page would play on without it. */
const LINK: StoredFormat<v.InferOutput<typeof LinkRecord>> = {
  schema: LinkRecord,
  // Version 2 only adds `also`, `place` and the board's `name`, and version 3 rounds and `forPupils`.
  migrations: [(older) => older, (older) => older],
};

/** What may follow the check is a sentence's punctuation, or a chat program's tracking. */
const WHOLE = /^(v(\d+)\.(\d+)\.([\w-]+))\.([a-z\d]{6})/;
const BEGUN = /^v\d*(\.\d*(\.[\w-]*(\.[a-z\d]{0,5})?)?)?(\.{3}|%E2%80%A6)?$/;

/** Questions that the rules never ask stay with their teacher. */
export function toHandOn(board: SharedBoard): SharedBoard {
  return board.setup.rules.ask === "never" ? { setup: board.setup, questions: [] } : board;
}

/** Pupils have no teacher to judge a round, so each answers on their own move. */
export function forPupils({ setup, questions }: SharedBoard): SharedBoard {
  const ask = setup.rules.ask === "round" ? "every" : setup.rules.ask;
  return { setup: { ...setup, rules: { ...setup.rules, ask } }, questions, isForPupils: true };
}

/** Text for an address's fragment, in letters that need no escaping. Null if it holds too much. */
export function makeLink({ setup, questions, isForPupils }: SharedBoard): string | null {
  const record = {
    setup: makeSetupRecord(setup),
    questions: questions.map(withoutDefaults),
    forPupils: isForPupils,
  };
  const bytes = strToU8(JSON.stringify(record));
  if (bytes.length > MOST_SHARED_BYTES) return null;
  const packed = toBase64(deflateSync(bytes, { level: 9 }));
  const data = packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // The lowest version that holds it, so that a board keeps its link, and its games on the page.
  const needsMore = questions.some(({ also, place }) => also || place !== undefined);
  const version =
    isForPupils || setup.rules.ask === "round" ? 3 : needsMore || setup.board.name ? 2 : 1;
  const body = `v${version}.${bytes.length}.${data}`;
  return `${body}.${shortCode(body)}`;
}

function withoutDefaults({
  text,
  answer,
  wrong,
  also,
  place,
  square,
  topic,
}: Question): Partial<Question> {
  return {
    text,
    answer,
    wrong: wrong.length > 0 ? wrong : undefined,
    also,
    place,
    square: square ?? undefined,
    topic: topic || undefined,
  };
}

/** The link in an address's fragment, without the breaks that mail puts in a long line. */
export function linkIn(fragment: string): string {
  const link = fragment.replace(/^#|%(20|0A|0D)/gi, "");
  return WHOLE.exec(link)?.[0] ?? link;
}

export function parseLink(link: string): SharedBoard | LinkFault {
  if (Number(/^v(\d+)\./.exec(link)?.[1]) > versionOf(LINK)) return "newer";
  const [, body = "", version, size, data = "", check] = WHOLE.exec(link) ?? [];
  if (!check) return BEGUN.test(link) ? "cut" : "damaged";
  if (check !== shortCode(body)) return "damaged";
  if (Number(size) > MOST_SHARED_BYTES) return "oversized";

  const json = Object.assign({}, unpack(data, Number(size)), { version: Number(version) });
  const record = parseStored(LINK, json);
  if (typeof record === "string") return record;
  const setup = parseSetupRecord(record.setup);
  const { questions } = record;
  return setup && (setup.rules.ask === "never" || questions.length > 0)
    ? { setup, questions, ...(record.forPupils && { isForPupils: true }) }
    : "damaged";
}

function unpack(data: string, size: number): object | null {
  try {
    const packed = fromBase64(data.replaceAll("-", "+").replaceAll("_", "/"));
    const json = readJson(strFromU8(inflateSync(packed, { out: new Uint8Array(size) })));
    return typeof json === "object" && !Array.isArray(json) ? json : null;
  } catch {
    return null;
  }
}

/** The play page with all its code inside, as the build writes it and the site serves it. */
export const ONE_FILE = "game.html";
export const PLAY_PAGE = "play.html";
