import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tellPositions } from "../../core/game/telling";
import { ZOOM_LIMITS } from "../../core/scene/layout";
import { say } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { MuteButton, PickingSwitches, RollWaySelect, SpeedSelect } from "../controls/choices";
import { lazy } from "../controls/lazy";
import { Button } from "../controls/parts";
import { ForYoungPlayers } from "../controls/ForYoungPlayers";
import type { PlayProps } from "./props";

const TeacherControls = lazy(
  async () => (await import("./TeacherControls")).TeacherControls,
);

/** The controls that a game seldom needs. Closed, they are only hidden, so their keys work. */
export function More({
  host,
  session,
  dialogs,
  drawing,
  preferences,
  game,
  isOpen,
}: PlayProps<"host" | "session" | "dialogs" | "drawing" | "preferences"> & {
  readonly isOpen: boolean;
}): JSX.Element {
  const [told, setTold] = useState<{ text: string; times: number } | null>(null);
  const [showsControls, setShowsControls] = useState(false);
  const tell = (): void => setTold({ text: tellPositions(game), times: (told?.times ?? 0) + 1 });
  return (
    <>
      <div class="stack more" hidden={!isOpen}>
        {!game.over && (
          <details
            open={showsControls}
            onToggle={({ currentTarget }) => setShowsControls(currentTarget.open)}
          >
            <summary>{say("teachersControls")}</summary>
            {showsControls && isOpen && (
              <TeacherControls host={host} session={session} dialogs={dialogs} game={game} />
            )}
          </details>
        )}
        <div class="row" hidden={showsControls && !game.over}>
          <SpeedSelect preferences={preferences} />
          <RollWaySelect preferences={preferences} setup={game.setup} />
        </div>
        <PickingSwitches preferences={preferences} setup={game.setup} />
        {!showsControls && <ForYoungPlayers preferences={preferences} />}
        <div class="row small-tools" hidden={showsControls && !game.over}>
          {host === "excel" && <Zoom drawing={drawing} preferences={preferences} />}
          <Button icon="help" shortcut="P" onPress={tell}>
            {say("positions")}
          </Button>
          <MuteButton preferences={preferences} showsName />
        </div>
      </div>
      <div role="status" class="positions">
        {/* A new element each time, so that the same words are read again. */}
        {told?.text === tellPositions(game) && <p key={told.times}>{told.text}</p>}
      </div>
    </>
  );
}

/** A page needs none: its board fills the window. */
function Zoom({ drawing, preferences }: Uses<"drawing" | "preferences">): JSX.Element {
  const { zoom } = drawing;
  return (
    <>
      <Button
        icon="smaller"
        repeats
        shortcut="-"
        disabled={zoom <= ZOOM_LIMITS.min}
        onPress={() => preferences.set({ zoom: zoom - 1 })}
      >
        {say("smaller")}
      </Button>
      <Button
        icon="larger"
        repeats
        shortcut="+"
        disabled={zoom >= ZOOM_LIMITS.max}
        onPress={() => preferences.set({ zoom: zoom + 1 })}
      >
        {say("larger")}
      </Button>
    </>
  );
}
