import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isUnattended, undoRoll, type Game } from "../../core/game/game";
import { tellPositions } from "../../core/game/telling";
import { ZOOM_LIMITS } from "../../core/scene/layout";
import { RollWaySelect, SpeedSelect } from "../controls/choices";
import { Button } from "../controls/parts";
import type { PlayProps } from "./props";

/** The small controls under the log. */
export function Tools({ pane, game }: PlayProps): JSX.Element {
  const { match, preferences } = pane;
  const { zoom } = preferences.current.value;
  const isPaused = match.isPaused.value;
  const [told, setTold] = useState<{ text: string; times: number } | null>(null);
  const tell = (): void => setTold({ text: tellPositions(game), times: (told?.times ?? 0) + 1 });
  const [undone, setUndone] = useState<Game | null>(null);
  const undo = (): Promise<void> => {
    const drawn = match.undo();
    setUndone(match.game.value);
    return drawn;
  };
  return (
    <>
      {isUnattended(game) && !game.over && (
        <Button
          icon={isPaused ? "play" : "pause"}
          shortcut="B"
          onPress={() => (match.isPaused.value = !isPaused)}
        >
          {isPaused ? "Carry on" : "Pause"}
        </Button>
      )}
      <div class="row tools">
        <Button icon="undo" shortcut="U" disabled={!undoRoll(game)} onPress={undo}>
          Undo
        </Button>
        <Button
          icon="smaller"
          shortcut="-"
          disabled={zoom <= ZOOM_LIMITS.min}
          onPress={() => preferences.set({ zoom: zoom - 1 })}
        >
          Smaller
        </Button>
        <Button
          icon="larger"
          shortcut="+"
          disabled={zoom >= ZOOM_LIMITS.max}
          onPress={() => preferences.set({ zoom: zoom + 1 })}
        >
          Larger
        </Button>
        <Button icon="help" shortcut="P" onPress={tell}>
          Positions
        </Button>
      </div>
      <div role="status" class="positions">
        {/* A new element each time, so that the same words are read again. */}
        {told?.text === tellPositions(game) && <p key={told.times}>{told.text}</p>}
      </div>
      {/* A line that leaves the log is not announced. */}
      <p role="status" class="unseen">
        {undone === game && `Taken back. ${tellPositions(game)}`}
      </p>
      <div class="row">
        <SpeedSelect pane={pane} />
        <RollWaySelect pane={pane} theme={game.setup.theme} />
      </div>
    </>
  );
}
