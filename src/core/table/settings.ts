import { listJumps, SIDE_LIMITS, type Jump, type Size } from "../game/board";
import {
  DEFAULT_RULES,
  DIE_FACE_LIMITS,
  MOVE_BYS,
  OVERSHOOTS,
  RIGHT_LIMITS,
  THREES,
  type AskOn,
  type SquareList,
  type Rules,
  type Trigger,
} from "../game/rules";
import { OFFSET_LIMITS, THEMES, type Setup, type Theme } from "../game/setup";
import { listWords } from "../text/english";
import { asShown, parseNumber, tidy } from "./numbers";

/** All of a set-up but its jumps. */
export interface Settings extends Rules {
  readonly size: Size;
  readonly offset: number;
  readonly theme: Theme;
}

export type SettingKey = keyof Settings;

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

/** One setting, as the sheet, the command line and the pane's form all know it. */
export interface Setting<T> extends Form<T> {
  readonly label: string;
  /** Other labels that it is found by. */
  readonly aliases?: readonly string[];
  readonly flag?: string;
  readonly help: string;
  /** True if a sheet gets its row only once it is used. */
  readonly isExtra?: boolean;
}

const YES = ["yes", "y", "true", "on", "1", "ja", "oui", "si", "sí", "sim", "wahr", "vrai"];
const NO = ["no", "n", "false", "off", "0", "none", "nein", "non", "não", "nee", "falsch", "faux"];

function within(number: number | undefined, { min, max }: Limits): number is number {
  return number !== undefined && Number.isInteger(number) && number >= min && number <= max;
}

function whole(limits: Limits): Form<number> {
  return {
    expects: `a whole number from ${limits.min} to ${limits.max}`,
    limits,
    parse: (text) => [parseNumber(text)].find((number) => within(number, limits)),
    show: (value) => value,
  };
}

