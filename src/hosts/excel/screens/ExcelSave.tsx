import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../../core/text/say";
import type { UsesPane } from "../parts";
import { canSaveWorkbook, saveWorkbook } from "../workbook-file";
import { Button } from "../../../ui/controls/parts";
import { SaveScreen, type SaveParts } from "../../../ui/saves/SaveScreen";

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
