import { listJumps } from "../game/board";
import type { Setup } from "../game/setup";
import type { LabelKey } from "./find-settings";
import { cellAt, filledCells, type Cell, type CellPosition, type Grid } from "./grid";
import {
  FORMAT,
  keysInUse,
  NAME_LABEL,
  SETTING_KEYS,
  SETTINGS,
  settingsOf,
  showSetting,
  type SettingKey,
} from "./settings";

export interface Look {
  readonly bold?: boolean;
  readonly colour?: string;
  readonly fill?: string;
  readonly align?: "Left" | "Center" | "Right";
  readonly wrap?: boolean;
}

export const LOOKS = {
  squaresHeader: { bold: true, colour: "#FFFFFF", fill: "#1E6B41", align: "Right" },
  header: { bold: true, colour: "#FFFFFF", fill: "#1E6B41" },
  label: { bold: true, align: "Right", wrap: true },
  value: { colour: "#1B1B1B", fill: "#FFF6D6", align: "Left", wrap: true },
  help: { colour: "#595959", align: "Left", wrap: true },
} as const satisfies Record<string, Look>;

export interface CellWrite extends CellPosition {
  readonly value: string | number;
  /** Otherwise text stays text, whatever it looks like. */
  readonly isFormula?: boolean;
  readonly style?: keyof typeof LOOKS;
  readonly validation?: Validation;
  /** Of the cell's whole column, in points. */
  readonly width?: number;
  /** Of its whole row. */
  readonly height?: number;
  /** Whether the cell first loses its format and its validation. */
  readonly isAfresh?: boolean;
}

const GUIDE = "Each row is a jump: up is a ladder, down is a snake. Rules are along this row.";
const HEADER_HEIGHT = 48;
const NAME_WIDTH = 120;
const GUIDE_COLUMN = 3;
/** A label, its value, and a gap. */
export const SETTING_COLUMNS = 3;
const FIRST_SETTING_COLUMN = GUIDE_COLUMN + 2;
/** The columns whose widths `writeTable` may set. */
export const SIZED_COLUMNS = FIRST_SETTING_COLUMN + SETTING_COLUMNS * (SETTING_KEYS.length + 2);

/** What stands round the settings on sheets that list them beside the jumps. */
export const LIST_WORDS: readonly Cell[] = [
  ...["Setting", "Value", "What it does"],
  ...SETTING_KEYS.map((key) => SETTINGS[key].help),
  "Each row under From and To is a jump: up is a ladder, down is a snake.",
  "Change a number or add a row, and the board follows.",
  "To remove a jump, clear its two cells. Deleting the whole row takes a setting with it.",
];

/** Whether a sheet holds nothing of the user's but its squares and its settings' values. */
export function isAsWritten(grid: Grid): boolean {
  const labels: Cell[] = [FORMAT.label, ...SETTING_KEYS.map((key) => SETTINGS[key].label)];
  const words: Cell[] = ["From", "To", GUIDE, ...labels, ...LIST_WORDS];
  return filledCells(grid).every(
    ({ row, column, value }) =>
      words.includes(value) ||
      (column <= 1 && typeof value === "number") ||
      labels.includes(cellAt(grid, { row, column: column - 1 })),
  );
}

/** A whole UpDown sheet. The settings lie along the headers' row, which no jump can ever share. */
export function writeTable(setup: Setup): CellWrite[] {
  const settings = settingsOf(setup);
  const { name } = setup.board;
  const values = [
    ...keysInUse(settings).map((key): LabelledValue => [key, showSetting(key, settings)]),
    ...(name ? [["name", name] as const] : []),
    ["format", FORMAT.version] as const,
  ];
  return [
    { row: 0, column: 0, value: "From", style: "squaresHeader", width: 48 },
    { row: 0, column: 1, value: "To", style: "squaresHeader", width: 48 },
    ...listJumps(setup.board).flatMap((jump, index) =>
      jump.map((value, column) => ({ row: index + 1, column, value })),
    ),
    { row: 0, column: GUIDE_COLUMN - 1, value: "", width: 12 },
    { row: 0, column: GUIDE_COLUMN, value: GUIDE, style: "help", width: 144 },
    ...settingsAlong({ row: 0, column: FIRST_SETTING_COLUMN }, values),
  ];
}

export type LabelledValue = readonly [
  key: LabelKey,
  value: CellWrite["value"],
  isFormula?: boolean,
];

export function labelOf(key: LabelKey): string {
  return key === "format" ? FORMAT.label : key === "name" ? NAME_LABEL : SETTINGS[key].label;
}

/** Each label has a gap before it, without which a mistyped value would not be found. */
export function settingsAlong(first: CellPosition, values: readonly LabelledValue[]): CellWrite[] {
  const { row } = first;
  return values.flatMap(([key, value, isFormula], index): CellWrite[] => {
    const column = first.column + index * SETTING_COLUMNS;
    const validation = key === "format" || key === "name" ? undefined : validationOf(key);
    const [label, look] =
      key === "format" ? (["help", "help"] as const) : (["label", "value"] as const);
    const height = index === 0 ? HEADER_HEIGHT : undefined;
    return [
      { row, column: column - 1, value: "", width: 6 },
      {
        row,
        column,
        value: labelOf(key),
        style: label,
        width: widthFor(labelOf(key).split(" ")),
        height,
      },
      {
        row,
        column: column + 1,
        value,
        isFormula,
        style: look,
        validation,
        width: valueWidth(key),
      },
    ];
  });
}

/** In points, so that no word is broken. */
function widthFor(words: readonly string[]): number {
  return 3 * Math.ceil(3 + 1.9 * Math.max(2, ...words.map(({ length }) => length)));
}

function valueWidth(key: LabelKey): number {
  if (key === "name") return NAME_WIDTH;
  const { choices = [], examples = [] } = key === "format" ? {} : SETTINGS[key];
  return widthFor([...choices, ...examples].flatMap((value) => value.split(" ")));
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

function validationOf(key: SettingKey): Validation {
  const { label, help, expects, choices, examples, limits } = SETTINGS[key];
  const words = { title: label, message: `Type ${expects}.` };
  return {
    rule: limits
      ? { wholeNumber: { operator: "Between", formula1: limits.min, formula2: limits.max } }
      : { list: { source: (choices ?? examples ?? []).join(","), inCellDropDown: true } },
    prompt: { ...words, message: `${help} ${words.message}`, showPrompt: true },
    // A drop-down of examples lets anything else be typed too.
    errorAlert: { ...words, showAlert: !examples, style: "Stop" },
  };
}
