import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isUnattended, type Game } from "../../core/game/game";
import { tellPositions } from "../../core/game/telling";
import { say, sentences } from "../../core/text/say";
import { pause } from "../../session/lesson-clock";
import { focusScreen } from "../controls/focus";
import { Button } from "../controls/parts";
import type { PlayProps } from "../shell/parts";
import type { MoreExtras } from "./More";
import { ReadAgain } from "./voice/ReadAgain";
import { More } from "./More";
import type { ThrownDice } from "./thrown-dice";

/** The foot of the play screen. It grows upwards, so that its buttons stay where they are. */
export function Tools(
  props: PlayProps<"dialogs" | "session" | "animator" | "preferences"> &
    MoreExtras & { readonly thrown: ThrownDice },
): JSX.Element {
  const { session, animator, game, thrown } = props;
  const isPaused = session.isPaused.value;
  const voice = animator.voice.value;
  const [showsMore, setShowsMore] = useState(false);
  const [undone, setUndone] = useState<Game | null>(null);
  // The true game, which has the roll that is still being shown or counted.
  const canUndo = thrown.hasAny.value || session.undoesTo.value !== null;

  // Both hand the focus back, or the Space that is meant to roll would press them again.
  const undo = (): void => {
    focusScreen();
    if (thrown.hasAny.value) return thrown.clear();
    void session.undo();
    setUndone(session.game.value);
  };
  const redo = (): void => {
    focusScreen();
    thrown.clear();
    void session.redo();
  };
  return (
    <div class="foot tools">
      <div class="main-tools">
        <Button kind="quiet" icon="undo" shortcut="U" disabled={!canUndo} onPress={undo}>
          {say("undo")}
        </Button>
        {voice && <ReadAgain onPress={() => voice.repeat()} />}
        <Button
          kind="quiet"
          icon="more"
          class="more-button"
          expanded={showsMore}
          onPress={() => setShowsMore(!showsMore)}
        >
          {say("more")}
        </Button>
      </div>
      {(isUnattended(game) || isPaused) && !game.over && (
        <Button
          icon={isPaused ? "play" : "pause"}
          shortcut="B"
          onPress={() => pause(session, !isPaused)}
        >
          {isPaused ? say("carryOn") : say("pause")}
        </Button>
      )}
      <More {...props} isOpen={showsMore}>
        {session.canRedo.value && (
          <Button icon="redo" shortcut="Y" onPress={redo}>
            {say("redo")}
          </Button>
        )}
      </More>
      {/* A line that leaves the log is not announced. */}
      <p role="status" class="unseen">
        {undone === game && sentences(say("takenBack"), tellPositions(game))}
      </p>
    </div>
  );
}
