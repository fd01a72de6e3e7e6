import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { lazy } from "./lazy";

const YoungSwitches = lazy(async () => (await import("./YoungSwitches")).YoungSwitches);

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
