import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../../../core/text/say";
import { BoardScreen } from "../../../ui/board/BoardScreen";
import { Button } from "../../../ui/controls/parts";
import { QuestionsScreen } from "../../../ui/questions/QuestionsScreen";
import { TutorialScreen } from "../../../ui/tutorial/TutorialScreen";
import type { Pane } from "../parts";
import { PastedOver } from "./ExcelNotices";

// The shared screens, with the ways to their sheets.

const RENAME_CHECK_MS = 3_000;

/** Excel tells of no renaming, so a screen that is about a sheet keeps looking. */
function useRenameChecks({ table }: Pane): void {
  useEffect(() => {
    const timer = setInterval(() => void table.checkNames(), RENAME_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
}

export function ExcelBoard(pane: Pane): JSX.Element {
  const { table, notice } = pane;
  useRenameChecks(pane);
  const goToSheet = async (): Promise<void> => {
    if (!table.reading.peek()) await table.refresh();
    await table.sheet.select();
  };
  return (
    <BoardScreen {...pane}>
      <Button kind="primary" icon="board" first onPress={() => notice.attempt(goToSheet)}>
        {say("editOnSheet")}
      </Button>
      <p class="hint">{say("editOnSheetHint")}</p>
    </BoardScreen>
  );
}

export function ExcelQuestions(pane: Pane): JSX.Element {
  const { table, doc, notice } = pane;
  useRenameChecks(pane);
  const news = (
    <>
      <PastedOver {...pane} />
      {doc.questions.value.length === 0 && (
        <p class={doc.lacksQuestions.value ? "warning" : undefined}>{say("questionsSheetHint")}</p>
      )}
    </>
  );
  return (
    <QuestionsScreen {...pane} news={news}>
      <Button onPress={() => notice.attempt(() => doc.addQuestions([]))}>
        {say(table.sheet.questionsId.value ? "goToSheet" : "makeSheet")}
      </Button>
    </QuestionsScreen>
  );
}

export function ExcelTutorial(pane: Pane): JSX.Element {
  return (
    <TutorialScreen
      {...pane}
      moreKeys={[["+ −", say("zoomKeysDo")]]}
      keysHint={say("keysNeedFocus")}
    />
  );
}
