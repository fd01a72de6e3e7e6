import { isEqual } from "es-toolkit";
import type { Setup } from "../game/setup";
import { findSettings, type Labelled } from "./find-settings";
import {
  cellAt,
  cellText,
  filledCells,
  parseAddress,
  withCells,
  type CellPosition,
  type Grid,
} from "./grid";
import { Findings } from "./problem";
import { readTable } from "./read";
import { checkFormat, readName } from "./read-settings";
import {
  isSameSetup,
  keysInUse,
  parseSetting,
  SETTING_KEYS,
  settingsOf,
  showSetting,
} from "./settings";
import type { SettingKey } from "./settings";
import { SheetTokens } from "./tokens";
import {
  labelOf,
  LIST_WORDS,
  SETTING_COLUMNS,
  settingsAlong,
  type CellWrite,
  type LabelledValue,
} from "./write";

/**
 * What brings a sheet's settings, or just those in `keys`, in line with a set-up. A value that is
 * right already is left alone, formula and all. Settings that the sheet lacks go into empty cells.
 */
export function writeSettings(
  grid: Grid,
  setup: Setup,
  keys: readonly (SettingKey | "name")[] = SETTING_KEYS,
): CellWrite[] {
  const [settings, name] = [settingsOf(setup), setup.board.name ?? ""];
  const found = findSettings(SheetTokens.of(filledCells(grid)));
  if (!checkFormat(found, new Findings())) return [];
  const valueOf = (key: SettingKey | "name"): CellWrite["value"] =>
    key === "name" ? name : showSetting(key, settings);
  const isRight = (key: SettingKey | "name", at: Labelled): boolean =>
    key === "name" ? readName([at]) === name : isEqual(parseSetting(key, at.text), settings[key]);

  const changes = keys.flatMap((key) =>
    found
      .filter((at) => at.key === key && !isRight(key, at))
      .map(({ row, column, label, holder }) => {
        const value = holder === label ? `${labelOf(key)}: ${valueOf(key)}` : valueOf(key);
        return { row, column, value };
      }),
  );
  const missing = [
    ...keysInUse(settings),
    ...(name && keys.includes("name") ? (["name"] as const) : []),
  ]
    .filter((key) => !found.some((at) => at.key === key))
    .map((key): LabelledValue => [key, valueOf(key)]);
  return missing.length > 0
    ? [...changes, ...settingsAlong(freePlace(grid, found), missing)]
    : changes;
}

/** Takes the settings out of the jumps' rows. `typed` has the formulas. Null if the sheet would then read otherwise. */
export function moveSettings(grid: Grid, typed: Grid): CellWrite[] | null {
  const cells = filledCells(grid);
  const found = findSettings(SheetTokens.of(cells));
  const old: CellPosition[] = [
    ...found.flatMap((at) => (at.holder === at.label ? [at] : [at.label, at])),
    ...cells.filter(({ value }) => LIST_WORDS.includes(value)),
  ];
  const cleared = old.map(({ row, column }) => ({ row, column, value: "", isAfresh: true }));
  const held = [...new Map(found.flatMap((at) => (at.holder ? [[at.key, at]] : []))).values()];
  const place = freePlace(withCells(grid, cleared), []);

  const asShown = settingsAlong(
    place,
    held.map(({ key, text }) => [key, text]),
  );
  const [before, after] = [grid, withCells(grid, [...cleared, ...asShown])].map(
    (each) => readTable(each).setup,
  );
  if (!before || !after || !isSameSetup(before, after)) return null;

  const asTyped = held.map((at): LabelledValue => {
    const entry = at.holder === at.label ? at.text : cellAt(typed, at);
    const value = typeof entry === "number" ? entry : cellText(entry);
    return [at.key, value, at.holder !== at.label && isFormulaAt(grid, typed, at)];
  });
  const moved = settingsAlong(place, asTyped).map((write) => ({ ...write, isAfresh: true }));
  const isReused = ({ row, column }: CellPosition): boolean =>
    moved.some((write) => write.row === row && write.column === column);
  return [...moved, ...cleared.filter((write) => !isReused(write))];
}

export function isFormulaAt(grid: Grid, typed: Grid, position: CellPosition): boolean {
  const entry = cellAt(typed, position);
  return typeof entry === "string" && entry.startsWith("=") && entry !== cellAt(grid, position);
}

/** Right of all that is in use: in the row above the first jump or, where there is none, under the sheet. */
function freePlace(grid: Grid, found: readonly Labelled[]): CellPosition {
  const cells = filledCells(grid);
  const rows = readTable(grid).entries.map(({ from }) => parseAddress(from.address).row);
  const last = found.at(-1)?.label;
  const isAlongOneRow = found.length > 1 && found.every(({ label }) => label.row === last?.row);
  const above = rows.length > 0 ? Math.min(...rows) - 1 : (cells[0]?.row ?? 0);
  const under = (cells.at(-1)?.row ?? 0) + 2;
  const row =
    last && isAlongOneRow && !rows.includes(last.row) ? last.row : above < 0 ? under : above;
  const right = [...cells, ...found].reduce((most, { column }) => Math.max(most, column), 1);
  return { row, column: right + SETTING_COLUMNS - 1 };
}
