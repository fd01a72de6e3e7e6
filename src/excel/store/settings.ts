import type { StoreChanges } from "../../session/save-store";
import type { Context } from "../queue";

/** Queues the read of `workbook.settings`. What it returns may be called once the batch is back. */
export function queueSettings({ workbook }: Context): () => Map<string, string> {
  const settings = workbook.settings.load("items/key,items/value");
  return () => {
    const entries = settings.items.map(({ key, value }) => [key, String(value)] as const);
    return new Map(entries.filter(([, text]) => text !== ""));
  };
}

export function queueSettingChanges({ workbook }: Context, changes: StoreChanges): void {
  for (const [key, text] of changes) {
    if (text === null) workbook.settings.getItemOrNullObject(key).delete();
    else workbook.settings.add(key, text);
  }
}
