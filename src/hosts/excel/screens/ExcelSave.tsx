import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../../core/text/say";
import type { UsesPane } from "../parts";
import { Button } from "../../../ui/controls/parts";
import { SaveScreen, type SaveParts } from "../../../ui/saves/SaveScreen";
import type { ExcelQueue } from "../queue";
import { supports } from "../office";

export function ExcelSave(parts: SaveParts & UsesPane<"queue">): JSX.Element {
  const { notice, queue } = parts;
  const [isAsked, setAsked] = useState(false);
  const saveFile = async (): Promise<void> => {
    await saveWorkbook(queue);
    setAsked(true);
  };
  return (
    <SaveScreen {...parts}>
      <p>{say("saveWorkbookToo")}</p>
      {canSaveWorkbook(queue) ? (
        <Button icon="save" onPress={() => notice.attempt(saveFile)}>
          {say("saveWorkbook")}
        </Button>
      ) : (
        <p>{say("saveWorkbookByHand")}</p>
      )}
      <p role="status">{isAsked && say("saveWorkbookAsked")}</p>
    </SaveScreen>
  );
}

export function canSaveWorkbook(queue: ExcelQueue): boolean {
  return supports(queue.library, "1.11");
}

/** The batch is not answered until the user has closed Save As. */
const SAVE_AS_TIMEOUT_MS = 600_000;

/** Excel asks for a name if the workbook has never been saved. */
export function saveWorkbook(queue: ExcelQueue): Promise<void> {
  return queue.attempt(async ({ workbook }) => workbook.save("Prompt"), SAVE_AS_TIMEOUT_MS);
}
