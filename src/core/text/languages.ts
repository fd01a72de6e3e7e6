import type { TextDirection } from "./direction";

export interface LanguageEntry {
  /** In its own words. */
  readonly name: string;
  /** For plurals, lists, numbers and dates. */
  readonly locale: string;
  readonly direction: TextDirection;
  /** English has none: it is always there. */
  readonly fetch?: () => Promise<{ default: string }>;
}

export const LANGUAGES = {
  en: { name: "English", locale: "en-GB", direction: "ltr" },
  es: {
    name: "Español",
    locale: "es",
    direction: "ltr",
    fetch: () => import(/* webpackChunkName: "es" */ "../../locales/es.ftl"),
  },
  fr: {
    name: "Français",
    locale: "fr",
    direction: "ltr",
    fetch: () => import(/* webpackChunkName: "fr" */ "../../locales/fr.ftl"),
  },
  hi: {
    name: "हिन्दी",
    locale: "hi",
    direction: "ltr",
    fetch: () => import(/* webpackChunkName: "hi" */ "../../locales/hi.ftl"),
  },
  ar: {
    name: "العربية",
    locale: "ar",
    direction: "rtl",
    fetch: () => import(/* webpackChunkName: "ar" */ "../../locales/ar.ftl"),
  },
} as const satisfies Record<string, LanguageEntry>;

export type LanguageTag = keyof typeof LANGUAGES;

export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as LanguageTag[];

/** The first of these locales, such as "fr-CA", whose language UpDown speaks. Else English. */
export function languageFor(locales: readonly string[]): LanguageTag {
  const wanted = locales.map((locale) => locale.toLowerCase().split("-")[0]);
  return wanted.flatMap((each) => LANGUAGE_TAGS.filter((tag) => tag === each))[0] ?? "en";
}
