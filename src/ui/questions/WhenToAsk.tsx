import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Jump } from "../../core/game/board";
import { ASK_WAYS } from "../../core/game/rules";
import { findClashes } from "../../core/table/check-settings";
import { squaresToAskOn } from "../../core/table/picking";
import { quote } from "../../core/table/problem";
import { parseSetting, SETTINGS, showSetting, type Settings } from "../../core/table/settings";
import { say } from "../../core/text/say";
import type { AskChange } from "../../session/edit-document";
import { saveAsking } from "../../session/edit-document";
import { Field, Select } from "../controls/parts";
import type { Uses } from "../shell/parts";

type AskingParts = Uses<"doc" | "notice" | "preferences">;

interface Asking {
  readonly settings: Settings;
  readonly jumps: readonly Jump[];
  readonly onChange: (change: AskChange) => void;
}

const WAYS = [...ASK_WAYS, "squares"] as const;

/** The document's settings, with what has been chosen here and is still on its way to it. */
function useAsking({ doc, notice, preferences }: AskingParts): Asking | null {
  const [sent, setSent] = useState<readonly AskChange[]>([]);
  const reading = doc.reading.value;
  if (!reading) return null;
  const onChange = (changed: AskChange): void => {
    setSent((all) => [...all, changed]);
    if (changed.ask && preferences.current.peek().isQuizNew) preferences.set({ isQuizNew: false });
    void notice
      .attempt(() => saveAsking(doc, changed))
      .then(() => setSent((all) => all.filter((each) => each !== changed)));
  };
  const settings = sent.reduce<Settings>((all, each) => ({ ...all, ...each }), reading.settings);
  return { settings, jumps: reading.jumps, onChange };
}

/** The setting Ask on. */
export function WhenToAsk(parts: AskingParts): JSX.Element | null {
  const asking = useAsking(parts);
  if (!asking) return null;
  const { settings, onChange } = asking;
  const way = typeof settings.ask === "string" ? settings.ask : "squares";
  return (
    <>
      <Select
        label={say("askOn")}
        hint={say("askWayHint", { way })}
        value={way}
        options={WAYS.map((each) => [each, say("askWay", { way: each })])}
        onChange={(chosen) =>
          onChange({
            ask:
              chosen === "squares" ? squaresToAskOn(settings, parts.doc.questions.value) : chosen,
          })
        }
      />
      {way === "squares" && <TypedSetting {...asking} name="ask" label={say("squares")} />}
    </>
  );
}

export function RightAnswers(parts: AskingParts): JSX.Element | null {
  const asking = useAsking(parts);
  return (
    asking && (
      <TypedSetting
        {...asking}
        name="right"
        label={say("rightAnswers")}
        hint={say("rightAnswersHint")}
      />
    )
  );
}

function TypedSetting(
  props: Asking & {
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
