import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { EN } from "./en";

export type MessageId = keyof typeof EN;

type Placeholders<Pattern> = Pattern extends `${string}$${infer Name} ${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

/** Exactly the values that a message's pattern names, so that a missing one fails to compile. */
type ValuesFor<Id extends MessageId> = [Placeholders<(typeof EN)[Id]>] extends [never]
  ? []
  : [values: Readonly<Record<Placeholders<(typeof EN)[Id]>, string | number>>];

const LOCALE = "en-GB";
// Square 1600 has no comma, but 100,000 rolls has.
const NUMBERS: Intl.NumberFormatOptions = { useGrouping: "min2" };

// Only right-to-left names are isolated, by `isolate`: a terminal would show the marks.
const bundle = new FluentBundle(LOCALE, { useIsolating: false });
const source = Object.entries(EN).map(([id, pattern]) => `${id} = ${pattern}`);
bundle.addResource(new FluentResource(source.join("\n")));

/** A message for a player, with its placeholders filled in. */
export function say<Id extends MessageId>(id: Id, ...[values]: ValuesFor<Id>): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new SyntaxError(`The message ${id} is not valid Fluent.`);
  const entries = Object.entries<string | number>(values ?? {}).map(
    ([name, value]) =>
      [name, typeof value === "number" ? new FluentNumber(value, NUMBERS) : value] as const,
  );
  return bundle.formatPattern(pattern, Object.fromEntries(entries));
}

const LISTS = {
  and: new Intl.ListFormat(LOCALE, { type: "conjunction" }),
  or: new Intl.ListFormat(LOCALE, { type: "disjunction" }),
};

/** "a, b and c". */
export function listWords(
  items: readonly (string | number)[],
  joiner: keyof typeof LISTS = "and",
): string {
  return LISTS[joiner].format(items.map(String));
}

/** Whole sentences, one after another, without those that do not apply. */
export function sentences(...each: (string | false)[]): string {
  return each.filter(Boolean).join(" ");
}

/**
 * Fences off right-to-left text, which would otherwise reorder the numbers around it. The
 * left-to-right mark is for a text box that takes its direction from its first letter.
 */
export function isolate(name: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name)
    ? `\u200e\u2068${name}\u2069`
    : name;
}
