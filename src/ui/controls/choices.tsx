import type { JSX } from "preact";
import type { Setup } from "../../core/game/setup";
import { say } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { ForYoungPlayers } from "./ForYoungPlayers";
import { Button, Select, Switch } from "./parts";

/** How a game is played, before it or during it. */
export function PlayChoices(
  props: Uses<"preferences"> & { readonly setup: Setup | null },
): JSX.Element {
  return (
    <>
      <div class="row">
        <SpeedSelect {...props} />
        <RollWaySelect {...props} />
      </div>
      <PickingSwitches {...props} />
      <ForYoungPlayers {...props} />
    </>
  );
}

function SpeedSelect({ preferences }: Uses<"preferences">): JSX.Element {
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

export function MuteButton({
  preferences,
  showsName,
}: Uses<"preferences"> & { readonly showsName?: boolean }): JSX.Element {
  const { muted } = preferences.current.value;
  return (
    <Button
      kind={showsName ? "plain" : "quiet"}
      icon={muted ? "muted" : "sound"}
      label={say("mute")}
      shortcut="M"
      pressed={muted}
      onPress={() => preferences.set({ muted: !muted })}
    >
      {showsName && say("mute")}
    </Button>
  );
}

function RollWaySelect({
  preferences,
  setup,
}: Uses<"preferences"> & { readonly setup: Setup | null }): JSX.Element {
  return (
    <Select
      label={say("dice")}
      value={preferences.rollWay(setup)}
      options={[
        ["button", say("buttonWay")],
        ["stop", say("stopWay")],
        ["real", say("realWay")],
      ]}
      onChange={(rollWay) => preferences.set({ rollWay })}
    />
  );
}

/** Shown only where there is a die to pick. */
function PickingSwitches({
  preferences,
  setup,
}: Uses<"preferences"> & { readonly setup: Setup | null }): JSX.Element | null {
  const { easyBots, coach } = preferences.current.value;
  if (setup?.rules.moveBy !== "either") return null;
  return (
    <>
      <Switch
        label={say("easyBots")}
        hint={say("easyBotsHint")}
        checked={easyBots}
        onChange={(on) => preferences.set({ easyBots: on })}
      />
      <Switch
        label={say("coach")}
        hint={say("coachHint")}
        checked={coach}
        onChange={(on) => preferences.set({ coach: on })}
      />
    </>
  );
}
