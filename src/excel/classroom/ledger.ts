import * as v from "valibot";
import type { Context } from "../queue";
import type { SheetRole } from "../own-sheets";
import { queueSettingChanges } from "../store/settings";

const LEDGER = v.object({
  version: v.literal(1),
  blocks: v.record(
    v.string(),
    v.object({ home: v.object({ row: v.number(), column: v.number() }), footprints: v.string() }),
  ),
  /** Its id is null from just before the chart is added until it is complete. */
  chart: v.nullable(
    v.object({ name: v.string(), id: v.nullable(v.string()), series: v.array(v.string()) }),
  ),
});

/** What we last put on a sheet. Whatever it does not list is the user's. */
export type Ledger = v.InferOutput<typeof LEDGER>;

const STORED = v.fallback(v.pipe(v.string(), v.parseJson(), LEDGER), {
  version: 1,
  blocks: {},
  chart: null,
});

function keyOf({ mark }: SheetRole): string {
  return `UpDown.sheet.${mark}`;
}

/** A ledger that is missing or unreadable lists nothing, so nothing is overwritten. */
export async function readLedger(context: Context, role: SheetRole): Promise<Ledger> {
  const setting = context.workbook.settings.getItemOrNullObject(keyOf(role)).load("value");
  await context.sync();
  return v.parse(STORED, setting.isNullObject ? null : setting.value);
}

export async function writeLedger(
  context: Context,
  role: SheetRole,
  ledger: Ledger,
): Promise<void> {
  queueSettingChanges(context, [[keyOf(role), JSON.stringify(ledger)]]);
}
