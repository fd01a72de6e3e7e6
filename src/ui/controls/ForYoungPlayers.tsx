import type { JSX } from "preact";
import { useState, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { Switch } from "./parts";
import { localVoice } from "./speech";

/** One quiet line, until it is opened. */
export function ForYoungPlayers({ preferences }: Uses<"preferences">): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{say("forYoungPlayers")}</summary>
      {isOpen && <YoungSwitches preferences={preferences} />}
    </details>
  );
}

function YoungSwitches({ preferences }: Uses<"preferences">): JSX.Element {
  const { countYourself, readAloud } = preferences.current.value;
  const switches = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => switches.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={switches} class="stack">
      <Switch
        label={say("countYourself")}
        hint={say("countYourselfHint")}
        checked={countYourself}
        onChange={(on) => preferences.set({ countYourself: on })}
      />
      {localVoice.value && (
        <Switch
          label={say("readAloud")}
          hint={say("readAloudHint")}
          checked={readAloud}
          // Whoever asks for a voice wants to hear it.
          onChange={(on) => preferences.set({ readAloud: on, ...(on && { muted: false }) })}
        />
      )}
    </div>
  );
}
