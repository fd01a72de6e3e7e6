import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isolate, listWords } from "../../core/text/english";
import { isLocked, type Save } from "../../core/storage/save";
import type { Pane } from "../app/pane";
import { loadGame } from "../app/games";
import { Button, Screen } from "../controls/parts";
import { deleteSave, nameOfSave, readSaves } from "./named-saves";
import "./saves.css";

export function LoadScreen({ pane }: { readonly pane: Pane }): JSX.Element {
  const [saves, setSaves] = useState<Save[] | null>(null);
  const list = async (): Promise<void> => setSaves(await readSaves(pane));
  useEffect(() => void pane.attempt(list), []);

  return (
    <Screen pane={pane} title="Load a game">
      {saves?.length === 0 && (
        <>
          <p>This workbook has no saved games yet. During a game, choose Save in the menu.</p>
          <Button kind="primary" onPress={() => pane.go("setup")}>
            New game
          </Button>
        </>
      )}
      <ul class="bare-list saves">
        {saves?.map((save) => (
          <li key={save.key}>
            <Button
              icon={isLocked(save) ? "lock" : "play"}
              onPress={() => pane.attempt(() => loadGame(pane, save))}
            >
              <span>
                <bdi>{nameOfSave(save)}</bdi>
                <span class="hint">{describe(save)}</span>
              </span>
            </Button>
            <Button
              kind="quiet"
              icon="bin"
              label={`Delete ${nameOfSave(save)}`}
              onPress={() => pane.attempt(() => deleteSave(pane, save).then(list))}
            />
          </li>
        ))}
      </ul>
    </Screen>
  );
}

function describe({ record }: Save): string {
  if (typeof record === "string") return "Cannot be opened";
  const when = new Date(record.savedAt).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const who =
    "game" in record
      ? listWords(record.game.players.map(({ name }) => isolate(name)))
      : "Needs a password";
  return `${who} · ${when}`;
}
