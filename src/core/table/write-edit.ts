// An edit as writes to a table in any layout. Each way to write it is tried out on the reader.
import { isEqual } from "es-toolkit";
import { isLadder, type Jump } from "../game/board";
import { say, TranslatedError } from "../text/say";
import { applyEdit, editFault, hasJump, type BoardEdit } from "./board-edit";
import { cellAddress, cellAt, cellText, filledCells, parseAddress, withCells } from "./grid";
import type { CellPosition, Grid } from "./grid";
import type { ListedJump } from "./layout/entries";
import { readTable, type Reading } from "./read";
import { isSameSetup, type SettingKey } from "./settings";
import type { CellWrite } from "./write";
import { isFormulaAt, writeSettings } from "./write-settings";

/** The cells of the jumps that have been removed, by jump, so that Undo puts each back beside its note. */
export type VacatedCells = Map<string, readonly CellWrite[]>;

const HEADINGS = ["From", "To"];
/** How far past a list's end a free line is looked for. */
const MOST_SKIPPED = 3;
/** Each try reads the whole table. */
const MOST_TRIES = 60;

/** `typed` has the formulas. Throws, in words for the user, if the sheet cannot take the edit. */
export function writeEdit(
  grid: Grid,
  typed: Grid,
  edit: BoardEdit,
  vacated: VacatedCells = new Map(),
): CellWrite[] {
  const { setup } = readTable(grid);
  const fault = setup ? editFault(setup, edit) : say("boardHasChanged");
  if (!setup || fault) throw new TranslatedError(fault ?? "");
  const wanted = applyEdit(setup, edit);
  const { remove = [], add = [] } = edit;
  const table = new Draft(grid, vacated);

  const [old, moved] = remove.length === 1 && add.length === 1 ? [remove[0], add[0]] : [];
  const isMoved = old && moved && table.move(old, moved);
  if (!isMoved) for (const jump of remove) table.remove(jump);
  const keys = [
    ...(Object.keys(edit.settings ?? {}) as SettingKey[]),
    ...(edit.name === undefined ? [] : (["name"] as const)),
  ];
  if (keys.length > 0) table.write(writeSettings(table.grid, wanted, keys));
  if (!isMoved) for (const jump of add) table.add(jump);

  const { writes, reading } = table;
  const formula = writes.find((write) => isFormulaAt(grid, typed, write));
  if (formula)
    throw new TranslatedError(
      say("cellIsFormula", { cell: cellAddress(formula.row, formula.column) }),
    );
  if (!reading.setup || !isSameSetup(reading.setup, wanted))
    throw new TranslatedError(say("tableUnclear"));
  return writes;
}

/** The sheet as it will be. */
class Draft {
  reading: Reading;
  private readonly written = new Map<string, CellWrite>();

  constructor(
    private readonly original: Grid,
    private readonly vacated: VacatedCells,
    public grid: Grid = original,
  ) {
    this.reading = readTable(grid);
  }

  get writes(): CellWrite[] {
    const isNew = (write: CellWrite): boolean =>
      write.width !== undefined ||
      String(write.value) !== cellText(cellAt(this.original, write)).trim();
    return [...this.written.values()].filter(isNew);
  }

  write(writes: readonly CellWrite[]): void {
    for (const write of writes) this.written.set(cellAddress(write.row, write.column), write);
    this.grid = withCells(this.grid, writes);
    this.reading = readTable(this.grid);
  }

  /** In its own cells. False if they are for jumps of the other kind. */
  move(old: Jump, jump: Jump): boolean {
    const expected = [...this.reading.jumps.filter((each) => !hasJump([old], each)), jump];
    const ways = this.entriesOf(old).map((entry) => this.spellings(entry, jump));
    const tries = (ways[0] ?? []).map((_, way) => ways.flatMap((each) => each[way] ?? []));
    return this.writeFirst(tries, expected);
  }

  remove(jump: Jump): void {
    const cells = this.entriesOf(jump).flatMap(cellsOf);
    const held = cells.map((cell): CellWrite => {
      const value = cellAt(this.grid, cell);
      return { ...cell, value: typeof value === "number" ? value : cellText(value) };
    });
    this.vacated.set(String(jump), held);
    this.write(cells.map((cell) => ({ ...cell, value: "" })));
    // A table that runs across is known by its jumps alone.
    if (this.reading.entries.length === 0 && !this.reading.setup)
      this.write(this.newList([HEADINGS]));
  }

  add(jump: Jump): void {
    this.writeFirst(this.places(jump), [...this.reading.jumps, jump]);
  }

