import { say, sentences } from "../text/say";
import { tidy } from "../text/tidy";

export const MAX_CLASS_SIZE = 200;
export const MAX_MEMBER_LENGTH = 60;
export const MAX_LIST_LENGTH = 50_000;

/** What a line with several parts is: one pupil's names, or several pupils. */
export type LineReading = "one" | "several";

export interface ClassList {
  /** No two alike: the second Sam is "Sam 2". */
  readonly names: readonly string[];
  /** How lines were read, if they could be read either way. */
  readonly lines: LineReading | null;
  /** What was left out or changed. */
  readonly notes: readonly string[];
  readonly problem: string | null;
}

type Parts = readonly string[];

const FIRST_NAME =
  /^((pupil|student|legal) )?((first|given|preferred|christian) ?|fore)names?$|^first$/i;
const SURNAME = /^((pupil|student|legal) )?((last|family) ?|sur)names?$|^last$/i;
const WHOLE_NAME =
  /^((full|pupil|student|child)(['’]?s['’]?)? )?names?$|^(pupil|student|child|learner)(s|ren)?$/i;
const TITLE = /:$|\b(class list|register|roster)\b|^(class|year|grade|form|period|room)\b/i;
const NUMBERING = /^(#?\d+ ?[.):\-–]? ?(?=[\p{L}"]{2}|\p{L}\P{L})|[-–•*·] ?)/u;
const SEX = /^([mf]|male|female|boy|girl)$/i;

/** The pupils in a list as it was pasted. Cells come with tabs between them. */
export function readClassList(pasted: string, lines?: LineReading): ClassList {
  if (pasted.length > MAX_LIST_LENGTH) return refusal(say("listTooLong"));
  const text = withoutSemicolons(pasted);
  const hasTabs = text.includes("\t");
  const rows = rowsOf(text, hasTabs);
  const header = rows.slice(0, 5).findIndex((row) => row.some(isHeading));
  const start = header >= 0 ? header + 1 : rows.findIndex((row) => !isTitle(row));
  const body = start < 0 ? [] : rows.slice(start);
  const above = rows
    .slice(0, rows.length - body.length)
    .map((row) => row.filter(Boolean).join(" "));

  const headings = rows[header] ?? [];
  const named = body.map((row) => underHeadings(headings, row, hasTabs));
  const parts = withoutOtherColumns(body);
  const canJoin = header < 0 || headings.length === 1;
  const isInDoubt = canJoin && parts.length > 1 && parts.some((row) => row.length > 1);
  const reading = isInDoubt ? (lines ?? likelyReading(parts)) : null;
  const found = !canJoin
    ? named.flat()
    : parts.flatMap((row) => (reading === "one" ? joined(row, hasTabs) : row.map(turnedRound)));
  const names = found.filter(hasLetter);

  const tooLong = names.find((name) => name.length > MAX_MEMBER_LENGTH);
  if (names.length > MAX_CLASS_SIZE) return refusal(say("tooManyNames", { count: names.length }));
  if (tooLong) {
    const problem = say("nameTooLong", { start: tooLong.slice(0, 30), most: MAX_MEMBER_LENGTH });
    return { names: [], lines: reading, notes: [], problem };
  }
  const unique = numberTwins(names);
  const notes = [
    ...above.map((line) => say("headingLeftOut", { line })),
    ...unique.flatMap((name, at) =>
      name === names[at] ? [] : say("nameAgain", { name: names[at] ?? name, numbered: name }),
    ),
  ];
  return { names: unique, lines: reading, notes, problem: null };
}

function refusal(cause: string): ClassList {
  const problem = sentences(cause, say("mostNames", { most: MAX_CLASS_SIZE }));
  return { names: [], lines: null, notes: [], problem };
}

/** Semicolons divide the pupils of one line, or else the cells of many. */
function withoutSemicolons(text: string): string {
  return text.replaceAll(";", /[\r\n]/.test(text.trim()) ? "\t" : "\n");
}

/** Each line's cells or, with no tabs, what its commas divide. */
function rowsOf(text: string, hasTabs: boolean): Parts[] {
  const lines = text.split(/[\r\n]+/).filter(hasLetter);
  const divider = hasTabs ? /\t/ : lines.length === 1 ? /[,،、，]|\s(?:and|&)\s/ : /[,،、，]/;
  return lines.map((line) =>
    line.split(divider).map((part) => tidy(part).replace(NUMBERING, "").replaceAll('"', "").trim()),
  );
}

function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

function isHeading(cell: string): boolean {
  return [FIRST_NAME, SURNAME, WHOLE_NAME].some((kind) => kind.test(cell.replace(/:$/, "")));
}

function isTitle(row: Parts): boolean {
  const filled = row.filter(Boolean);
  return filled.length === 1 && TITLE.test(filled.join());
}

function underHeadings(headings: Parts, row: Parts, hasTabs: boolean): string[] {
  const under = (kind: RegExp): string[] =>
    row.filter((_, column) => kind.test(headings[column]?.replace(/:$/, "") ?? ""));
  const [first] = under(FIRST_NAME);
  const [surname] = under(SURNAME);
  if (first === undefined && surname === undefined) {
    // A "Surname, First" among commas takes a place more than its heading.
    const column = headings.findIndex(isHeading);
    const isSplit = !hasTabs && row.length === headings.length + 1;
    return isSplit
      ? [joined(row.slice(column, column + 2), false)]
      : under(WHOLE_NAME).map(turnedRound);
  }
  return [[first ?? under(WHOLE_NAME)[0], surname].filter(Boolean).join(" ")];
}

/** Drops what a register has beside the names: numbers, dates, classes, addresses and M or F. */
function withoutOtherColumns(rows: readonly Parts[]): Parts[] {
  const isOther = (cell: string): boolean => /^$|@|^\S*\d|^year \d/i.test(cell) || SEX.test(cell);
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const isKept = Array.from({ length: width }, (_, column) =>
    rows.some((row) => !isOther(row[column] ?? "")),
  );
  const keepsAll = !isKept.includes(true);
  return rows.map((row) => row.filter((cell, at) => (keepsAll || isKept[at]) && hasLetter(cell)));
}

/** Two parts make one name, unless both are mostly whole names. */
function likelyReading(rows: readonly Parts[]): LineReading {
  const ofSeveral = rows.filter(
    (row) => row.length > 2 || (row.length === 2 && row.every((part) => part.includes(" "))),
  );
  return ofSeveral.length * 2 >= rows.filter((row) => row.length > 1).length ? "several" : "one";
}

/** Before a comma is the surname. Columns are taken as they come. */
function joined(row: Parts, hasTabs: boolean): string {
  return (hasTabs ? row.map(turnedRound) : [...row.slice(1), ...row.slice(0, 1)]).join(" ");
}

function turnedRound(name: string): string {
  return name.replace(/^([^,]+?) ?, ?([^,]+)$/, "$2 $1");
}

function numberTwins(names: readonly string[]): string[] {
  const key = (name: string): string => name.toLowerCase();
  const [listed, given] = [new Set(names.map(key)), new Set<string>()];
  return names.map((name) => {
    let free = name;
    for (let n = 2; given.has(key(free)) || (free !== name && listed.has(key(free))); n++) {
      free = `${name} ${n}`;
    }
    given.add(key(free));
    return free;
  });
}
