import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { say, sentences } from "../../../core/text/say";
import { lazy } from "../../../ui/controls/lazy";
import { English, Button } from "../../../ui/controls/parts";
import { Notices } from "../../../ui/shell/Notices";
import { lastingWarnings, offersMove, type UsesPane } from "../parts";

const SheetNews = lazy(async () => (await import("./SheetNews")).SheetNews);

/** With what Excel refuses, and what has happened to the UpDown sheet. */
export function ExcelNotices(
  parts: UsesPane<"queue" | "view" | "store" | "notice" | "table" | "navigation" | "preferences">,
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
  return (
    <Notices notice={notice} lasting={lastingWarnings(parts)}>
      {(table.sheetNews.value ?? table.lostSettings.value ?? offersMove(parts)) && (
        <English>
          <SheetNews {...parts} />
        </English>
      )}
    </Notices>
  );
}

/** Offers to keep only the list that has just been pasted over another. */
export function PastedOver({
  table,
  doc,
  notice,
}: UsesPane<"table" | "doc" | "notice">): JSX.Element | null {
  const pasted = table.pastedOver.value;
  if (!pasted) return null;
  return (
    <div class="warning stack">
      <p role="alert">{sentences(say("pastedOver"), say("replaceHint", { keptIn: "workbook" }))}</p>
      <div class="row">
        <Button onPress={() => (table.pastedOver.value = null)}>{say("keepIt")}</Button>
        <Button kind="primary" onPress={() => notice.attempt(() => doc.replaceQuestions(pasted))}>
          {say("replaceMine")}
        </Button>
      </div>
    </div>
  );
}
