import type { JSX } from "preact";
import type { Theme } from "../../core/game/setup";
import { say } from "../../core/text/say";
import type { Uses } from "../app/pane";
import { Select } from "./parts";

export function SpeedSelect({ preferences }: Uses<"preferences">): JSX.Element {
  return (
    <Select
      label={say("speed")}
      value={preferences.current.value.speed}
      options={[
        ["slow", say("slowSpeed")],
        ["normal", say("normalSpeed")],
        ["fast", say("fastSpeed")],
        ["instant", say("instantSpeed")],
      ]}
      onChange={(speed) => preferences.set({ speed })}
    />
  );
}

export function RollWaySelect({
  preferences,
  theme,
}: Uses<"preferences"> & { readonly theme: Theme }): JSX.Element {
  return (
    <Select
      label={say("dice")}
      value={preferences.rollWay(theme)}
      options={[
        ["button", say("buttonWay")],
        ["stop", say("stopWay")],
        ["real", say("realWay")],
      ]}
      onChange={(rollWay) => preferences.set({ rollWay })}
    />
  );
}
