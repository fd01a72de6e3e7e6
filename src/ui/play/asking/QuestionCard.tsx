import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { QuestionView } from "../../../core/game/prompt";
import { plainMaths } from "../../../core/quiz/maths";
import { CHOICE_LETTERS, MAX_QUESTION_LENGTH } from "../../../core/quiz/question";
import { directionOf } from "../../../core/text/direction";
import { isolate, say } from "../../../core/text/say";
import type { Press } from "../../../session/prompt";
import { Maths } from "../../controls/Maths";
import { Button, Field, Form } from "../../controls/parts";
import { QuestionWords } from "./QuestionWords";
import { useCard } from "./use-card";
import "./asking.css";

interface CardProps {
  readonly question: QuestionView;
  readonly onPress: (press: Press) => void;
}

/** An open question, and the ways to answer or judge it. */
export function QuestionCard(props: CardProps): JSX.Element {
  const { choices, way, answer, reply, roll, stake } = props.question;
  const isTyped = way !== "teacher" && choices.length === 0 && answer === null;
  const isRefused = reply?.verdict === "wrong";
  const isJudged = way === "teacher" || (answer !== null && !isRefused);
  const card = useCard(props.question);
  return (
    // Drawn anew at each step, so that the focus moves to that step's first control.
    <section
      key={`${roll} ${way} ${answer === null} ${reply?.verdict}`}
      ref={card}
      class="card stack question"
      aria-label={say("question")}
    >
      <QuestionWords question={props.question} isFirst={!isTyped && answer === null} />
      {stake && <p class="stake">{stake}</p>}
      {choices.length > 0 && <Choices {...props} />}
      {answer !== null && (
        // And here, or a second Enter would dismiss the answer unread.
        <p class="shown-answer" tabIndex={-1} data-first>
          {isRefused && reply.text && (
            <span class="hint">
              {say("answerGiven", { answer: isolate(plainMaths(reply.text)) })}
            </span>
          )}
          <Maths text={say("answerShown", { answer: isolate(answer) })} />
        </p>
      )}
      {reply?.hint && answer === null && (
        <p class="almost" role="alert">
          <bdi>{reply.text}</bdi>
          {say("almost", { hint: reply.hint })}
        </p>
      )}
      {isTyped && <Typing {...props} />}
      {isRefused && (
        <KeyedButton
          kind="primary"
          shortcut="W"
          text={say("carryOn")}
          onPress={() => props.onPress({ on: "judge", right: false })}
        />
      )}
      {isJudged && !isRefused ? (
        <Judging {...props} />
      ) : (
        reply &&
        way !== "pupil" && (
          <KeyedButton
            shortcut="R"
            text={say("countAsRight")}
            onPress={() => props.onPress({ on: "judge", right: true })}
          />
        )
      )}
      <OtherWay {...props} />
    </section>
  );
}

function Choices({ question: { choices, answer, reply }, onPress }: CardProps): JSX.Element {
  const areShort = choices.every(({ length }) => length <= 8);
  const classOf = (choice: string): string | undefined =>
    choice === answer ? "is-right" : choice === reply?.text ? "is-wrong" : undefined;
  return (
    <div class={areShort ? "choices side-by-side" : "choices"}>
      {choices.map((text, at) => (
        <Button
          key={text}
          class={classOf(text)}
          shortcut={CHOICE_LETTERS[at]}
          disabled={answer !== null}
          onPress={() => onPress({ on: "give", text })}
        >
          {CHOICE_LETTERS[at] && <kbd aria-hidden="true">{CHOICE_LETTERS[at]}</kbd>}
          <bdi dir={directionOf(text)}>
            <Maths text={text} />
          </bdi>
        </Button>
      ))}
    </div>
  );
}

function Typing({ onPress }: CardProps): JSX.Element {
  const [text, setText] = useState("");
  return (
    <Form onSubmit={() => text.trim() && onPress({ on: "give", text: text.trim() })}>
      <Field
        first
        label={say("yourAnswer")}
        value={text}
        maxLength={MAX_QUESTION_LENGTH}
        onInput={setText}
      />
      <div class="row">
        <Button onPress={() => onPress({ on: "give", text: "" })}>{say("dontKnow")}</Button>
        <Button kind="primary" submits disabled={!text.trim()}>
          {say("check")}
        </Button>
      </div>
    </Form>
  );
}

function Judging({ question: { hasAnswer, answer }, onPress }: CardProps): JSX.Element {
  return (
    <>
      {hasAnswer && answer === null && (
        <KeyedButton
          shortcut="S"
          text={say("showAnswer")}
          onPress={() => onPress({ on: "show" })}
        />
      )}
      <div class="row judging">
        <KeyedButton
          shortcut="R"
          class="right"
          text={say("right")}
          onPress={() => onPress({ on: "judge", right: true })}
        />
        <KeyedButton
          shortcut="W"
          class="wrong"
          text={say("wrong")}
          onPress={() => onPress({ on: "judge", right: false })}
        />
      </div>
    </>
  );
}

function OtherWay({
  question: { way, hasAnswer, answer, choices },
  onPress,
}: CardProps): JSX.Element | null {
  if (!hasAnswer || answer !== null || way === "pupil") return null;
  const other = way === "teacher" ? "player" : "teacher";
  const forPlayers = choices.length > 0 ? say("playersPick") : say("playersType");
  return (
    <Button kind="quiet" class="other-way" onPress={() => onPress({ on: "way", way: other })}>
      {other === "player" ? forPlayers : say("teacherJudges")}
    </Button>
  );
}

export function KeyedButton(props: {
  readonly shortcut: string;
  readonly text: string;
  readonly kind?: "primary";
  readonly class?: string;
  readonly onPress: () => void;
}): JSX.Element {
  return (
    <Button kind={props.kind} class={props.class} shortcut={props.shortcut} onPress={props.onPress}>
      {props.text}
      <kbd aria-hidden="true">{props.shortcut}</kbd>
    </Button>
  );
}
