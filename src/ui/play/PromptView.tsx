import type { JSX, ComponentChildren } from "preact";
import { UNATTENDED_ROLL_LIMIT } from "../../core/game/game";
import { say } from "../../core/text/say";
import type { Press, Prompt } from "../../session/prompt";
import { isSecondClick } from "../controls/clicks";
import { focusScreen } from "../controls/focus";
import { isAnyKey, isOn, useKeys } from "../controls/keys";
import { Button } from "../controls/parts";
import { PickCard } from "./asking/PickCard";
import { QuestionCard } from "./asking/QuestionCard";
import { RoundCard } from "./asking/RoundCard";
import { CountQuestion } from "./CountQuestion";
import { RealDice } from "./RealDice";
import type { ThrownDice } from "./thrown-dice";

export interface PromptProps {
  readonly prompt: Prompt;
  readonly thrown: ThrownDice;
  readonly onPress: (press: Press) => unknown;
  /** Shown large, as a second way to roll. */
  readonly dice?: ComponentChildren;
}

/** Whether the prompt is the Roll button, ready or not. */
export function hasRollButton({ kind }: Prompt): boolean {
  return ["roll", "stop", "moving", "bots"].includes(kind);
}

/** The one thing to do next, with its keys: nearly always the big Roll button. */
export function PromptView({ prompt, thrown, dice, onPress }: PromptProps): JSX.Element {
  const { kind } = prompt;

  useKeys((event) => {
    const isGo = event.key === " " || event.key === "Enter";
    const isForControl = isOn(
      event,
      "button:not(.roll, .large-dice, [aria-disabled]), summary, input",
    );
    if (kind === "count" || (isGo && isForControl)) return;
    if (isGo) event.preventDefault();
    if (event.repeat || !isAnyKey(event)) return;
    // So that Enter ends the number, whatever had the focus.
    if (kind === "faces" && thrown.type(event, prompt, prompt.canRoll)) return focusScreen();
    if (kind === "moving" || (kind === "faces" && !prompt.canRoll)) onPress({ on: "skip" });
    else if (kind === "stop" || (kind === "roll" && isGo)) onPress({ on: "roll" });
  });

  switch (kind) {
    case "roll":
    case "stop":
    case "moving":
    case "bots": {
      const rolls = {
        repeats: true,
        disabled: kind !== "roll" && kind !== "stop",
        onPress: (event: MouseEvent) => void (isSecondClick(event) || onPress({ on: "roll" })),
      };
      return (
        <div class="throw">
          <Button {...rolls} kind="quiet" class="large-dice" label={say("throwDice")} skipsTab>
            {dice}
          </Button>
          <Button {...rolls} first kind="primary" class="big roll">
            {kind === "stop" ? say("stop") : say("roll")}
          </Button>
        </div>
      );
    }
    case "faces":
      return (
        <RealDice
          {...prompt}
          thrown={thrown}
          onThrow={(faces) => onPress({ on: "faces", faces })}
        />
      );
    case "count":
      return (
        <CountQuestion question={prompt} onAnswer={(square) => onPress({ on: "count", square })} />
      );
    case "pick":
      return <PickCard {...prompt} onPick={(face) => void onPress({ on: "pick", face })} />;
    case "question":
      return <QuestionCard question={prompt.question} onPress={(press) => void onPress(press)} />;
    case "round":
      return <RoundCard {...prompt} onPress={(press) => void onPress(press)} />;
    case "over":
      return (
        // The focus comes here, not to a button: a child may still be pressing Space.
        <div class="stack after-game" tabIndex={-1} data-first>
          <AfterGame {...prompt} onPress={onPress} />
        </div>
      );
    case "exhausted":
      return (
        <p class="warning" role="alert">
          {say("botsStopped", { rolls: UNATTENDED_ROLL_LIMIT })}
        </p>
      );
  }
}

export function AfterGame({
  nextPlace,
  onPress,
}: Pick<PromptProps, "onPress"> & { readonly nextPlace: number | null }): JSX.Element {
  return (
    <>
      <Button kind="primary" class="big" onPress={() => onPress({ on: "rematch" })}>
        {say("rematch")}
      </Button>
      {nextPlace && (
        <Button onPress={() => onPress({ on: "play-on" })}>
          {say("playOn", { place: nextPlace })}
        </Button>
      )}
    </>
  );
}
