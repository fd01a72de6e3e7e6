import { cellAddress } from "../grid";
import type { SheetTokens, Token } from "../tokens";
import { Findings, quote, isUndecoded, undecodedFault } from "../problem";
import { liesAcross, turned } from "./across";
import { sidesOf, type Block } from "./block";
import { entriesOf, type ListedJump, type Listing } from "./entries";
import { findBlocks } from "./find-blocks";
import { findJumpRows } from "./rows";
import { findWordedJumps, hasTrueHeaders } from "./unread";
import { splitWholeJumps, wholeJumpFault } from "./whole-jumps";

export interface Columns {
  readonly from: number;
  readonly to: number;
}

export interface Table {
  readonly entries: ListedJump[];
  /** Where the table is one pair of columns that hold no other numbers, those columns. */
  readonly columns: Columns | null;
  /** The addresses of its squares and headers. */
  readonly cells: ReadonlySet<string>;
  /** The row of its first square or header. What is above that is a title. */
  readonly top: number;
}

/** The sheet, read in one way. */
interface Attempt {
  readonly blocks: readonly Block[];
  readonly entries: ListedJump[];
  readonly findings: Findings;
  /** Whether any row has a number at both ends. */
  readonly hasPairs: boolean;
}

/**
 * Finds the rows that are meant as jumps, among the cells that the settings have not `taken`.
 * Every number ends up in a jump, a headed or evident extra column, a problem or a note.
 */
export function findTable(
  whole: SheetTokens,
  taken: ReadonlySet<Token>,
  findings: Findings,
): Table {
  const sheet = whole.without(taken);
  const isAcross = liesAcross(sheet);
  const inPairs = isAcross
    ? attempt(turned(sheet), (row, column) => cellAddress(column, row))
    : attempt(sheet, cellAddress);
  if (inPairs.entries.length === 0 && isSound(inPairs))
    explainNoJumps(sheet, inPairs, taken.size > 0);
  const inCells = inPairs.hasPairs ? null : attemptWholeJumps(sheet);
  const isEmptyBoard = inPairs.entries.length === 0 && isSound(inPairs);
  const chosen = inCells && (isSound(inCells) || !isEmptyBoard) ? inCells : inPairs;
  const { blocks, entries } = chosen;
  findings.add(chosen.findings);

  const tokens = [
    ...blocks.filter(hasTrueHeaders).flatMap(({ headers }) => headers ?? []),
    ...entries.flatMap(({ from, to }) => [from.token ?? [], to.token ?? []].flat()),
  ];
  const cells = new Set(tokens.map(({ address }) => address));
  const rows = new Set(
    sheet.tokens.filter(({ address }) => cells.has(address)).map(({ row }) => row),
  );
  const [top = 0] = rows;
  for (const { token, text, isPlain } of findWordedJumps(sheet, blocks, entries)) {
    const isTitleOrRemark = !isPlain && (token.row < top || rows.has(token.row));
    if (isTitleOrRemark || cells.has(token.address)) continue;
    findings.ignored.add(token.address);
    if (findings.names(token.address)) continue;
    findings.note(
      [token.address],
      `${quote(text)} is not read as a jump. If it is one, put its two squares in the table.`,
    );
  }
  const columns = chosen === inPairs && !isAcross ? soleColumns(whole, blocks, entries) : null;
  return { entries, columns, cells, top };
}

function attempt(sheet: SheetTokens, addressAt: (row: number, column: number) => string): Attempt {
  const findings = new Findings();
  const blocks = findBlocks(sheet, findings);
  const squareColumns = new Set(blocks.flatMap(({ left, right }) => [left, right]));
  const listings = blocks
    .map((block): Listing => ({
      block,
      rows: findJumpRows(sheet, block, (column) => squareColumns.has(column), findings),
    }))
    .filter(({ rows }) => rows.length > 0);
  const hasPairs = listings.some(({ block: { left, right }, rows }) =>
    rows.some(({ row }) => [left, right].every((at) => sheet.at(row, at)?.number !== undefined)),
  );
  return { blocks, entries: entriesOf(sheet, listings, addressAt, findings), findings, hasPairs };
}

/** A board with no jumps is believed under From and To, or where no number is left unread. */
function explainNoJumps(
  sheet: SheetTokens,
  { blocks, findings }: Attempt,
  hasSettings: boolean,
): void {
  const isHeaded = blocks.some(
    (block) =>
      hasTrueHeaders(block) && block.headers?.some(({ end }) => end === "from" || end === "to"),
  );
  const stray = isHeaded
    ? undefined
    : (sheet.figures[0] ??
      findWordedJumps(sheet, blocks, [])[0]?.token ??
      (hasSettings || blocks.length > 0 ? undefined : sheet.tokens[0]));
  if (!stray) return findings.note([], "The table has no ladders or snakes.");

  const { address, text, value } = stray;
  const fix = "Give each jump a row, with From and To in two cells side by side.";
  const isJumpLike = typeof value === "object" ? value.odd === "date" : /\d[^\d.,]\D*\d/.test(text);
  const why = isJumpLike ? wholeJumpFault(stray) : isUndecoded(text) ? undecodedFault(text) : fix;
  findings.error([address], `No table of jumps was found. ${why}`);
}

function isSound({ findings }: Attempt): boolean {
  return findings.problems.length === 0;
}

/** Null where no cell holds a whole jump, or where such cells are the ends of other jumps. */
function attemptWholeJumps(unsplit: SheetTokens): Attempt | null {
  const split = splitWholeJumps(unsplit);
  if (!split) return null;
  const { sheet, addressAt } = split;
  const inHalves = attempt(sheet, addressAt);
  const { blocks, entries: rows, findings } = inHalves;
  if (
    rows.some(({ from, to }) => from.token && to.token && from.token.address !== to.token.address)
  ) {
    return null;
  }

  const entries = rows.flatMap((row): ListedJump[] => {
    const { address: cell } = row.from;
    const kind = split.kinds.get(cell);
    return split.kinds.has(cell) ? [kind ? { ...row, claim: { kind, cell } } : row] : [];
  });
  // Here a jump that is written in another way is an error, or half a board would pass for all.
  const read = new Set(entries.map(({ from }) => from.address));
  const hasProblems = findings.problems.length > 0;
  const unread = new Set([
    ...rows.flatMap(({ from, to }) => from.token ?? to.token ?? []),
    ...sheet.figures.filter(({ number }) => number === undefined),
    ...findWordedJumps(sheet, blocks, entries).flatMap(({ token, isPlain }) =>
      isPlain ? token : [],
    ),
  ]);
  for (const token of unread) {
    if (!read.has(token.address)) findings.error([token.address], wholeJumpFault(token));
  }
  const missed = [...split.kinds.keys()].some((cell) => !read.has(cell));
  return missed && !hasProblems ? null : { ...inHalves, entries };
}

function soleColumns(
  sheet: SheetTokens,
  blocks: readonly Block[],
  entries: readonly ListedJump[],
): Columns | null {
  const [block] = blocks;
  const { first, second } = block ? sidesOf(block) : {};
  const [from = first, to = second] = [entries[0]?.from.column, entries[0]?.to.column];
  if (from === undefined || to === undefined) return null;
  const numbers = sheet.figures.filter(({ column }) => column === from || column === to);
  const areAllHere = entries.every((entry) => entry.from.column === from && entry.to.column === to);
  return areAllHere && numbers.length === 2 * entries.length ? { from, to } : null;
}
