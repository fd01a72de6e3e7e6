import type { JSX } from "preact";
import type { Theme } from "../../core/game/setup";
import type { Pane } from "../app/pane";
import { Select } from "./parts";

export function SpeedSelect({ pane }: { readonly pane: Pane }): JSX.Element {
  return (
    <Select
      label="Speed"
      value={pane.preferences.current.value.speed}
      options={[
        ["slow", "Slow"],
        ["normal", "Normal"],
        ["fast", "Fast"],
        ["instant", "Instant"],
      ]}
      onChange={(speed) => pane.preferences.set({ speed })}
    />
  );
}

export function RollWaySelect({
  pane,
  theme,
}: {
  readonly pane: Pane;
  readonly theme: Theme;
}): JSX.Element {
  return (
    <Select
      label="Dice"
      value={pane.preferences.rollWay(theme)}
      options={[
        ["button", "One press"],
        ["stop", "Stop the die"],
        ["real", "Real dice"],
      ]}
      onChange={(rollWay) => pane.preferences.set({ rollWay })}
    />
  );
}
