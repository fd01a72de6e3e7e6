import type { Context, ExcelQueue } from "../queue";
import { ExcelError } from "../excel-error";

/** Keys with their new text, or null to delete one. Applied in order. */
export type StoreChanges = readonly (readonly [key: string, text: string | null])[];

/** In characters. Microsoft's staff say 2 MB, but trouble is reported from about 1 MB. */
export const STORE_BUDGET = 950_000;

/** The text that UpDown keeps in `workbook.settings`, which travels with the file. */
export class Store {
  constructor(private readonly queue: ExcelQueue) {}

  read(): Promise<Map<string, string>> {
    return this.queue.run(readStore);
  }

  change(changes: StoreChanges): Promise<void> {
    return this.queue.run((context) => changeStore(context, changes));
  }
}

/** Queues the changes. If they would pass the budget it throws the ExcelError "full" instead. */
export async function changeStore(context: Context, changes: StoreChanges): Promise<void> {
  const before = await readStore(context);
  const after = new Map([...before, ...changes]);
  if (size(after) > Math.max(STORE_BUDGET, size(before))) throw new ExcelError("full");
  queueChanges(context, changes);
}

/** Adds the changes to a batch that is being made anyway. */
export function queueChanges({ workbook }: Context, changes: StoreChanges): void {
  for (const [key, text] of changes) {
    // Deleting a key that is gone is an error, so it is first made to exist.
    const setting = workbook.settings.add(key, text ?? "");
    if (text === null) setting.delete();
  }
}

async function readStore(context: Context): Promise<Map<string, string>> {
  const settings = context.workbook.settings.load("items/key,items/value");
  await context.sync();
  const entries = settings.items.map(({ key, value }) => [key, String(value)] as const);
  return new Map(entries.filter(([, text]) => text !== ""));
}

function size(entries: ReadonlyMap<string, string | null>): number {
  return [...entries.values()].reduce((total, text) => total + (text?.length ?? 0), 0);
}
