import { isEqual } from "es-toolkit";
import type { Setup } from "../game/setup";
import { findSettings, type Labelled } from "./find-settings";
import { cellAt, filledCells, type CellPosition, type Grid } from "./grid";
import { SheetTokens } from "./tokens";
import { Findings } from "./problem";
import { checkFormat } from "./read-settings";
import {
  keysInUse,
  parseSetting,
  SETTING_KEYS,
  SETTINGS,
  settingsOf,
  showSetting,
  type SettingKey,
  type Settings,
} from "./settings";
import {
  settingRows,
  SETTINGS_COLUMN,
  SETTINGS_HEADERS,
  settingsBlock,
  type CellWrite,
} from "./write";

/**
 * What brings a sheet's settings, or just those in `keys`, in line with a set-up. A value that is
 * right already is left alone, formula and all. Settings that the sheet lacks go into empty cells.
 */
export function writeSettings(
  grid: Grid,
  setup: Setup,
  keys: readonly SettingKey[] = SETTING_KEYS,
): CellWrite[] {
  const settings = settingsOf(setup);
  const cells = filledCells(grid);
  const sheet = SheetTokens.of(cells);
  const found = findSettings(sheet);
  if (!checkFormat(found, new Findings())) return [];
  const changes = keys.flatMap((key) =>
    found.filter((each) => each.key === key).flatMap((each) => change(each, key, settings)),
  );
  const missing = keysInUse(settings).filter((key) => !found.some((each) => each.key === key));
  if (missing.length === 0) return changes;

  const last = found.findLast(({ key }) => key !== "format")?.label;
  const under = last ? settingRows({ ...last, row: last.row + 1 }, missing, settings) : [];
  const isBeside = last && sheet.columns.get(last.column)?.every(({ isFigure }) => !isFigure);
  if (isBeside && under.every((spot) => cellAt(grid, spot) === "")) return [...changes, ...under];

  // A title may be merged across the rows above the table.
  const figure = sheet.tokens.find(({ row }, at) => sheet.tokens[at + 1]?.row === row);
  const corner = { row: figure?.row ?? 0, column: freeColumn(cells, figure?.column ?? 0) };
  return [...changes, ...settingsBlock(corner, missing, settings)];
}

function change(at: Labelled, key: SettingKey, settings: Settings): CellWrite[] {
  const value = showSetting(key, settings);
  if (isEqual(parseSetting(key, at.text), settings[key])) return [];
  const { row, column, label, holder } = at;
  return [{ row, column, value: holder === label ? `${SETTINGS[key].label}: ${value}` : value }];
}

/** The first place right of the table with empty columns for the settings, and one either side. */
function freeColumn(cells: readonly CellPosition[], tableColumn: number): number {
  const used = [...new Set(cells.map(({ column }) => column))].sort((a, b) => a - b);
  let column = tableColumn + SETTINGS_COLUMN;
  for (const each of used) {
    if (each >= column - 1 && each <= column + SETTINGS_HEADERS.length) column = each + 2;
  }
  return column;
}
