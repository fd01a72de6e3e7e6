import { SIDE_LIMITS, type Jump } from "../game/board";
import type { Setup } from "../game/setup";
import { checkJumps } from "./check-jumps";
import { explainTraps } from "./explain-traps";
import { findSettings, type Labelled } from "./find-settings";
import { filledCells, parseAddress, type Grid } from "./grid";
import type { ListedJump } from "./layout/entries";
import { findTable, type Columns, type Table } from "./layout/find-table";
import { SheetTokens } from "./tokens";
import { Findings, type Note, type Problem } from "./problem";
import { checkClashes, checkFormat, readName, readSettings } from "./read-settings";
import { DEFAULT_SETTINGS, setupOf, type SettingKey, type Settings } from "./settings";
import { findListedLabels, findOtherLabels, noteUnknownLabels } from "./unknown-labels";

export const TABLE_SHEET = "UpDown";
const MAX_ROWS = 5_000;
export const MAX_CELLS = 100_000;

/** All that a sheet says, and all that is wrong with it. */
export interface Reading {
  /** There when the only problems are traps. */
  readonly setup: Setup | null;
  /** The sound jumps, in ascending order. */
  readonly jumps: Jump[];
  /** The rows that are meant as jumps, with their cells. */
  readonly entries: readonly ListedJump[];
  readonly problems: Problem[];
  /** What was passed over or assumed. Notes stop nothing. */
  readonly notes: Note[];
  /** Those of the notes that tell of a jump or a rule which is written, but not played. */
  readonly ignored: Note[];
  /** As far as they could be read, with defaults for the rest. */
  readonly settings: Settings;
  /** The address of the value of each setting that is on the sheet. */
  readonly settingCells: Partial<Record<SettingKey, string>>;
  /** Where the table is one pair of columns that hold no other numbers, those columns. */
  readonly columns: Columns | null;
}

const LARGEST_SIZE = { columns: SIDE_LIMITS.max, rows: SIDE_LIMITS.max };

export function isTableSheet(name: string): boolean {
  return name.trim().toLowerCase() === TABLE_SHEET.toLowerCase();
}

/** Reads any grid, and never throws. `overrides` replace the sheet's settings before all checks. */
export function readTable(grid: Grid, overrides: Partial<Settings> = {}): Reading {
  const cells = filledCells(grid, MAX_CELLS);
  if (cells.length > MAX_CELLS) return overfull();
  const findings = new Findings();
  const sheet = SheetTokens.of(cells);

  const labelled = findSettings(sheet);
  if (!checkFormat(labelled, findings)) return refusal(findings.problems);
  const read = readSettings(labelled, overrides, findings);
  const { settings, settingCells, faulty } = read;

  const { entries, columns } = findJumps(sheet, labelled, findings);
  const excess = entries[MAX_ROWS];
  if (excess) return overfull([excess.from.address]);

  // With no size to go by, squares are not blamed for being off a board that nobody chose.
  const size = faulty.has("size") ? LARGEST_SIZE : settings.size;
  const placed = checkJumps(entries, { ...settings, size }, findings);
  const jumps = placed.map(({ jump }) => jump);
  checkClashes(read, jumps, findings);
  const setup =
    findings.problems.length === 0 ? setupOf(settings, jumps, readName(labelled)) : null;
  const problems = setup ? explainTraps(setup, placed, settingCells) : inOrder(findings.problems);
  // A note on how a cell was taken would contradict the error that it has.
  const blamed = new Set(findings.problems.flatMap(({ cells }) => cells.slice(0, 1)));
  const notes = inOrder(findings.notes.filter(({ cells: [cell = ""] }) => !blamed.has(cell)));
  return {
    setup,
    jumps,
    entries,
    problems,
    notes,
    ignored: notes.filter(({ cells: [cell] }) => findings.ignored.has(cell)),
    settings,
    settingCells,
    columns,
  };
}

function findJumps(sheet: SheetTokens, labelled: readonly Labelled[], findings: Findings): Table {
  const unknown = findListedLabels(sheet, labelled);
  const taken = new Set([
    ...labelled.flatMap(({ label, holder }) => [label, holder ?? label]),
    ...unknown.flat(),
  ]);
  const table = findTable(sheet, taken, findings);
  const labels = [...unknown.map(([label]) => label), ...findOtherLabels(sheet, labelled, table)];
  noteUnknownLabels(labels, findings);
  return table;
}

/** Whether deleting some jump's row would take a setting with it. */
export function sharesRows({ entries, settingCells }: Reading): boolean {
  const rowOf = (address: string): number => parseAddress(address).row;
  const rows = new Set(entries.map(({ from }) => rowOf(from.address)));
  return Object.values(settingCells).some((address) => rows.has(rowOf(address)));
}

/** Whether a sheet that is not called UpDown is beyond doubt a board. */
export function isClearBoard({ jumps, problems, notes, settingCells }: Reading): boolean {
  return (
    jumps.length > 0 &&
    (problems.length + notes.length === 0 || Object.keys(settingCells).length > 0)
  );
}

/** The reading of a sheet that holds more than is read. */
export function overfull(cells: string[] = []): Reading {
  const [rows, most] = [MAX_ROWS, MAX_CELLS].map((limit) => limit.toLocaleString("en"));
  const message = `The table may have at most ${rows} rows, and its sheet ${most} cells in use. Delete the rest, or move it to another sheet.`;
  return refusal([{ kind: "error", cells, message }]);
}

function refusal(problems: Problem[]): Reading {
  const nothing = {
    setup: null,
    jumps: [],
    entries: [],
    notes: [],
    ignored: [],
    settingCells: {},
    columns: null,
  };
  return { ...nothing, problems, settings: DEFAULT_SETTINGS };
}

/** From the top of the sheet down. */
function inOrder<T extends Note>(notes: readonly T[]): T[] {
  return notes
    .map((note) => ({ note, ...parseAddress(note.cells[0] ?? "A1") }))
    .sort((a, b) => a.row - b.row || a.column - b.column)
    .map(({ note }) => note);
}
