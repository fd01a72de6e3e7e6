import type { JSX } from "preact";
import type { QuestionView } from "../../../core/game/prompt";
import { plainMaths } from "../../../core/quiz/maths";
import { directionOf } from "../../../core/text/direction";
import { say } from "../../../core/text/say";
import { Maths } from "../../controls/Maths";

/** The focus comes here, not to a button: a child may still be pressing Space. */
export function QuestionWords(props: {
  readonly question: QuestionView;
  readonly isFirst: boolean;
}): JSX.Element {
  const { text, topic } = props.question;
  return (
    <>
      {topic && (
        <p class="hint" dir="auto">
          {topic}
        </p>
      )}
      <h3
        class={sizeOf(plainMaths(text))}
        dir={text ? directionOf(text) : undefined}
        tabIndex={-1}
        data-first={props.isFirst || undefined}
      >
        <Maths text={text || say("ownQuestion")} />
      </h3>
    </>
  );
}

function sizeOf({ length }: string): string {
  if (length > 240) return "long longest";
  return length <= 24 && length > 0 ? "short" : length <= 120 ? "medium" : "long";
}
