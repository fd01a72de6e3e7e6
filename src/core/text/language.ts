import { FluentBundle, FluentResource } from "@fluent/bundle";
import { signal } from "@preact/signals-core";
import { fenceOff } from "./direction";
import { LANGUAGES, type LanguageEntry, type LanguageTag } from "./languages";

export type Patterns = Readonly<Record<string, string>>;

export interface Phrasebook {
  readonly patterns: Patterns;
  readonly bundle: FluentBundle;
}

export function makePhrasebook(locale: string, patterns: Patterns): Phrasebook {
  // Fluent would fence off every value, with marks that a terminal shows.
  const bundle = new FluentBundle(locale, { useIsolating: false });
  const source = Object.entries(patterns).map(([id, pattern]) => `${id} = ${pattern}`);
  bundle.addResource(new FluentResource(source.join("\n")));
  return { patterns, bundle };
}

export interface Language extends LanguageEntry {
  readonly tag: LanguageTag;
  /** Null for English, which comes with `say`. */
  readonly translation: Phrasebook | null;
  readonly lists: Readonly<Record<"and" | "or", Intl.ListFormat>>;
}

function makeLanguage(tag: LanguageTag, patterns?: Patterns): Language {
  const { locale } = LANGUAGES[tag];
  const lists = {
    and: new Intl.ListFormat(locale, { type: "conjunction" }),
    or: new Intl.ListFormat(locale, { type: "disjunction" }),
  };
  const translation = patterns ? makePhrasebook(locale, patterns) : null;
  return { ...LANGUAGES[tag], tag, translation, lists };
}

const ENGLISH = makeLanguage("en");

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

export function spoken(): Language {
  return override ?? language.value;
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
