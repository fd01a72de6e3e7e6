import { listJumps, type Jump, type Size } from "../game/board";
import {
  DEFAULT_RULES,
  DIE_FACE_LIMITS,
  MOVE_BYS,
  OVERSHOOTS,
  THREES,
  type Rules,
} from "../game/rules";
import { OFFSET_LIMITS, THEMES, type Setup, type Theme } from "../game/setup";
import { tidy } from "../text/tidy";
import {
  askOn,
  oneOf,
  percentage,
  size,
  squares,
  trigger,
  weights,
  whole,
  yesOrNo,
  type Form,
} from "./forms";

/** All of a set-up but its jumps. */
export interface Settings extends Rules {
  readonly size: Size;
  readonly offset: number;
  readonly theme: Theme;
}

export type SettingKey = keyof Settings;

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

/** Labels the cell that holds the board's name, which may be any text. */
export const NAME_LABEL = "Board name";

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
  name?: string,
): Setup {
  return { board: { ...size, jumps: new Map(jumps), ...(name && { name }) }, rules, offset, theme };
}

export function isSameSetup(one: Setup, other: Setup): boolean {
  const spell = (setup: Setup): string =>
    [SETTING_KEYS.map((key) => showSetting(key, settingsOf(setup))), listJumps(setup.board)].join();
  return spell(one) === spell(other);
}
