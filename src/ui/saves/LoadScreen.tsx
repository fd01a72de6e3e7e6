import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isLocked, type Save } from "../../core/storage/save";
import { say } from "../../core/text/say";
import { deleteSave, namedSaves, nameOfSave } from "../../session/named-saves";
import type { Uses } from "../shell/parts";
import { Button, Screen } from "../controls/parts";
import { describeSave } from "../controls/describe-save";
import "../controls/saves.css";

export type LoadParts = Uses<
  "doc" | "navigation" | "notice" | "store" | "autosave" | "dialogs" | "games"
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
    <Screen title={say("loadTitle")}>
      {saves?.length === 0 && (
        <>
          <p>{say("noSaves", { keptIn: parts.doc.keptIn })}</p>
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
                <span class="hint">{describeSave(save)}</span>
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
