import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say, sentences } from "../../../core/text/say";
import { Button, Screen } from "../../../ui/controls/parts";
import { removeDrawing } from "../parts";
import type { UsesPane } from "../parts";

type ExitParts = UsesPane<"navigation" | "notice" | "games" | "store" | "drawing" | "view">;

export function ExitScreen(parts: ExitParts): JSX.Element {
  const { navigation, notice } = parts;
  const [isRemoved, setRemoved] = useState(false);
  const remove = async (): Promise<void> => {
    await removeDrawing(parts);
    setRemoved(true);
  };
  return (
    <Screen title={say("exitTitle")}>
      {parts.store.autosaveState.value === "stored" ? (
        <p>{sentences(say("playStopped"), parts.games.hasUnfinished.value && say("gameKept"))}</p>
      ) : (
        <p class="warning">{say("gameNotKept")}</p>
      )}
      <div class="card stack">
        <p role="status">{say(isRemoved ? "removed" : "askRemove")}</p>
        {!isRemoved && (
          <Button icon="bin" onPress={() => notice.attempt(remove)}>
            {say("remove")}
          </Button>
        )}
      </div>
      <Button first kind="primary" onPress={() => navigation.go("menu")}>
        {say("backToMenu")}
      </Button>
    </Screen>
  );
}
