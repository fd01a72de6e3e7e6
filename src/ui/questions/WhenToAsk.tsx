import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Jump } from "../../core/game/board";
import type { Question } from "../../core/quiz/question";
import { ASK_WAYS } from "../../core/game/rules";
import { findClashes } from "../../core/table/check-settings";
import { squaresToAskOn } from "../../core/table/picking";
import { quote } from "../../core/table/problem";
import { parseSetting, SETTINGS, showSetting, type Settings } from "../../core/table/settings";
import { say } from "../../core/text/say";
import type { AskChange } from "../../session/edit-document";
import { Field, Select } from "../controls/parts";

interface WhenToAskProps {
  readonly settings: Settings;
  readonly jumps: readonly Jump[];
  readonly questions: readonly Question[];
  readonly onChange: (change: AskChange) => void;
}

const WAYS = [...ASK_WAYS, "squares"] as const;

/** The settings Ask on and Right answers. */
export function WhenToAsk(props: WhenToAskProps): JSX.Element {
  const { settings, questions, onChange } = props;
  const way = typeof settings.ask === "string" ? settings.ask : "squares";
  return (
    <>
      <Select
        label={say("askOn")}
        hint={say("askWayHint", { way })}
        value={way}
        options={WAYS.map((each) => [each, say("askWay", { way: each })])}
        onChange={(chosen) =>
          onChange({ ask: chosen === "squares" ? squaresToAskOn(settings, questions) : chosen })
        }
      />
      {way === "squares" && <TypedSetting {...props} name="ask" label={say("squares")} />}
      {way !== "never" && (
        <TypedSetting
          {...props}
          name="right"
          label={say("rightAnswers")}
          hint={say("rightAnswersHint")}
        />
      )}
    </>
  );
}

function TypedSetting(
  props: WhenToAskProps & {
    readonly name: "ask" | "right";
    readonly label: string;
    readonly hint?: string;
  },
): JSX.Element {
  const { name, settings, jumps } = props;
  const shown = String(showSetting(name, settings));
  const [text, setText] = useState(shown);
  const [error, setError] = useState<string | null>(null);
  useLayoutEffect(() => setText(shown), [shown]);

  const commit = (typed: string): void => {
    const value = parseSetting(name, typed);
    const change = { [name]: value };
    const fault =
      value === undefined
        ? `It cannot be ${typed.trim() ? quote(typed) : "empty"}. Type ${SETTINGS[name].expects}.`
        : findClashes({ ...settings, ...change }, jumps).find(({ keys }) => keys.includes(name))
            ?.message;
    setError(fault ? `Not changed. ${fault}` : null);
    if (!fault) props.onChange(change);
  };
  return (
    <Field
      label={props.label}
      hint={props.hint}
      error={error}
      errorLang="en"
      value={text}
      onInput={setText}
      onCommit={commit}
    />
  );
}