function oneOf<T extends string | number>(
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

const yesOrNo: Form<boolean> = {
  expects: "yes or no",
  choices: ["no", "yes"],
  parse: (text) => (YES.includes(text) ? true : NO.includes(text) ? false : undefined),
  show: (value) => (value ? "yes" : "no"),
};

const size: Form<Size> = {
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

const trigger: Form<Trigger> = {
  expects: "none, doubles, or a list of faces such as 1 6",
  examples: ["none", "6", "1 6", "doubles"],
  parse: (text) => (/^doubles?$/.test(text) ? "doubles" : parseList(text)),
  show: (value) => (value === "doubles" ? value : value.join(" ") || "none"),
};

const squares: Form<SquareList> = {
  expects: "none, or a list of squares such as 5 10 15",
  examples: ["none", "5 10 15"],
  parse: (text) => parseList(text)?.sort((a, b) => a - b),
  show: (value) => value.join(" ") || "none",
};

const askOn: Form<AskOn> = {
  expects: "never, every, jumps, or a list of squares such as 5 10 15",
  examples: ["never", "every", "jumps", "5 10 15"],
  parse(text) {
    if (text === "never" || NONE.includes(text)) return "never";
    if (/^(every( move| roll| square)?|always|all)$/.test(text)) return "every";
    return /^jumps?$/.test(text) ? "jumps" : squares.parse(text);
  },
  show: (value) => (typeof value === "string" ? value : squares.show(value)),
};

const percentage: Form<number> = {
  ...whole(RIGHT_LIMITS),
  parse(text) {
    const number = parseNumber(text.replace(/ ?%$/, ""));
    // Excel keeps 75% as 0.75.
    const isShare = number !== undefined && number < 1 && !text.endsWith("%");
    return [isShare ? asShown(number * 100) : number].find((each) => within(each, RIGHT_LIMITS));
  },
};

const weights: Form<Rules["weights"]> = {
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

export const SETTINGS: { readonly [Key in SettingKey]: Setting<Settings[Key]> } = {
  size: {
    ...size,
    label: "Size",
    aliases: ["board size"],
    flag: "size",
    help: "Squares across x squares up.",
  },
  dieFaces: {
    ...whole(DIE_FACE_LIMITS),
    label: "Die faces",
    aliases: ["dice faces", "faces", "die", "die sides", "sides"],
    flag: "die",
    help: "The highest number on a die.",
  },
  dice: {
    ...oneOf([1, 2] as const),
    label: "Dice",
    aliases: ["number of dice"],
    flag: "dice",
    help: "How many dice are thrown together.",
  },
  weights: {
    ...weights,
    label: "Die weights",
    aliases: ["dice weights", "weights"],
    flag: "weights",
    help: "Makes some faces likelier than others.",
  },
  start: {
    ...oneOf([0, 1] as const),
    label: "Start",
    aliases: ["start on", "start square"],
    flag: "start",
    help: "Pieces begin off the board (0) or on square 1.",
  },
  enterOn: {
    ...trigger,
    label: "Enter on",
    aliases: ["enter"],
    flag: "enter",
    help: "What a piece must throw to get on the board.",
  },
  overshoot: {
    ...oneOf(OVERSHOOTS, { exact: "stay", "bounce back": "bounce" }),
    label: "Overshoot",
    flag: "overshoot",
    help: "Past the last square: stay put, bounce back or win.",
  },
  againOn: {
    ...trigger,
    label: "Roll again on",
    aliases: ["roll again", "again"],
    flag: "again",
    help: "What earns another roll.",
  },
  hit: {
    ...yesOrNo,
    label: "Hit",
    aliases: ["hits"],
    flag: "hit",
    help: "Landing on a piece sends it back to square 1.",
  },
  chain: {
    ...yesOrNo,
    label: "Chain",
    flag: "chain",
    help: "A jump that ends on another takes that one too.",
  },
  offset: {
    ...whole(OFFSET_LIMITS),
    label: "Offset",
    help: "Cells left free above and beside the board.",
  },
  theme: {
    ...oneOf(THEMES, { "high contrast": "contrast", chutes: "playground", vipers: "viper" }),
    label: "Theme",
    help: "How the board looks.",
  },
  ask: {
    ...askOn,
    label: "Ask on",
    flag: "ask",
    help: "When a question is asked: every move, at jumps, or on some squares.",
    isExtra: true,
  },
  right: {
    ...percentage,
    label: "Right answers",
    flag: "right",
    help: "The percentage that BOTs get right, and that the figures assume.",
    isExtra: true,
  },
  three: {
    ...oneOf(THREES, { no: "none", off: "none" }),
    label: "Three in a row",
    flag: "three",
    help: "A third Roll again on throw: pass, go back all three, or go to the start.",
    isExtra: true,
  },
  miss: {
    ...squares,
    label: "Miss a turn on",
    flag: "miss",
    help: "Squares that cost a turn.",
    isExtra: true,
  },
  bonus: {
    ...squares,
    label: "Extra roll on",
    flag: "bonus",
    help: "Squares that earn another roll.",
    isExtra: true,
  },
  moveBy: {
    ...oneOf(MOVE_BYS, { sum: "total", "either die": "either" }),
    label: "Move by",
    flag: "move-by",
    help: "The total of two dice, or either one that the player picks.",
    isExtra: true,
  },
};

export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[];

export const DEFAULT_SETTINGS: Settings = {
  ...DEFAULT_RULES,
  size: { columns: 10, rows: 10 },
  offset: 1,
  theme: "jungle",
};

/** The labelled cell that says how the sheet is to be read. A sheet without it has version 1. */
export const FORMAT = { label: "Sheet format", version: 1 } as const;

export function parseSetting<Key extends SettingKey>(
  key: Key,
  text: string,
): Settings[Key] | undefined {
  return SETTINGS[key].parse(tidy(text).toLowerCase());
}

export function showSetting<Key extends SettingKey>(key: Key, from: Settings): string | number {
  return SETTINGS[key].show(from[key]);
}

/** The settings that a sheet lists: the usual ones, and any other that is off its default. */
export function keysInUse(settings: Settings): SettingKey[] {
  return SETTING_KEYS.filter(
    (key) =>
      !SETTINGS[key].isExtra || showSetting(key, settings) !== showSetting(key, DEFAULT_SETTINGS),
  );
}

export function settingsOf({ board: { columns, rows }, rules, offset, theme }: Setup): Settings {
  return { ...rules, size: { columns, rows }, offset, theme };
}

export function setupOf(
  { size, offset, theme, ...rules }: Settings,
  jumps: readonly Jump[],
): Setup {
  return { board: { ...size, jumps: new Map(jumps) }, rules, offset, theme };
}

export function isSameSetup(one: Setup, other: Setup): boolean {
  const spell = (setup: Setup): string =>
    [SETTING_KEYS.map((key) => showSetting(key, settingsOf(setup))), listJumps(setup.board)].join();
  return spell(one) === spell(other);
}
