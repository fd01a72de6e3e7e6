import { delay } from "es-toolkit";
import { languageFor, type LanguageTag } from "../../core/text/languages";
import { changeLanguage, language } from "../../core/text/say";

/** On the device: in the workbook, it would be forced on whoever opens a copy. */
const CHOICE_KEY = "UpDown.language";
/** After this long the first screen opens in English, and changes when the language comes. */
const PATIENCE_MS = 3000;

let hostsLanguage: LanguageTag = "en";

function withStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(localStorage);
  } catch {
    // Excel on the web may deny a frame its storage.
    return null;
  }
}

/** Takes up the language that was chosen on this device or, without one, the host's. */
export async function startLanguage(hostLocales: readonly string[]): Promise<void> {
  hostsLanguage = languageFor(hostLocales);
  language.subscribe(({ locale, direction }) => {
    Object.assign(document.documentElement, { lang: locale, dir: direction });
  });
  const chosen = withStorage((storage) => storage.getItem(CHOICE_KEY)) ?? "";
  const changing = changeLanguage(languageFor([chosen, hostsLanguage]));
  // If its file cannot be fetched, English stays.
  await Promise.race([changing.catch(() => undefined), delay(PATIENCE_MS)]);
}

/** Whoever chooses the host's own language follows the host again. */
export async function chooseLanguage(tag: LanguageTag): Promise<void> {
  await changeLanguage(tag);
  if (language.peek().tag !== tag) return;
  withStorage((storage) =>
    tag === hostsLanguage ? storage.removeItem(CHOICE_KEY) : storage.setItem(CHOICE_KEY, tag),
  );
}
