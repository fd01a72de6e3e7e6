import type { JSX } from "preact";
import { say } from "../../core/text/say";
import { Button } from "../../ui/controls/parts";
import { ShareScreen } from "../../ui/share/ShareScreen";
import { saveOneFile } from "./one-file";
import type { PageParts } from "./parts";

export function PageShare(parts: PageParts): JSX.Element {
  return (
    <ShareScreen {...parts} board={parts.setups.board.value}>
      <Button icon="save" onPress={() => parts.notice.attempt(() => saveOneFile(parts))}>
        {say("saveOneFile")}
      </Button>
      <p class="hint">{say("oneFileHint")}</p>
    </ShareScreen>
  );
}
