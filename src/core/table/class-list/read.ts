import { say, sentences } from "../../text/say";
import {
  cellIn,
  columnsOf,
  isMostly,
  type ColumnChoice,
  type ShownList,
  type ShownRow,
} from "../shown-rows";
import { findNameColumns, hasClassCode, type NameRole } from "./columns";
import { listRows } from "./rows";

export const MAX_CLASS_SIZE = 200;
export const MAX_MEMBER_LENGTH = 60;
export const MAX_LIST_LENGTH = 50_000;

/** Whose a name is that comes again: in a register of comings and goings, the same pupil's. */
export type Repeats = "same" | "other";

/** The user's word on what is unclear. */
export interface ClassListChoice {
  readonly columns?: ColumnChoice<NameRole>;
  readonly repeats?: Repeats;
}

export interface ClassList {
  /** No two alike: the second Sam is "Sam 2". None while there is a problem. */
  readonly names: readonly string[];
  /** The list's cells and how they were taken, for the user to see and change. */
  readonly list: ShownList<NameRole> | null;
  readonly hasRepeats: boolean;
  /** What was left out or changed. */
  readonly notes: readonly string[];
  readonly problem: string | null;
}

/** Rows that gradebooks have among their pupils. */
const NO_PUPIL = /^(points( possible)?|date|test student|total|(class )?average)$/i;
/** An address, an id, a date or a class, in a cell with a name. "Sam 2" is a name. */
const NO_NAME = /@|\d{4}|\d[^\d\s]|[^\d\s]\d/;

/** The pupils in a list as it was pasted, and nothing else of it. Cells come with tabs between them. */
export function readClassList(pasted: string, chosen: ClassListChoice = {}): ClassList {
  const limit = say("mostNames", { most: MAX_CLASS_SIZE });
  const nothing = { names: [], list: null, hasRepeats: false, notes: [], problem: null };
  if (pasted.length > MAX_LIST_LENGTH)
    return { ...nothing, problem: sentences(say("listTooLong"), limit) };
  if (!/\p{L}/u.test(pasted)) return nothing;
  const pastedRows = listRows(pasted);
  const { rows } = pastedRows;
  const choice = chosen.columns ?? findNameColumns(pastedRows);
  const list = { rows, choice };
  const body = rows.filter(({ row }) => row >= choice.firstRow);
  if (body.length === 0) return nothing;
  if (!Object.values(choice.roles).some(Boolean))
    return { ...nothing, list, problem: say("whichColumn") };

  const textOf = ({ cells }: ShownRow): string => cells.map(({ text }) => text).join(" ");
  const notes = rows
    .slice(0, rows.length - body.length)
    .map((row) => say("headingLeftOut", { line: textOf(row) }));
  const hasCodes = isMostly(
    body.flatMap((row) => namesIn(row, choice)),
    hasClassCode,
  );
  const found = body.flatMap((row) => {
    const names = namesIn(row, choice).filter(
      (name) => !NO_PUPIL.test(name) && (hasCodes || !hasClassCode(name)),
    );
    const bare = names.map(withoutOtherWords).filter((name) => /\p{L}/u.test(name));
    if (bare.length < Math.max(1, namesIn(row, choice).length))
      notes.push(say("lineLeftOut", { line: textOf(row) }));
    return bare;
  });

  const key = (name: string): string => name.toLowerCase();
  const seen = new Set<string>();
  const once = found.filter((name) => !seen.has(key(name)) && seen.add(key(name)));
  const hasRepeats = once.length < found.length;
  const refusal = (problem: string): ClassList => ({ ...nothing, list, hasRepeats, problem });
  const isTable = body.some(({ cells }) => cells.some(({ column }) => !choice.roles[column]));
  if (hasRepeats && isTable && !chosen.repeats) return refusal(say("whoseRepeats"));
  const names = chosen.repeats === "same" ? once : found;
  if (names.length > MAX_CLASS_SIZE)
    return refusal(sentences(say("tooManyNames", { count: names.length }), limit));
  const tooLong = names.find((name) => name.length > MAX_MEMBER_LENGTH);
  if (tooLong)
    return refusal(say("nameTooLong", { start: tooLong.slice(0, 30), most: MAX_MEMBER_LENGTH }));

  const unique = numberTwins(names);
  for (const [at, name] of unique.entries()) {
    if (name !== names[at])
      notes.push(say("nameAgain", { name: names[at] ?? name, numbered: name }));
  }
  return { names: unique, list, hasRepeats, notes, problem: null };
}

function namesIn(row: ShownRow, choice: ColumnChoice<NameRole>): string[] {
  const under = (role: NameRole): string[] =>
    columnsOf(choice, role).flatMap((column) => cellIn(row, column)?.text ?? []);
  const parts = [...under("first"), ...under("surname")];
  return [...under("name").map(turnedRound), ...(parts.length > 0 ? [parts.join(" ")] : [])];
}

/** Before a comma is the surname. */
function turnedRound(name: string): string {
  return name.replace(/^([^,]+?) ?, ?([^,]+)$/, "$2 $1");
}

function withoutOtherWords(name: string): string {
  const words = name.split(" ").filter((word) => !NO_NAME.test(word));
  return words.join(" ").replace(/( [-–|])+$/, "");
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
