import { FluentBundle, FluentNumber, FluentResource, type Message } from "@fluent/bundle";
import { signal } from "@preact/signals-core";
import english from "../../locales/en.ftl";
import type { MessageValues } from "../../locales/ids";
import { isolateIn } from "./direction";
import { LANGUAGES, type LanguageEntry, type LanguageTag } from "./languages";

interface Language extends LanguageEntry {
  readonly tag: LanguageTag;
  readonly messages: FluentBundle;
  readonly lists: Readonly<Record<"and" | "or", Intl.ListFormat>>;
}

/** Exactly the values that a message names, so that a missing one fails to compile. */
type ValuesFor<Names extends string> = [Names] extends [never]
  ? []
  : [values: Readonly<Record<Names, string | number>>];

/** Its message is in the player's language. Any other error's is English. */
export class TranslatedError extends Error {}

// The digits are the board's in every language. Square 1600 has no comma, but 100,000 rolls has.
const NUMBERS: Intl.NumberFormatOptions = { numberingSystem: "latn", useGrouping: "min2" };

const ENGLISH = makeLanguage("en", english);

/** What `say` speaks. A view or an effect that says anything follows it. */
export const language = signal(ENGLISH);
let override: Language | null = null;
let wanted: LanguageTag = "en";

function makeLanguage(tag: LanguageTag, ftl: string): Language {
  const { locale } = LANGUAGES[tag];
  // Fluent would isolate every value, with marks that a terminal shows.
  const messages = new FluentBundle(locale, { useIsolating: false });
  messages.addResource(new FluentResource(ftl));
  const lists = {
    and: new Intl.ListFormat(locale, { type: "conjunction" }),
    or: new Intl.ListFormat(locale, { type: "disjunction" }),
  };
  return { ...LANGUAGES[tag], tag, messages, lists };
}

function spoken(): Language {
  return override ?? language.value;
}

/** A message for a player, in their language or, if that lacks it, in English. */
export function say<Id extends keyof MessageValues>(
  id: Id,
  ...[values]: ValuesFor<MessageValues[Id]>
): string {
  const { messages, direction } = spoken().messages.hasMessage(id) ? spoken() : ENGLISH;
  const pattern = messages.getMessage(id)?.value;
  if (!pattern) throw new SyntaxError(`The message ${id} is not valid Fluent.`);
  const entries = Object.entries<string | number>(values ?? {}).map(([name, value]) => {
    if (typeof value === "number") return [name, new FluentNumber(value, NUMBERS)] as const;
    const isIsolated = direction === "rtl" && !choosesBy(pattern, name);
    return [name, isIsolated ? isolate(value) : value] as const;
  });
  return messages.formatPattern(pattern, Object.fromEntries(entries));
}

function choosesBy(pattern: Message["value"], name: string): boolean {
  return (Array.isArray(pattern) ? pattern : []).some(
    (part) =>
      typeof part !== "string" &&
      part.type === "select" &&
      ((part.selector.type === "var" && part.selector.name === name) ||
        part.variants.some(({ value }) => choosesBy(value, name))),
  );
}

/** Changes the language once its file has come. If that fails, it throws and changes nothing. */
export async function changeLanguage(tag: LanguageTag): Promise<void> {
  wanted = tag;
  if (tag === language.peek().tag) return;
  const { fetch }: LanguageEntry = LANGUAGES[tag];
  const loaded = fetch ? makeLanguage(tag, (await fetch()).default) : ENGLISH;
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
  return isolateIn(text, spoken().direction);
}
