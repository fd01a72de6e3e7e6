import {
  arrange,
  windowFor,
  type Arrangement,
  type OldBlock,
  type PlacedBlock,
} from "../../core/classroom/arrange";
import { footprint, splitFootprints } from "../../core/classroom/footprint";
import { placesOf } from "../../core/classroom/plain-sheet";
import type { Places, SheetPlan } from "../../core/classroom/plan";
import type { Context } from "../queue";
import type { OwnSheets, SheetRole } from "../own-sheets";
import { rangeOf, readArea, setSizes, writeBlock } from "./blocks";
import { Charts } from "./chart";
import { readLedger, writeLedger, type Ledger } from "./ledger";

export interface Written {
  readonly sheet: Excel.Worksheet;
  /** Whether the user's cells made a block move to the right. */
  readonly displaced: boolean;
}

const NAME_PREFIX = "UpDown_block_";

/**
 * Puts a plan on a sheet of ours in place of the last one, around whatever the user has added.
 * A hidden name follows each block through inserted rows, and the ledger tells our rows within it.
 * The old rows go before either changes and the new rows come after, so a failure at any point
 * leaves every cell of ours accounted for.
 */
export class SheetWriter {
  private readonly charts = new Charts();

  constructor(private readonly sheets: OwnSheets) {}

  /** The chart goes on `chartSheet`, if that is given. */
  async write(
    context: Context,
    role: SheetRole,
    plan: SheetPlan,
    chartSheet?: Excel.Worksheet,
  ): Promise<Written> {
    const { sheet } = await this.sheets.ensure(context, role);
    const names = sheet.names.load("items/name");
    const before = await readLedger(context, role);
    const blockNames = names.items.filter(({ name }) => name.startsWith(NAME_PREFIX));
    const old = await locate(context, blockNames, before);
    const arrangement = arrange(plan, old, await readArea(context, sheet, windowFor(plan, old)));
    const { placed } = arrangement;
    const places = placesOf(new Map(placed.map(({ block, area }) => [block.id, area])));

    clearOld(sheet, arrangement, old);
    for (const each of placed) {
      if (!staysPut(each, old.get(each.block.id))) setSizes(sheet, each);
    }
    for (const { block, area } of placed) {
      const name = NAME_PREFIX + block.id;
      blockNames.find((item) => item.name === name)?.delete();
      sheet.names.add(name, rangeOf(sheet, area)).visible = false;
    }
    const ledger = { ...before, blocks: ledgerBlocks(placed, places) };
    await writeLedger(context, role, ledger);
    for (const each of placed) await writeBlock(context, sheet, each, places);

    const { chart } = plan;
    const order = chart && { plan: chart, dataSheet: sheet, corner: places(chart.block.id) };
    await this.charts.draw(context, chartSheet ?? sheet, order ?? null, ledger.chart, (record) =>
      writeLedger(context, role, { ...ledger, chart: record }),
    );
    return { sheet, displaced: placed.some(({ displaced }) => displaced) };
  }
}

async function locate(
  context: Context,
  names: readonly Excel.NamedItem[],
  ledger: Ledger,
): Promise<Map<string, OldBlock>> {
  const found = names.map((item) => ({
    id: item.name.slice(NAME_PREFIX.length),
    range: item.getRangeOrNullObject().untrack().load("rowIndex,columnIndex,rowCount,columnCount"),
  }));
  await context.sync();

  const old = new Map<string, OldBlock>();
  for (const { id, range } of found) {
    const record = ledger.blocks[id];
    if (!record || range.isNullObject) continue;
    const { rowIndex: row, columnIndex: column, rowCount: rows, columnCount: columns } = range;
    const footprints = splitFootprints(record.footprints);
    old.set(id, { home: record.home, area: { row, column, rows, columns }, footprints });
  }
  return old;
}

/** Sizes and formats are left as they are where a block stays, since some may be the user's. */
function staysPut({ rows, area }: PlacedBlock, before: OldBlock | undefined): boolean {
  return rows[0] === before?.area.row && area.column === before?.area.column;
}

function clearOld(
  sheet: Excel.Worksheet,
  { stale, placed }: Arrangement,
  old: ReadonlyMap<string, OldBlock>,
): void {
  const corners = [...old].flatMap(([id, before]) =>
    placed.some((now) => now.block.id === id && staysPut(now, before)) ? [] : [before.area],
  );
  for (const area of stale) {
    const isVacatedHead = corners.some((at) => at.row === area.row && at.column === area.column);
    if (isVacatedHead) rangeOf(sheet, { ...area, rows: 1 }).clear("Formats");
    rangeOf(sheet, area).clear("Contents");
  }
}

function ledgerBlocks(placed: readonly PlacedBlock[], places: Places): Ledger["blocks"] {
  const entries = placed.map(({ block: { id, home, rows } }) => {
    const footprints = rows.map((row) =>
      footprint(row.map((entry) => (typeof entry === "function" ? entry(places) : entry))),
    );
    return [id, { home, footprints: footprints.join("") }] as const;
  });
  return Object.fromEntries(entries);
}