  private *places(jump: Jump): Generator<readonly CellWrite[]> {
    const isEmpty = (cell: CellPosition): boolean => cellAt(this.grid, cell) === "";
    const earlier = this.vacated.get(String(jump));
    if (earlier?.every(isEmpty)) yield earlier;

    const { entries, columns, settingCells } = this.reading;
    const settingRows = Object.values(settingCells).map((address) => parseAddress(address).row);
    const squares = new Set(entries.flatMap(({ from, to }) => [from.address, to.address]));
    const isAlike = (entry: ListedJump): boolean => isLadder(jumpOf(entry)) === isLadder(jump);
    // After the last of a list, or else in a gap.
    for (const model of [...entries].reverse()) {
      const [from, to] = [parseAddress(model.from.address), parseAddress(model.to.address)];
      const [down, across] = from.row === to.row ? [1, 0] : [0, 1];
      const isSingleKind =
        model.claim && model.claim.cell !== model.from.address && !ownType(model);
      if (isSingleKind && !isAlike(model)) continue;
      if (squares.has(cellAddress(from.row + down, from.column + across))) continue;
      for (let step = 1; step <= MOST_SKIPPED; step++) {
        const shifted = this.spellings(model, jump).map((writes) =>
          writes.map((write) => ({
            ...write,
            row: write.row + down * step,
            column: write.column + across * step,
          })),
        );
        const [cells = []] = shifted;
        // A note beside the place is some other jump's.
        const beside = cells
          .flatMap(({ row, column }) =>
            [-1, 1].map((side) => ({ row: row + across * side, column: column + down * side })),
          )
          .filter(({ row, column }) => !squares.has(cellAddress(row, column)));
        const isSettingsRow =
          settingRows.length > 1 && settingRows.every((row) => row === cells[0]?.row);
        if ([...cells, ...beside].every(isEmpty) && !isSettingsRow) yield* shifted;
      }
    }

    if (columns) {
      const isUsed = ({ column }: CellPosition): boolean =>
        column === columns.from || column === columns.to;
      const row = (filledCells(this.grid).findLast(isUsed)?.row ?? 0) + 1;
      yield [
        { row, column: columns.from, value: jump[0] },
        { row, column: columns.to, value: jump[1] },
      ];
    }
    yield this.newList([HEADINGS, jump]);
    // Under "Snakes", a ladder needs a caption of its own.
    yield this.newList([[isLadder(jump) ? "Ladders" : "Snakes"], HEADINGS, jump]);
  }

  /** Where no list has room, a new one starts under all that is there. */
  private newList(rows: readonly (readonly CellWrite["value"][])[]): CellWrite[] {
    const top = (filledCells(this.grid).at(-1)?.row ?? -2) + 2;
    return rows.flatMap((values, index) =>
      values.map((value, column) => ({ row: top + index, column, value })),
    );
  }

  /** The ways to write a jump in an entry's cells: its ends may be headed Bottom and Top. */
  private spellings(entry: ListedJump, jump: Jump): CellWrite[][] {
    const [from, to] = [parseAddress(entry.from.address), parseAddress(entry.to.address)];
    const isAlike = (other: ListedJump): boolean => isLadder(jumpOf(other)) === isLadder(jump);
    const model = [entry, ...this.reading.entries].find(isAlike);
    const typeCell = ownType(entry);
    const typeModel = model && ownType(model);
    const word = typeModel
      ? cellText(cellAt(this.grid, typeModel))
      : isLadder(jump)
        ? "ladder"
        : "snake";
    const type = typeCell ? [{ ...typeCell, value: word }] : [];
    return [jump, [jump[1], jump[0]] as const].map(([first, second]) => {
      if (entry.from.address !== entry.to.address)
        return [{ ...from, value: first }, { ...to, value: second }, ...type];
      const text = model ? cellText(cellAt(this.grid, parseAddress(model.from.address))) : "0 → 0";
      return [
        {
          ...from,
          value: text.replace(/\p{Nd}+(\P{Nd}+)\p{Nd}+/u, (_, gap) => first + gap + second),
        },
        ...type,
      ];
    });
  }

  private entriesOf(jump: Jump): ListedJump[] {
    return this.reading.entries.filter((entry) => hasJump([jump], jumpOf(entry)));
  }

  private writeFirst(tries: Iterable<readonly CellWrite[]>, expected: readonly Jump[]): boolean {
    const inOrder = [...expected].sort(([a], [b]) => a - b);
    let left = MOST_TRIES;
    for (const writes of tries) {
      const { setup, jumps, ignored } = readTable(withCells(this.grid, writes));
      if (setup && isEqual(jumps, inOrder) && ignored.length <= this.reading.ignored.length) {
        this.write(writes);
        return true;
      }
      if (--left === 0) break;
    }
    return false;
  }
}

function jumpOf({ from, to }: ListedJump): Jump {
  return [from.token?.number ?? 0, to.token?.number ?? 0];
}

/** The cell in a jump's own line that says ladder or snake. */
function ownType({ from, to, claim }: ListedJump): CellPosition | null {
  if (!claim?.cell || claim.cell === from.address) return null;
  const [type, start, end] = [claim.cell, from.address, to.address].map(parseAddress) as [
    CellPosition,
    CellPosition,
    CellPosition,
  ];
  return (start.row === end.row ? type.row === start.row : type.column === start.column)
    ? type
    : null;
}

function cellsOf(entry: ListedJump): CellPosition[] {
  const type = ownType(entry);
  return [...new Set([entry.from.address, entry.to.address])].map(parseAddress).concat(type ?? []);
}
