import type { TextDirection } from "./direction";
import type { Messages } from "./messages";

export interface LanguageEntry {
  /** In its own words. */
  readonly name: string;
  /** For plurals, lists, numbers and dates. */
  readonly locale: string;
  readonly direction: TextDirection;
  /** English has none: it is always there. */
  readonly fetch?: () => Promise<Messages>;
}

export const LANGUAGES = {
  en: { name: "English", locale: "en-GB", direction: "ltr" },
  es: {
    name: "Español",
    locale: "es",
    direction: "ltr",
    fetch: async () => (await import(/* webpackChunkName: "es" */ "./es")).ES,
  },
  fr: {
    name: "Français",
    locale: "fr",
    direction: "ltr",
    fetch: async () => (await import(/* webpackChunkName: "fr" */ "./fr")).FR,
  },
  hi: {
    name: "हिन्दी",
    locale: "hi",
    direction: "ltr",
    fetch: async () => (await import(/* webpackChunkName: "hi" */ "./hi")).HI,
  },
  ar: {
    name: "العربية",
    locale: "ar",
    direction: "rtl",
    fetch: async () => (await import(/* webpackChunkName: "ar" */ "./ar")).AR,
  },
} as const satisfies Record<string, LanguageEntry>;

export type LanguageTag = keyof typeof LANGUAGES;

export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as LanguageTag[];

/** The first of these locales, such as "fr-CA", whose language UpDown speaks. Else English. */
export function languageFor(locales: readonly string[]): LanguageTag {
  const wanted = locales.map((locale) => locale.toLowerCase().split("-")[0]);
  return wanted.flatMap((each) => LANGUAGE_TAGS.filter((tag) => tag === each))[0] ?? "en";
}
