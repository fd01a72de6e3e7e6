export const NAMESPACE = "urn:updown:store";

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

export function xmlOf({ key, written, text }: Omit<StoredPart, "id">): string {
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
export function parsePart(id: string, xml: string): StoredPart | null {
  const [, attributes = "", body = ""] = /<entry\s([^>]*)>([^<]*)<\/entry>/.exec(xml) ?? [];
  const [, key] = /\bkey="([^"]*)"/.exec(attributes) ?? [];
  const [, written] = /\bwritten="(\d+)"/.exec(attributes) ?? [];
  if (!key || !written) return null;
  return { id, key: unescapeXml(key), written: Number(written), text: unescapeXml(body) };
}
