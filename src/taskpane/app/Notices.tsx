import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../../core/text/say";
import { lazy } from "../controls/lazy";
import { Button } from "../controls/parts";
import { explain } from "./notice";
import type { Uses } from "./pane";

const SheetNews = lazy(async () => (await import("../board/SheetNews")).SheetNews);

/** What the user should know or do. It lies at the foot, so that it never moves the Roll button. */
export function Notices(
  parts: Uses<"queue" | "view" | "store" | "notice" | "table" | "navigation">,
): JSX.Element {
  const { notice, table } = parts;
  // Whoever comes to the pane from the workbook may have renamed a sheet there. In play the look
  // would hold up the roll.
  useEffect(() => {
    const check = (): void => {
      if (parts.navigation.screen.peek() !== "play") void table.checkNames();
    };
    const page = document.documentElement;
    page.addEventListener("pointerenter", check);
    addEventListener("focus", check);
    return () => {
      page.removeEventListener("pointerenter", check);
      removeEventListener("focus", check);
    };
  }, []);
  const message = notice.text.value;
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
      {message && !lasting.includes(message) && (
        <div key={message} class="warning closable">
          <p>{message}</p>
          <Button
            kind="quiet"
            icon="close"
            label={say("closeMessage")}
            onPress={() => notice.show(null)}
          />
        </div>
      )}
      {(table.sheetNews.value ?? table.lostSettings.value) && <SheetNews {...parts} />}
    </div>
  );
}
