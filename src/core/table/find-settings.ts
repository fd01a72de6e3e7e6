import type { CellPosition } from "./grid";
import type { SheetTokens, Token } from "./tokens";
import {
  FORMAT,
  NAME_LABEL,
  parseSetting,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
} from "./settings";
import { isUndecoded, LOST_LETTER } from "./problem";
import { wordsOf } from "./vocabulary";

export type LabelKey = SettingKey | "format" | "name";

/** A setting's label, and the cell that holds its value or would hold it. */
export interface Labelled extends CellPosition {
  readonly key: LabelKey;
  readonly label: Token;
  /** The label itself where one cell holds both, as in "Size: 8x8". */
  readonly holder: Token | undefined;
  readonly text: string;
  /** A number just after the value, which may be the rest of a list. */
  readonly spill?: Token;
}

const squeeze = (text: string): string => wordsOf(text.replace(/\([^()]*\)/g, "")).join("");

const KEYS = new Map<string, LabelKey>([
  [squeeze(FORMAT.label), "format"],
  [squeeze(NAME_LABEL), "name"],
  ...SETTING_KEYS.flatMap((key) => {
    const { label, aliases = [] } = SETTINGS[key];
    return [label, ...aliases].map((name) => [squeeze(name), key] as const);
  }),
]);

function keyOf(token: Token | undefined): LabelKey | undefined {
  // A number is no part of a label: "Start 1" heads a column.
  const isWords = token && !token.isFigure && !/\d/.test(token.text.replace(/\(.*/, ""));
  return isWords ? KEYS.get(squeeze(token.text)) : undefined;
}

/** As in 8×8, sí and não, and the space that does not break. */
const LETTERS_BEYOND_ASCII = "×íã\u00a0";

function fits(key: LabelKey, text: string | undefined): boolean {
  if (text === undefined) return false;
  if (key === "name") return true;
  if (key === "format") return /^\d+$/.test(text);
  // A value that did not decode is still the setting's, so that it is reported.
  const spellings = isUndecoded(text)
    ? [...LETTERS_BEYOND_ASCII].map((letter) => text.replaceAll(LOST_LETTER, letter))
    : [text];
  return spellings.some((spelling) => parseSetting(key, spelling) !== undefined);
}

export function findSettings(sheet: SheetTokens): Labelled[] {
  const found = sheet.tokens.flatMap(
    (token) => inOneCell(sheet, token) ?? inTwoCells(sheet, token) ?? [],
  );
  // "start" is a value of Three in a row, as well as a label.
  const values = new Set(
    found.flatMap(({ key, label, holder, text }) =>
      holder !== label && fits(key, text) ? holder : [],
    ),
  );
  return found.filter(({ label }) => !values.has(label));
}

function inOneCell(sheet: SheetTokens, label: Token): Labelled | undefined {
  const [, name = "", text = ""] = /^([^:=]+)[:=] ?(.+)/.exec(label.text) ?? [];
  if (!name || sheet.at(label.row, label.column - 1)?.isFigure) return undefined;
  const key = KEYS.get(squeeze(name));
  const isSetting = key && (fits(key, text) || /^\d\S*$/.test(text));
  return isSetting ? { ...label, key, label, holder: label, text } : undefined;
}

/** A label's word may also head a column ("Start", "Size") or be a remark ("hit!"). */
function inTwoCells(sheet: SheetTokens, label: Token): Labelled | undefined {
  const key = keyOf(label);
  if (!key) return undefined;
  const near = (down: number, across: number): Token | undefined =>
    sheet.at(label.row + down, label.column + across);
  const heldBy = (holder: Token | undefined): Labelled => {
    const { row, column } = holder ?? { row: label.row, column: label.column + 1 };
    const next = holder === right ? near(0, 2) : undefined;
    const spill = holder && next?.number !== undefined ? next : undefined;
    return { key, label, holder, row, column, spill, text: holder?.text ?? "" };
  };
  const [left, right, below] = [near(0, -1), near(0, 1), near(1, 0)];
  if (key === "name") return heldBy(right);
  const isListed = [near(-1, 0), below].some((other) => (keyOf(other) ?? key) !== key);

  const headsRow = label.end && (below?.end ?? near(-1, 0)?.end) && !isListed && right?.isFigure;
  if (headsRow && !near(1, 1)?.end) return undefined;
  if (fits(key, right?.text)) return heldBy(right);
  const headsColumn = label.end && [...sheet.touching(label, -1), ...sheet.touching(label, 1)];
  if (headsColumn && !isListed && headsColumn.some(({ end }) => end)) return undefined;

  const standsApart = !left || !!keyOf(left);
  if (!right && fits(key, near(0, 2)?.text)) return heldBy(near(0, 2));
  if (standsApart && (!right || keyOf(right)) && below && !keyOf(below) && !near(2, 0)?.isFigure) {
    if (fits(key, below.text) || keyOf(left) || keyOf(right)) return heldBy(below);
  }
  const headsSquares = (label.end ? (below ?? near(2, 0)) : below)?.isFigure;
  const isMeant = isListed || (standsApart && (right?.isFigure || !headsSquares));
  return isMeant ? heldBy(right) : undefined;
}
