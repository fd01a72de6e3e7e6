import { SIDE_LIMITS, type Size } from "../game/board";
import { RIGHT_LIMITS, type AskOn, type Rules, type SquareList, type Trigger } from "../game/rules";
import { listWords } from "../text/english";
import { asShown, parseNumber } from "./numbers";

export interface Limits {
  readonly min: number;
  readonly max: number;
}

/** How one kind of value is typed and shown. */
export interface Form<T> {
  /** Completes "Type …". */
  readonly expects: string;
  /** Every value that there is. */
  readonly choices?: readonly string[];
  /** A few of the values that there are. */
  readonly examples?: readonly string[];
  readonly limits?: Limits;
  /** Takes tidy text in lower case. Undefined means that it is no such value. */
  parse(text: string): T | undefined;
  show(value: T): string | number;
  /** Completes "Type …" better than `expects`, for a text that is a common mistake. */
  readonly meant?: (text: string) => string | undefined;
}

const YES = ["yes", "y", "true", "on", "1", "ja", "oui", "si", "sí", "sim", "wahr", "vrai"];
const NO = ["no", "n", "false", "off", "0", "none", "nein", "non", "não", "nee", "falsch", "faux"];

function within(number: number | undefined, { min, max }: Limits): number is number {
  return number !== undefined && Number.isInteger(number) && number >= min && number <= max;
}

export function whole(limits: Limits): Form<number> {
  return {
    expects: `a whole number from ${limits.min} to ${limits.max}`,
    limits,
    parse: (text) => [parseNumber(text)].find((number) => within(number, limits)),
    show: (value) => value,
  };
}

export function oneOf<T extends string | number>(
  values: readonly T[],
  synonyms: Readonly<Record<string, T>> = {},
): Form<T> {
  const known = new Map<unknown, T>(Object.entries(synonyms));
  for (const value of values) known.set(value, value);
  return {
    expects: listWords(values, "or"),
    choices: values.map(String),
    parse: (text) => known.get(parseNumber(text) ?? text),
    show: (value) => value,
  };
}

export const yesOrNo: Form<boolean> = {
  expects: "yes or no",
  choices: ["no", "yes"],
  parse: (text) => (YES.includes(text) ? true : NO.includes(text) ? false : undefined),
  show: (value) => (value ? "yes" : "no"),
};

export const size: Form<Size> = {
  expects: `columns x rows, each from ${SIDE_LIMITS.min} to ${SIDE_LIMITS.max}, as in 10x10`,
  examples: ["6x5", "8x8", "10x10", "12x12"],
  parse(text) {
    const [, columns, rows] = (/^(\d+) ?(?:[x×*х]|by) ?(\d+)$/.exec(text) ?? []).map(Number);
    return within(columns, SIDE_LIMITS) && within(rows, SIDE_LIMITS)
      ? { columns, rows }
      : undefined;
  },
  show: ({ columns, rows }) => `${columns}x${rows}`,
  meant(text) {
    const count = Number(/^(\d{1,4})( squares)?$/i.exec(text)?.[1]);
    let rows = Math.floor(Math.sqrt(count));
    while (rows > 1 && count % rows !== 0) rows--;
    const sizes = [
      within(rows, SIDE_LIMITS) &&
        within(count / rows, SIDE_LIMITS) &&
        `${count / rows}x${rows} for ${count} squares`,
      within(count, SIDE_LIMITS) && `${count}x${count} for ${count} each way`,
    ].filter(Boolean);
    return sizes.length > 0 ? `columns x rows, such as ${sizes.join(", or ")}` : undefined;
  },
};

const NONE = ["none", "no", "off", "-"];

/** Whole numbers from 1 up, each once. */
function parseList(text: string): number[] | undefined {
  if (NONE.includes(text)) return [];
  const numbers = text.split(/(?:[ ,;&]|or|and)+/).map(parseNumber);
  if (!numbers.every((number) => within(number, { min: 1, max: Infinity }))) return undefined;
  return [...new Set(numbers)];
}

export const trigger: Form<Trigger> = {
  expects: "none, doubles, or a list of faces such as 1 6",
  examples: ["none", "6", "1 6", "doubles"],
  parse: (text) => (/^doubles?$/.test(text) ? "doubles" : parseList(text)),
  show: (value) => (value === "doubles" ? value : value.join(" ") || "none"),
};

export const squares: Form<SquareList> = {
  expects: "none, or a list of squares such as 5 10 15",
  examples: ["none", "5 10 15"],
  parse: (text) => parseList(text)?.sort((a, b) => a - b),
  show: (value) => value.join(" ") || "none",
};

export const askOn: Form<AskOn> = {
  expects: "never, every, jumps, round, or a list of squares such as 5 10 15",
  examples: ["never", "every", "jumps", "round", "5 10 15"],
  parse(text) {
    if (text === "never" || NONE.includes(text)) return "never";
    if (/^(every( move| roll| square)?|always|all)$/.test(text)) return "every";
    if (/^((each |every )?rounds?|everyone( answers)?)$/.test(text)) return "round";
    return /^jumps?$/.test(text) ? "jumps" : squares.parse(text);
  },
  show: (value) => (typeof value === "string" ? value : squares.show(value)),
};

export const percentage: Form<number> = {
  ...whole(RIGHT_LIMITS),
  parse(text) {
    const number = parseNumber(text.replace(/ ?%$/, ""));
    // Excel keeps 75% as 0.75.
    const isShare = number !== undefined && number < 1 && !text.endsWith("%");
    return [isShare ? asShown(number * 100) : number].find((each) => within(each, RIGHT_LIMITS));
  },
};

export const weights: Form<Rules["weights"]> = {
  expects: "fair, or a number from 0 up for each face, as in 1 1 1 1 1 5",
  examples: ["fair", "1 1 1 1 1 5"],
  parse(text) {
    if (text === "fair" || text === "none") return null;
    // Where something else separates the numbers, a comma inside one is a decimal comma.
    const dotted = /\d \d|;/.test(text) ? text.replace(/(\d),(?=\d)/g, "$1.") : text;
    const numbers = dotted.split(/ ?[,;] ?| /).map((each) => (/^[\d.]/.test(each) ? +each : NaN));
    return numbers.every(Number.isFinite) ? numbers : undefined;
  },
  show: (value) => value?.join(" ") ?? "fair",
};
