import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { shownName } from "../../core/game/players";
import { isLocked, type Save } from "../../core/storage/save";
import { isolate, language, listWords, say } from "../../core/text/say";
import { deleteSave, namedSaves, nameOfSave } from "../../session/named-saves";
import type { Uses } from "../app/pane";
import { Button, Screen } from "../controls/parts";
import "./saves.css";

export type LoadParts = Uses<
  "host" | "navigation" | "notice" | "store" | "autosave" | "dialogs" | "games"
>;

export function LoadScreen(
  parts: LoadParts & { readonly children?: ComponentChildren },
): JSX.Element {
  const { navigation, notice, games } = parts;
  const [saves, setSaves] = useState<Save[] | null>(null);
  const list = async (): Promise<void> => {
    const entries = await parts.store.read();
    setSaves([...namedSaves(entries), ...parts.autosave.othersIn(entries)]);
  };
  useEffect(() => void notice.attempt(list), []);

  return (
    <Screen onBack={() => navigation.back()} title={say("loadTitle")}>
      {saves?.length === 0 && (
        <>
          <p>{say("noSaves", { host: parts.host })}</p>
          <Button kind="primary" onPress={() => navigation.go("setup")}>
            {say("newGame")}
          </Button>
        </>
      )}
      <ul class="bare-list saves">
        {saves?.map((save) => (
          <li key={save.key}>
            <Button
              icon={isLocked(save) ? "lock" : "play"}
              onPress={() => notice.attempt(() => games.load(save))}
            >
              <span>
                <bdi>{nameOfSave(save)}</bdi>
                <span class="hint">{describe(save)}</span>
              </span>
            </Button>
            <Button
              kind="quiet"
              icon="bin"
              label={say("deleteSave", { name: nameOfSave(save) })}
              onPress={() => notice.attempt(() => deleteSave(parts, save).then(list))}
            />
          </li>
        ))}
      </ul>
      {parts.children}
    </Screen>
  );
}

function describe({ record }: Save): string {
  if (typeof record === "string") return say("unreadableSave");
  const time = new Date(record.savedAt).toLocaleString(ownLocale(), {
    numberingSystem: "latn",
    dateStyle: "medium",
    timeStyle: "short",
  });
  if (!("game" in record)) return say("lockedSaveDetails", { time });
  const names = listWords(record.game.players.map(({ name }) => isolate(shownName(name))));
  return say("saveDetails", { names, time });
}

/** The browser's variety of the language, which knows whether the day or the month comes first. */
function ownLocale(): string {
  const { tag, locale } = language.value;
  return navigator.languages.find((each) => each.split("-")[0] === tag) ?? locale;
}
