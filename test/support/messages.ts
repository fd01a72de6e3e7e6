import { readFileSync } from "node:fs";
import { parse, serialize } from "@fluent/syntax";

export const ftlOf = (tag: string) => readFileSync(`src/locales/${tag}.ftl`, "utf8");

/** Each message's pattern as it is written, by id. This is the parser that translators' tools use. */
export function patternsOf(tag: string): Record<string, string> {
  const ftl = ftlOf(tag);
  const entries = parse(ftl, {}).body;
  const junk = entries.filter(({ type }) => type === "Junk");
  if (junk.length > 0)
    throw new Error(serialize({ type: "Resource", body: junk }, { withJunk: true }));
  return Object.fromEntries(
    entries
      .filter(({ type }) => type === "Message")
      .map(({ id, value: { span } }) => [id.name, ftl.slice(span.start, span.end).trim()]),
  );
}

export const EN = patternsOf("en");
