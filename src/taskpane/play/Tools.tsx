import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isUnattended, undoRoll, type Game } from "../../core/game/game";
import { tellPositions } from "../../core/game/telling";
import { ZOOM_LIMITS } from "../../core/scene/layout";
import { say, sentences } from "../../core/text/say";
import { RollWaySelect, SpeedSelect } from "../controls/choices";
import { Button } from "../controls/parts";
import type { PlayProps } from "./props";

/** The small controls under the log. */
export function Tools({
  session,
  preferences,
  game,
}: PlayProps<"session" | "preferences">): JSX.Element {
  const { zoom } = preferences.current.value;
  const isPaused = session.isPaused.value;
  const [told, setTold] = useState<{ text: string; times: number } | null>(null);
  const tell = (): void => setTold({ text: tellPositions(game), times: (told?.times ?? 0) + 1 });
  const [undone, setUndone] = useState<Game | null>(null);
  const undo = (): Promise<void> => {
    const drawn = session.undo();
    setUndone(session.game.value);
    return drawn;
  };
  return (
    <>
      {isUnattended(game) && !game.over && (
        <Button
          icon={isPaused ? "play" : "pause"}
          shortcut="B"
          onPress={() => (session.isPaused.value = !isPaused)}
        >
          {isPaused ? say("carryOn") : say("pause")}
        </Button>
      )}
      <div class="row tools">
        <Button icon="undo" shortcut="U" disabled={!undoRoll(game)} onPress={undo}>
          {say("undo")}
        </Button>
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
        <Button icon="help" shortcut="P" onPress={tell}>
          {say("positions")}
        </Button>
      </div>
      <div role="status" class="positions">
        {/* A new element each time, so that the same words are read again. */}
        {told?.text === tellPositions(game) && <p key={told.times}>{told.text}</p>}
      </div>
      {/* A line that leaves the log is not announced. */}
      <p role="status" class="unseen">
        {undone === game && sentences(say("takenBack"), tellPositions(game))}
      </p>
      <div class="row">
        <SpeedSelect preferences={preferences} />
        <RollWaySelect preferences={preferences} theme={game.setup.theme} />
      </div>
    </>
  );
}
