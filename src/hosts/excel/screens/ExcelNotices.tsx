import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../../../core/text/say";
import { lazy } from "../../../ui/controls/lazy";
import { English } from "../../../ui/controls/parts";
import { explain } from "../../../ui/shell/notice";
import { Notices } from "../../../ui/shell/Notices";
import type { Uses } from "../../../ui/shell/parts";

const SheetNews = lazy(async () => (await import("./SheetNews")).SheetNews);

/** With what Excel refuses, and what has happened to the UpDown sheet. */
export function ExcelNotices(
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
  const problem = parts.queue.waiting.value ?? parts.view.problem.value;
  const lasting = [
    problem && explain(problem),
    parts.store.autosaveState.value === "no-room" && say("notBeingSaved"),
  ].filter((text) => typeof text === "string");
  return (
    <Notices notice={notice} lasting={lasting}>
      {(table.sheetNews.value ?? table.lostSettings.value) && (
        <English>
          <SheetNews {...parts} />
        </English>
      )}
    </Notices>
  );
}
