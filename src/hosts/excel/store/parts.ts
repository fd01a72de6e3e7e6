import type { Context } from "../job";

const NAMESPACE = "urn:updown:store";

/** One text in a custom XML part of its own. A part is added or deleted, and never changed. */
export interface StoredPart {
  readonly id: string;
  readonly key: string;
  /** Of several parts with one key, the highest counts: a write may land late, or twice. */
  readonly written: number;
  readonly text: string;
}

const ENTITIES: Readonly<Record<string, string>> = {
  lt: "<",
  gt: ">",
  amp: "&",
  quot: '"',
  apos: "'",
};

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

function xmlOf({ key, written, text }: Omit<StoredPart, "id">): string {
  // XML has no way to write these two. All that we store is JSON, which has.
  const body = escapeXml(text).replace(
    /[\ufffe\uffff]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16)}`,
  );
  return `<entry xmlns="${NAMESPACE}" key="${escapeXml(key)}" written="${written}">${body}</entry>`;
}

function escapeXml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

function unescapeXml(text: string): string {
  return text.replace(/&(#x?)?(\w+);/g, (whole, numeric: string | undefined, name: string) =>
    numeric
      ? String.fromCodePoint(parseInt(name, numeric === "#" ? 10 : 16))
      : (ENTITIES[name] ?? whole),
  );
}

/** Null for a part of some later form, which is then left alone. */
function parsePart(id: string, xml: string): StoredPart | null {
  const [, attributes = "", body = ""] = /<entry\s([^>]*)>([^<]*)<\/entry>/.exec(xml) ?? [];
  const [, key] = /\bkey="([^"]*)"/.exec(attributes) ?? [];
  const [, written] = /\bwritten="(\d+)"/.exec(attributes) ?? [];
  if (!key || !written) return null;
  return { id, key: unescapeXml(key), written: Number(written), text: unescapeXml(body) };
}
