// The code that pupils hand in, and what their teacher keeps of it. See docs/reference/saves.md.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import type { Answer, Asking } from "../quiz/askings";
import type { Question } from "../quiz/question";
import { shortCode } from "../text/short-code";
import { fromBase64, toBase64 } from "./base64";
import { makeLink, parseLink, type SharedBoard } from "./link";
import { makeStored, parseStored, readJson, type StoredFormat } from "./versioned";

/** Under a quiz's code: the link that was made for pupils, so that later edits spoil no code. */
const HANDOUT_PREFIX = "UpDown.handout.";
/** Under a game's code. */
export const HAND_IN_PREFIX = "UpDown.handin.";

const VERSION = 1;
/** Of a code's JSON. */
const MOST_BYTES = 100_000;
export const MOST_CODES = 500;

/** Only letters, digits and hyphens, which no chat or cell takes for markup. */
const BEGUN = /UD(\d+)-[A-Za-z\d-]*/g;
const WHOLE = /^(UD\d+-([a-z\d]{6})-([a-z\d]{6})-([A-Za-z\d]+))-([a-z\d]{6})/;
const ESCAPED = "0+/";

/** Those who answered, as pupil and team, and then each answer: question, who, right, replies. */
const Body = v.tuple([
  v.array(v.tuple([v.string(), v.nullable(v.string())])),
  v.array(v.tupleWithRest([v.number(), v.number(), v.picklist([0, 1])], v.nullable(v.string()))),
]);

const KEPT: StoredFormat<{ code: string; addedAt: string }> = {
  schema: v.object({ code: v.string(), addedAt: v.pipe(v.string(), v.isoTimestamp()) }),
  migrations: [],
};

export type CodeFault = "none" | "cut" | "newer" | "foreign" | "repeated";

export interface HandIn {
  readonly key: string;
  readonly askings: readonly Asking[];
}

type Entries = ReadonlyMap<string, string>;
type Entry = readonly [key: string, text: string];

function quizCode(questions: readonly Question[]): string {
  return shortCode(JSON.stringify(questions.map(({ text, answer }) => [text, answer])));
}

/** What to store when a link is made for pupils. */
export function handoutOf(board: SharedBoard): Entry {
  return [HANDOUT_PREFIX + quizCode(board.questions), makeLink(board) ?? ""];
}

export function makeCode(
  gameId: string,
  questions: readonly Question[],
  askings: readonly Asking[],
): string {
  const people: string[] = [];
  const answers = askings.flatMap(({ question, answers }) => {
    const at = questions.findIndex(
      ({ text, answer }) => text === question.text && answer === question.answer,
    );
    return (at < 0 ? [] : answers).map(({ pupils, team, right, replies }) => {
      const who = JSON.stringify([pupils[0], team]);
      if (!people.includes(who)) people.push(who);
      // Null stands for the answer itself.
      const given = replies.map((text) => (text === question.answer ? null : text));
      return [at, people.indexOf(who), Number(right), ...given];
    });
  });
  const json = `[[${people.join()}],${JSON.stringify(answers)}]`;
  const data = toBase64(deflateSync(strToU8(json), { level: 9 }))
    .replaceAll("=", "")
    .replace(/[0+/]/g, (sign) => `0${ESCAPED.indexOf(sign)}`);
  const body = `UD${VERSION}-${quizCode(questions)}-${shortCode(gameId)}-${data}`;
  return `${body}-${shortCode(body)}`;
}

function parseCode(code: string, entries: Entries): HandIn | CodeFault {
  if (parseInt(code.slice("UD".length)) > VERSION) return "newer";
  const [, body = "", quiz, game, data = "", check] = WHOLE.exec(code) ?? [];
  if (check !== shortCode(body)) return "cut";
  const handout = parseLink(entries.get(HANDOUT_PREFIX + quiz) ?? "");
  if (typeof handout === "string") return "foreign";
  try {
    const packed = fromBase64(data.replace(/0(.)/g, (_, at: string) => ESCAPED.charAt(Number(at))));
    const json = strFromU8(inflateSync(packed, { out: new Uint8Array(MOST_BYTES) }));
    const [people, answers] = v.parse(Body, JSON.parse(json));
    const askings = answers.map(([at, who, right, ...given]): Asking => {
      const [question, person] = [handout.questions[at], people[who]];
      if (!question || !person) throw new RangeError("The code names what it lacks.");
      const replies = given.map((text) => text ?? question.answer);
      const answer: Answer = { team: person[1], pupils: [person[0]], right: right === 1, replies };
      return { question, answers: [answer] };
    });
    return { key: HAND_IN_PREFIX + game, askings };
  } catch {
    return "cut";
  }
}

export interface PastedCodes {
  readonly toStore: readonly Entry[];
  /** Lines count from 1. */
  readonly faults: readonly {
    readonly line: number;
    readonly text: string;
    readonly fault: CodeFault;
  }[];
}

/** A code may have a name or a time beside it, as a form or a chat gives them. */
export function readCodes(pasted: string, entries: Entries, now: Date): PastedCodes {
  const toStore = new Map<string, string>();
  const faults = pasted.split(/\r\n?|\n/).flatMap((text, at) => {
    const codes = text.match(BEGUN) ?? (text.trim() ? [null] : []);
    return codes.flatMap((code) => {
      const read = code === null ? "none" : parseCode(code, entries);
      const fault = (fault: CodeFault): PastedCodes["faults"] => [
        { line: at + 1, text: text.trim(), fault },
      ];
      if (typeof read === "string") return fault(read);
      if (entries.has(read.key) || toStore.has(read.key)) return fault("repeated");
      toStore.set(read.key, makeStored(KEPT, { code: code ?? "", addedAt: now.toISOString() }));
      return [];
    });
  });
  return { toStore: [...toStore], faults };
}

/** Those that can be read. */
export function listHandIns(entries: Entries): (HandIn & { readonly addedAt: string })[] {
  return [...entries].flatMap(([key, text]) => {
    const kept = key.startsWith(HAND_IN_PREFIX) ? parseStored(KEPT, readJson(text)) : "";
    if (typeof kept === "string") return [];
    const handIn = parseCode(kept.code, entries);
    return typeof handIn === "string" ? [] : { ...handIn, addedAt: kept.addedAt };
  });
}
