import { NAMESPACE, parsePart, xmlOf, type StoredPart } from "../../../core/storage/part";
import type { Context } from "../job";

/** UpDown's custom XML parts, which Ctrl+Z spares and every installation of the add-in sees. */
export class StoredParts {
  private known = new Map<string, StoredPart | null>();

  /** One round trip, and another if there are parts that have not been seen. */
  async read(context: Context): Promise<void> {
    const list = context.workbook.customXmlParts.getByNamespace(NAMESPACE).load("items/id");
    await context.sync();
    const { known } = this;
    const asked = list.items.map((part) => ({
      id: part.id,
      xml: known.has(part.id) ? null : part.getXml(),
    }));
    await context.sync();
    this.known = new Map(
      asked.map(({ id, xml }) => [id, xml ? parsePart(id, xml.value) : (known.get(id) ?? null)]),
    );
  }

  /** As they were last read or written, the oldest first. */
  get all(): StoredPart[] {
    const parts = [...this.known.values()].filter((part) => part !== null);
    return parts.sort((first, second) => first.written - second.written);
  }

  /** Queues the new parts, and then the deletions. Call what it gives once the batch is back. */
  queue(
    { workbook }: Context,
    fresh: readonly Omit<StoredPart, "id">[],
    old: readonly StoredPart[],
  ): () => void {
    const added = fresh.map(
      (part) => [part, workbook.customXmlParts.add(xmlOf(part)).load("id")] as const,
    );
    for (const { id } of old) workbook.customXmlParts.getItemOrNullObject(id).delete();
    return () => {
      for (const [part, { id }] of added) this.known.set(id, { ...part, id });
      for (const { id } of old) this.known.delete(id);
    };
  }
}
