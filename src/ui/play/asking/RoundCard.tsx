import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { QuestionView } from "../../../core/game/prompt";
import { CHOICE_LETTERS } from "../../../core/quiz/question";
import { directionOf } from "../../../core/text/direction";
import { isolate, say } from "../../../core/text/say";
import type { Press, RoundPrompt } from "../../../session/prompt";
import { Maths } from "../../controls/Maths";
import { Button } from "../../controls/parts";
import { KeyedButton } from "./QuestionCard";
import { QuestionWords } from "./QuestionWords";
import { useCard } from "./use-card";

interface RoundProps extends RoundPrompt {
  readonly onPress: (press: Press) => void;
}

/** One question for everyone. The teacher shows the answer, ticks who was right, and rolls for them. */
export function RoundCard(props: RoundProps): JSX.Element {
  const { question, seconds, isPaused, onPress } = props;
  const { roll, answer, hasAnswer } = question;
  const isHidden = hasAnswer && answer === null;
  const card = useCard(props.question);
  return (
    <section
      key={`${roll} ${isHidden}`}
      ref={card}
      class="card stack question round"
      aria-label={say("question")}
    >
      <QuestionWords question={question} isFirst />
      <Options {...question} />
      {answer === null && seconds > 0 && <Countdown seconds={seconds} isPaused={isPaused} />}
      {answer !== null && (
        <p class={question.choices.length > 0 ? "unseen" : "shown-answer"} role="status">
          <Maths text={say("answerShown", { answer: isolate(answer) })} />
        </p>
      )}
      {isHidden ? (
        <KeyedButton
          kind="primary"
          shortcut="S"
          text={say("showAnswer")}
          onPress={() => onPress({ on: "show" })}
        />
      ) : (
        <Ticks {...props} />
      )}
    </section>
  );
}

function Options({ choices, answer }: QuestionView): JSX.Element | null {
  if (choices.length === 0) return null;
  const areShort = choices.every(({ length }) => length <= 8);
  return (
    <ol class={areShort ? "bare-list choices side-by-side" : "bare-list choices"}>
      {choices.map((text, at) => (
        <li class={answer === null ? undefined : text === answer ? "is-right" : "is-out"}>
          <b>{text === answer ? `✓ ${CHOICE_LETTERS[at]}` : CHOICE_LETTERS[at]}</b>{" "}
          <bdi dir={directionOf(text)}>
            <Maths text={text} />
          </bdi>
        </li>
      ))}
    </ol>
  );
}

function Countdown({ seconds, isPaused }: Pick<RoundPrompt, "seconds" | "isPaused">): JSX.Element {
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    const timer = isPaused || left === 0 ? undefined : setTimeout(() => setLeft(left - 1), 1000);
    return () => clearTimeout(timer);
  }, [left, isPaused]);
  return (
    <div class="countdown">
      <b role="status">{left === 0 && say("showYourAnswers")}</b>
      {left > 0 && <progress max={seconds} value={left} aria-hidden="true" />}
      {left > 0 && <b role="timer">{left}</b>}
    </div>
  );
}

function Ticks({ answerers, ticked, onPress }: RoundProps): JSX.Element {
  return (
    <>
      <div class="ticks" role="group" aria-label={say("whoWasRight")}>
        <p>{say("whoWasRight")}</p>
        {answerers.map(({ seat, name }) => (
          <Button
            key={seat}
            shortcut={String(seat + 1)}
            pressed={ticked.includes(seat)}
            onPress={() => onPress({ on: "tick", seat })}
          >
            <kbd aria-hidden="true">{ticked.includes(seat) ? "✓" : seat + 1}</kbd>
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
      <KeyedButton
        kind={ticked.length > 0 ? "primary" : undefined}
        shortcut="R"
        text={say(ticked.length > 0 ? "roll" : "nobody")}
        onPress={() => onPress({ on: "ticked" })}
      />
    </>
  );
}
