import type { JSX } from "preact";
import { say } from "../../core/text/say";
import type { Uses } from "../app/pane";
import { Button } from "./parts";
import { Wordmark } from "./Wordmark";

/** The bar over the two screens that a child uses. */
export function TopBar({
  navigation,
  preferences,
}: Uses<"navigation" | "preferences">): JSX.Element {
  const { muted } = preferences.current.value;
  return (
    <div class="bar top-bar">
      <Button kind="quiet" icon="menu" shortcut="Escape" onPress={() => navigation.go("menu")}>
        {say("menu")}
      </Button>
      <h1 tabIndex={-1}>
        <Wordmark />
      </h1>
      <Button
        kind="quiet"
        icon={muted ? "muted" : "sound"}
        label={say("mute")}
        shortcut="M"
        pressed={muted}
        onPress={() => preferences.set({ muted: !muted })}
      />
    </div>
  );
}
