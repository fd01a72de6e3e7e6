import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { UNATTENDED_ROLL_LIMIT } from "../../../core/game/game";
import { say } from "../../../core/text/say";
import { PickCard } from "../../../ui/play/asking/PickCard";
import { QuestionCard } from "../../../ui/play/asking/QuestionCard";
import type { Prompt } from "../to-screen";
import { isSecondClick } from "../../../ui/controls/clicks";
import { focusScreen } from "../../../ui/controls/focus";
import { isAnyKey, isOn, useKeys } from "../../../ui/controls/keys";
import { Button } from "../../../ui/controls/parts";
import { CountQuestion } from "../../../ui/play/CountQuestion";
import { RealDice } from "../../../ui/play/RealDice";
import { ThrownDice } from "../../../ui/play/thrown-dice";
import type { Receiver } from "./receiver";

/** The one thing to do next: nearly always the big Roll button. */
export function PromptView({
  receiver,
  prompt,
}: {
  receiver: Receiver;
  prompt: Prompt;
}): JSX.Element {
  const [thrown] = useState(() => new ThrownDice());
  const { kind } = prompt;

  useKeys((event) => {
    const isGo = event.key === " " || event.key === "Enter";
    if (isGo && isOn(event, "button:not(.roll, [aria-disabled])")) return;
    if (isGo) event.preventDefault();
    if (event.repeat || !isAnyKey(event)) return;
    if (kind === "faces" && thrown.type(event, prompt, prompt.canRoll && !receiver.isWaiting.value))
      return focusScreen();
    if (kind === "moving" || (kind === "faces" && !prompt.canRoll)) receiver.press({ on: "skip" });
    else if (kind === "stop" || (kind === "roll" && isGo)) receiver.press({ on: "roll" });
  });

  switch (kind) {
    case "roll":
    case "stop":
    case "moving":
    case "bots":
    case "no-game":
      return (
        <Button
          first
          repeats
          kind="primary"
          class="big roll"
          disabled={kind !== "roll" && kind !== "stop"}
          onPress={(event) => isSecondClick(event) || receiver.press({ on: "roll" })}
        >
          {kind === "stop" ? say("stop") : say("roll")}
        </Button>
      );
    case "faces":
      return (
        <RealDice
          {...prompt}
          canRoll={prompt.canRoll && !receiver.isWaiting.value}
          thrown={thrown}
          onThrow={(faces) => receiver.press({ on: "faces", faces: [...faces] })}
        />
      );
    case "count":
      return (
        <CountQuestion
          question={prompt}
          onAnswer={(square) => receiver.press({ on: "count", square })}
        />
      );
    case "pick":
      return <PickCard {...prompt} onPick={(face) => receiver.press({ on: "pick", face })} />;
    case "question":
      return (
        <QuestionCard
          question={prompt.question}
          onAct={(act) => receiver.press({ on: "question", act })}
        />
      );
    case "over":
      return (
        // The focus comes here, not to a button: a child may still be pressing Space.
        <div class="stack after-game" tabIndex={-1} data-first>
          <Button kind="primary" class="big" onPress={() => receiver.press({ on: "rematch" })}>
            {say("rematch")}
          </Button>
          {prompt.nextPlace && (
            <Button onPress={() => receiver.press({ on: "play-on" })}>
              {say("playOn", { place: prompt.nextPlace })}
            </Button>
          )}
        </div>
      );
    case "exhausted":
      return (
        <p class="warning" role="alert">
          {say("botsStopped", { rolls: UNATTENDED_ROLL_LIMIT })}
        </p>
      );
    case "away":
      return (
        <div class="card stack">
          <p>{say("bigScreenAway")}</p>
          <Button first kind="primary" onPress={() => receiver.press({ on: "game" })}>
            {say("carryOn")}
          </Button>
        </div>
      );
  }
}
