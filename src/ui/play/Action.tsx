import type { ComponentChildren, JSX } from "preact";
import { say } from "../../core/text/say";
import { coachingOf } from "../../session/coach";
import type { Prompt } from "../../session/prompt";
import { hasFocus } from "../controls/focus";
import type { PlayProps } from "../shell/parts";
import { CountedOut } from "./CountQuestion";
import { PromptView, type PromptProps } from "./PromptView";

type ActionProps = PlayProps<"session" | "animator" | "preferences"> &
  PromptProps & { readonly children?: ComponentChildren };

/** The prompt, with its key hint and what has been counted or coached. */
export function Action(props: ActionProps): JSX.Element {
  const { session, animator, prompt } = props;
  if (["pick", "question", "round", "exhausted"].includes(prompt.kind))
    return <PromptView {...props} />;
  const coaching = coachingOf(props);
  return (
    <div class="action">
      {props.children}
      <PromptView {...props} />
      <p class={hasFocus.value ? "hint key-hint" : "hint key-hint keys-off"}>
        {hasFocus.value ? keyHint(prompt, session.phase.value === "moving") : say("keysOff")}
      </p>
      <CountedOut
        remark={animator.counting.remark.value}
        squares={animator.counting.counted.value}
      />
      {coaching !== null && (
        <p class="coach" role="status">
          {coaching}
        </p>
      )}
    </div>
  );
}

function keyHint({ kind }: Prompt, isMoving: boolean): string {
  if (kind === "count") return say("countHint");
  if (kind === "stop") return say("stopHint");
  if (isMoving) return say("skipHint");
  return kind === "faces" ? say("realDiceHint") : say("rollHint");
}
