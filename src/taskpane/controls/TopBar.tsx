import type { JSX } from "preact";
import type { Pane } from "../app/pane";
import { Button } from "./parts";
import { Wordmark } from "../title/Title";

/** The bar over the two screens that a child uses. */
export function TopBar({ pane }: { readonly pane: Pane }): JSX.Element {
  const { muted } = pane.preferences.current.value;
  return (
    <div class="bar top-bar">
      <Button kind="quiet" icon="menu" shortcut="Escape" onPress={() => pane.go("menu")}>
        Menu
      </Button>
      <h1 tabIndex={-1}>
        <Wordmark />
      </h1>
      <Button
        kind="quiet"
        icon={muted ? "muted" : "sound"}
        label="Mute"
        shortcut="M"
        pressed={muted}
        onPress={() => pane.preferences.set({ muted: !muted })}
      />
    </div>
  );
}
