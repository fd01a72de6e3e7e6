import type { JSX } from "preact";
import { UNATTENDED_ROLL_LIMIT } from "../../core/game/game";
import { plural } from "../../core/text/english";
import type { Phase } from "../../session/session";
import { hasFocus } from "../controls/focus";
import { isAnyKey, isOn, useKeys } from "../controls/keys";
import { Button, isSecondClick } from "../controls/parts";
import { CountedOut, CountQuestion } from "./CountQuestion";
import type { PlayProps } from "./props";
import { RealDice } from "./RealDice";

/** The one thing to do next: nearly always the big Roll button. */
export function Action({ pane, game }: PlayProps): JSX.Element {
  const { match, performer } = pane;
  const phase = match.phase.value;
  const question = performer.counting.question.value;
  const usesRealDice =
    pane.preferences.rollWay(game.setup.theme) === "real" && !match.isPaused.value;

  useKeys((event) => {
    const isGo = event.key === " " || event.key === "Enter";
    const isForControl = isOn(event, "button:not(.roll, [aria-disabled]), summary, input");
    if (question || (isGo && isForControl)) return;
    if (isGo) event.preventDefault();
    if (event.repeat || !isAnyKey(event)) return;
    if (match.phase.value === "moving") match.skip();
    else if (isGo || match.phase.value === "spinning") void match.roll();
  });

  const press = (event: MouseEvent): void => {
    if (!isSecondClick(event)) void match.roll();
  };

  if (phase === "exhausted") {
    const rolls = plural(UNATTENDED_ROLL_LIMIT, "roll");
    return (
      <p class="warning" role="alert">
        Nobody has finished after {rolls}, so the BOTs have stopped.
      </p>
    );
  }
  return (
    <div class="action">
      {question ? (
        <CountQuestion pane={pane} question={question} />
      ) : usesRealDice && phase !== "spinning" ? (
        <RealDice pane={pane} game={game} />
      ) : (
        <Button
          first
          kind="primary"
          class="big roll"
          disabled={phase !== "spinning" && !match.canRoll.value}
          onPress={press}
        >
          {phase === "spinning" ? "Stop!" : "Roll"}
        </Button>
      )}
      <p class={hasFocus.value ? "hint key-hint" : "hint key-hint keys-off"}>
        {hasFocus.value
          ? keyHint(question ? "asking" : phase, usesRealDice)
          : "Keys are off. Click here to use them."}
      </p>
      <CountedOut pane={pane} />
    </div>
  );
}

function keyHint(phase: Phase | "asking", usesRealDice: boolean): string {
  if (phase === "asking") return "Type the number, then press Enter";
  if (phase === "spinning") return "Press any key to stop the die";
  if (phase === "moving") return "Space skips to the end of the move";
  return usesRealDice ? "Throw on the table, then pick what came up" : "Or press Space";
}
