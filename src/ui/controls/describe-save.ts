import { shownName } from "../../core/game/players";
import type { Save } from "../../core/storage/save";
import { isolate, language, listWords, say } from "../../core/text/say";

/** Who played, and when. */
export function describeSave({ record }: Save): string {
  if (typeof record === "string") return say("unreadableSave");
  const time = describeTime(record.savedAt);
  if (!("game" in record)) return say("lockedSaveDetails", { time });
  const names = listWords(record.game.players.map(({ name }) => isolate(shownName(name))));
  return say("saveDetails", { names, time });
}

export function describeTime(time: string): string {
  return new Date(time).toLocaleString(ownLocale(), {
    numberingSystem: "latn",
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/** The browser's variety of the language, which knows whether the day or the month comes first. */
function ownLocale(): string {
  const { tag, locale } = language.value;
  return navigator.languages.find((each) => each.split("-")[0] === tag) ?? locale;
}
