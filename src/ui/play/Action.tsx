import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isUnattended, UNATTENDED_ROLL_LIMIT } from "../../core/game/game";
import { say } from "../../core/text/say";
import type { Phase } from "../../session/showing";
import { isSecondClick } from "../controls/clicks";
import { focusScreen, hasFocus } from "../controls/focus";
import { isAnyKey, isOn, useKeys } from "../controls/keys";
import { lazy } from "../controls/lazy";
import { Button } from "../controls/parts";
import { CountedOut, CountQuestion } from "./CountQuestion";
import { PaneCountBoard } from "../../hosts/excel/screens/PaneCountBoard";
import type { PlayProps } from "./props";
import { RealDice } from "./RealDice";
import type { ThrownDice } from "./thrown-dice";

const OpenThrow = lazy<PlayProps<"host" | "session" | "preferences">>(
  async () => (await import("./asking/OpenThrow")).OpenThrow,
);
const Coach = lazy<PlayProps<never>>(async () => (await import("./asking/OpenThrow")).Coach);

/** The one thing to do next: nearly always the big Roll button. */
export function Action({
  host,
  session,
  animator,
  drawing,
  preferences,
  game,
  thrown,
}: PlayProps<"host" | "session" | "animator" | "drawing" | "preferences"> & {
  readonly thrown: ThrownDice;
}): JSX.Element {
  const phase = session.phase.value;
  const question = animator.counting.question.value;
  const usesRealDice = preferences.rollWay(game.setup) === "real" && !isUnattended(game);

  const { ask, moveBy } = game.setup.rules;
  const isOpen = phase === "picking" || phase === "asking";
  useEffect(() => {
    if (ask !== "never" || moveBy === "either") void OpenThrow.preload();
  }, [ask, moveBy]);

  useKeys((event) => {
    const isGo = event.key === " " || event.key === "Enter";
    const isForControl = isOn(event, "button:not(.roll, [aria-disabled]), summary, input");
    if (question || (isGo && isForControl)) return;
    if (isGo) event.preventDefault();
    if (isOpen || event.repeat || !isAnyKey(event)) return;
    // So that Enter ends the number, whatever had the focus.
    if (usesRealDice && thrown.type(event, game.setup.rules, session.canRoll.value))
      return focusScreen();
    if (session.phase.value === "moving") session.skip();
    else if (isGo || session.phase.value === "spinning") void session.roll();
  });

  const press = (event: MouseEvent): void => {
    if (!isSecondClick(event)) void session.roll();
  };

  if (phase === "exhausted") {
    return (
      <p class="warning" role="alert">
        {say("botsStopped", { rolls: UNATTENDED_ROLL_LIMIT })}
      </p>
    );
  }
  if (isOpen)
    return <OpenThrow host={host} session={session} preferences={preferences} game={game} />;
  return (
    <div class="action">
      {question && host === "excel" && (
        <PaneCountBoard drawing={drawing} animator={animator} game={game} question={question} />
      )}
      {question ? (
        <CountQuestion
          question={question}
          onAnswer={(square) => animator.counting.answer(square)}
        />
      ) : usesRealDice && phase !== "spinning" ? (
        <RealDice
          {...game.setup.rules}
          canRoll={session.canRoll.value}
          thrown={thrown}
          onThrow={(faces) => void session.enter(faces)}
        />
      ) : (
        <Button
          first
          repeats
          kind="primary"
          class="big roll"
          disabled={phase !== "spinning" && !session.canRoll.value}
          onPress={press}
        >
          {phase === "spinning" ? say("stop") : say("roll")}
        </Button>
      )}
      <p class={hasFocus.value ? "hint key-hint" : "hint key-hint keys-off"}>
        {hasFocus.value ? keyHint(question ? "asking" : phase, usesRealDice) : say("keysOff")}
      </p>
      <CountedOut
        remark={animator.counting.remark.value}
        squares={animator.counting.counted.value}
      />
      {moveBy === "either" && preferences.current.value.coach && !session.isHeld.value && (
        <Coach game={game} />
      )}
    </div>
  );
}

function keyHint(phase: Phase | "asking", usesRealDice: boolean): string {
  if (phase === "asking") return say("countHint");
  if (phase === "spinning") return say("stopHint");
  if (phase === "moving") return say("skipHint");
  return usesRealDice ? say("realDiceHint") : say("rollHint");
}
