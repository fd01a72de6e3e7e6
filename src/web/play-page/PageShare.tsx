import type { JSX } from "preact";
import { Button } from "../../taskpane/controls/parts";
import { ShareScreen } from "../../taskpane/share/ShareScreen";
import { saveOneFile } from "./one-file";
import type { PageParts } from "./parts";

export function PageShare(parts: PageParts): JSX.Element {
  return (
    <ShareScreen {...parts} board={parts.setups.board.value}>
      <Button icon="save" onPress={() => parts.notice.attempt(() => saveOneFile(parts))}>
        Save as one file
      </Button>
      <p class="hint">The file plays this board with no network, and can be mailed.</p>
    </ShareScreen>
  );
}
