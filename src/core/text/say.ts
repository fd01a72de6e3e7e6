import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { signal } from "@preact/signals-core";
import { fenceOff } from "./direction";
import { EN } from "./en";
import { LANGUAGES, type LanguageEntry, type LanguageTag } from "./languages";
import type { MessageId, Messages } from "./messages";

type Placeholders<Pattern> = Pattern extends `${string}$${infer Name} ${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

/** Exactly the values that a message's pattern names, so that a missing one fails to compile. */
type ValuesFor<Id extends MessageId> = [Placeholders<(typeof EN)[Id]>] extends [never]
  ? []
  : [values: Readonly<Record<Placeholders<(typeof EN)[Id]>, string | number>>];

export interface Language extends LanguageEntry {
  readonly tag: LanguageTag;
  readonly messages: Messages;
  readonly bundle: FluentBundle;
  readonly lists: Readonly<Record<"and" | "or", Intl.ListFormat>>;
}

// The digits are the board's in every language. Square 1600 has no comma, but 100,000 rolls has.
const NUMBERS: Intl.NumberFormatOptions = { numberingSystem: "latn", useGrouping: "min2" };

function makeLanguage(tag: LanguageTag, messages: Messages): Language {
  const { locale } = LANGUAGES[tag];
  // Fluent would fence off every value, with marks that a terminal shows.
  const bundle = new FluentBundle(locale, { useIsolating: false });
  const source = Object.entries(messages).map(([id, pattern]) => `${id} = ${pattern}`);
  bundle.addResource(new FluentResource(source.join("\n")));
  const lists = {
    and: new Intl.ListFormat(locale, { type: "conjunction" }),
    or: new Intl.ListFormat(locale, { type: "disjunction" }),
  };
  return { ...LANGUAGES[tag], tag, messages, bundle, lists };
}

const ENGLISH = makeLanguage("en", EN);

/** What `say` speaks. A view or an effect that says anything follows it. */
export const language = signal(ENGLISH);
let override: Language | null = null;
let wanted: LanguageTag = "en";

/** Changes the language once its file has come. If that fails, it throws and changes nothing. */
export async function changeLanguage(tag: LanguageTag): Promise<void> {
  wanted = tag;
  if (tag === language.peek().tag) return;
  const { fetch }: LanguageEntry = LANGUAGES[tag];
  const loaded = fetch ? makeLanguage(tag, await fetch()) : ENGLISH;
  if (wanted === tag) language.value = loaded;
}

/** For what is stored, and for a player's words amid English ones. `work` must not be async. */
export function inEnglish<Result>(work: () => Result): Result {
  const before = override;
  override = ENGLISH;
  try {
    return work();
  } finally {
    override = before;
  }
}

function spoken(): Language {
  return override ?? language.value;
}

/** A message for a player, with its placeholders filled in. */
export function say<Id extends MessageId>(id: Id, ...[values]: ValuesFor<Id>): string {
  const { bundle, messages, direction } = spoken();
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new SyntaxError(`The message ${id} is not valid Fluent.`);
  const entries = Object.entries<string | number>(values ?? {}).map(([name, value]) => {
    if (typeof value === "number") return [name, new FluentNumber(value, NUMBERS)] as const;
    const isFenced = direction === "rtl" && !messages[id].includes(`$${name} ->`);
    return [name, isFenced ? isolate(value) : value] as const;
  });
  return bundle.formatPattern(pattern, Object.fromEntries(entries));
}

/** "a, b and c". */
export function listWords(
  items: readonly (string | number)[],
  joiner: keyof Language["lists"] = "and",
): string {
  return spoken().lists[joiner].format(items.map(String));
}

/** Whole sentences, one after another, without those that do not apply. */
export function sentences(...each: (string | false)[]): string {
  return each.filter(Boolean).join(" ");
}

/** A user's text, ready to stand in a sentence that may run the other way. */
export function isolate(text: string): string {
  return fenceOff(text, spoken().direction);
}
