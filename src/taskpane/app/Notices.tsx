import type { JSX } from "preact";
import { say } from "../../core/text/say";
import { Button } from "../controls/parts";
import { explain } from "./notice";
import type { Uses } from "./pane";

/** What the user should know or do. It lies at the foot, so that it never moves the Roll button. */
export function Notices(parts: Uses<"queue" | "view" | "store" | "notice" | "table">): JSX.Element {
  const problem = parts.queue.waiting.value ?? parts.view.problem.value;
  const lasting = [
    problem && explain(problem),
    parts.store.autosaveState.value === "no-room" && say("notBeingSaved"),
  ].filter((text) => typeof text === "string");
  return (
    <div class="notices" role="alert">
      {lasting.map((text) => (
        <p key={text} class="warning">
          {text}
        </p>
      ))}
      {[parts.notice.text, parts.table.news].map(
        (message) =>
          message.value &&
          !lasting.includes(message.value) && (
            <div key={message.value} class="warning closable">
              <p>{message.value}</p>
              <Button
                kind="quiet"
                icon="close"
                label={say("closeMessage")}
                onPress={() => (message.value = null)}
              />
            </div>
          ),
      )}
    </div>
  );
}
