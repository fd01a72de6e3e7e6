import { listJumps } from "../game/board";
import type { Setup } from "../game/setup";
import { cellAt, filledCells, type Cell, type CellPosition, type Grid } from "./grid";
import {
  FORMAT,
  keysInUse,
  SETTING_KEYS,
  SETTINGS,
  settingsOf,
  showSetting,
  type SettingKey,
  type Settings,
} from "./settings";

export interface Look {
  readonly bold?: boolean;
  readonly colour?: string;
  readonly fill?: string;
  readonly align?: "Left" | "Center" | "Right";
}

export const LOOKS = {
  squaresHeader: { bold: true, colour: "#FFFFFF", fill: "#1E6B41", align: "Right" },
  header: { bold: true, colour: "#FFFFFF", fill: "#1E6B41" },
  label: { bold: true },
  value: { colour: "#1B1B1B", fill: "#FFF6D6", align: "Left" },
  help: { colour: "#595959", align: "Left" },
} as const satisfies Record<string, Look>;

export interface CellWrite extends CellPosition {
  readonly value: string | number;
  /** Otherwise text stays text, whatever it looks like. */
  readonly isFormula?: boolean;
  readonly style?: keyof typeof LOOKS;
  readonly validation?: Validation;
  /** Of the cell's whole column, in points. */
  readonly width?: number;
}

export const SETTINGS_COLUMN = 3;
export const SETTINGS_HEADERS = [
  ["Setting", 84],
  ["Value", 78],
  ["What it does", 300],
] as const;

const GUIDE = [
  "Each row under From and To is a jump: up is a ladder, down is a snake.",
  "Change a number or add a row, and the board follows.",
  "To remove a jump, clear its two cells. Deleting the whole row takes a setting with it.",
];

/** Whether a sheet holds nothing of the user's but its squares and its settings' values. */
export function isAsWritten(grid: Grid): boolean {
  const labels: Cell[] = [FORMAT.label, ...SETTING_KEYS.map((key) => SETTINGS[key].label)];
  const words: Cell[] = [
    ...["From", "To", ...GUIDE, ...labels],
    ...SETTINGS_HEADERS.map(([heading]) => heading),
    ...SETTING_KEYS.map((key) => SETTINGS[key].help),
  ];
  return filledCells(grid).every(
    ({ row, column, value }) =>
      words.includes(value) ||
      (column <= 1 && typeof value === "number") ||
      labels.includes(cellAt(grid, { row, column: column - 1 })),
  );
}

/** A whole UpDown sheet: the jumps in columns A and B, with the settings and a guide beside them. */
export function writeTable(setup: Setup): CellWrite[] {
  const column = SETTINGS_COLUMN;
  const settings = settingsOf(setup);
  const keys = keysInUse(settings);
  const guideRow = keys.length + 2;
  const formatRow = guideRow + GUIDE.length + 1;
  return [
    { row: 0, column: 0, value: "From", style: "squaresHeader", width: 48 },
    { row: 0, column: 1, value: "To", style: "squaresHeader", width: 48 },
    { row: 0, column: 2, value: "", width: 24 },
    ...listJumps(setup.board).flatMap((jump, index) =>
      jump.map((value, column) => ({ row: index + 1, column, value })),
    ),
    ...settingsBlock({ row: 0, column }, keys, settings),
    ...GUIDE.map((value, line): CellWrite => ({ row: guideRow + line, column, value })),
    { row: formatRow, column, value: FORMAT.label, style: "help" },
    { row: formatRow, column: column + 1, value: FORMAT.version, style: "help" },
  ];
}

export function settingsBlock(
  corner: CellPosition,
  keys: readonly SettingKey[],
  settings: Settings,
): CellWrite[] {
  const { row, column } = corner;
  return [
    ...SETTINGS_HEADERS.map(([value, width], at): CellWrite => ({
      row,
      column: column + at,
      value,
      width,
      style: "header",
    })),
    ...settingRows({ row: row + 1, column }, keys, settings),
  ];
}

export function settingRows(
  corner: CellPosition,
  keys: readonly SettingKey[],
  settings: Settings,
): CellWrite[] {
  return keys.flatMap((key, index): CellWrite[] => {
    const { label, help } = SETTINGS[key];
    const [row, column] = [corner.row + index, corner.column];
    const validation = validationOf(key);
    return [
      { row, column, value: label, style: "label" },
      { row, column: column + 1, value: showSetting(key, settings), style: "value", validation },
      { row, column: column + 2, value: help, style: "help" },
    ];
  });
}

interface Message {
  readonly title: string;
  readonly message: string;
}

/** A cell's data validation, spelt as Office JS spells it. */
export interface Validation {
  readonly rule:
    | { readonly list: { readonly source: string; readonly inCellDropDown: boolean } }
    | { readonly wholeNumber: { operator: "Between"; formula1: number; formula2: number } };
  readonly prompt: Message & { readonly showPrompt: boolean };
  readonly errorAlert: Message & { readonly showAlert: boolean; readonly style: "Stop" };
}

export function validationOf(key: SettingKey): Validation {
  const { label, expects, choices, examples, limits } = SETTINGS[key];
  const words = { title: label, message: `Type ${expects}.` };
  return {
    rule: limits
      ? { wholeNumber: { operator: "Between", formula1: limits.min, formula2: limits.max } }
      : { list: { source: (choices ?? examples ?? []).join(","), inCellDropDown: true } },
    prompt: { ...words, showPrompt: true },
    // A drop-down of examples lets anything else be typed too.
    errorAlert: { ...words, showAlert: !examples, style: "Stop" },
  };
}
