import type { JSX } from "preact";
import { LANGUAGE_TAGS, LANGUAGES, languageFor } from "../../core/text/languages";
import { language, say } from "../../core/text/say";
import { chooseLanguage } from "../shell/language-choice";
import type { Uses } from "../shell/parts";
import { Icon } from "./Icon";

/** A globe, which needs no reading. It opens a list of the languages, each in its own words. */
export function LanguageSelect({ notice }: Uses<"notice">): JSX.Element {
  const choose = async (select: HTMLSelectElement): Promise<void> => {
    const tag = languageFor([select.value]);
    await notice.attempt(() =>
      chooseLanguage(tag).catch((error: unknown) => {
        select.value = language.peek().tag;
        throw error;
      }),
    );
  };
  return (
    <span class="button quiet language">
      <Icon name="globe" />
      <select
        aria-label={say("language")}
        title={say("language")}
        value={language.value.tag}
        onChange={({ currentTarget }) => void choose(currentTarget)}
      >
        {LANGUAGE_TAGS.map((tag) => (
          <option key={tag} value={tag} lang={tag}>
            {LANGUAGES[tag].name}
          </option>
        ))}
      </select>
    </span>
  );
}
