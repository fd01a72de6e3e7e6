import type { JSX } from "preact";
import { PlayScreen } from "../../taskpane/play/PlayScreen";
import { FullWindow } from "../board/FullWindow";
import type { PageParts } from "./parts";

export function PagePlay(parts: PageParts): JSX.Element {
  return (
    <FullWindow scene={parts.pageView.scene}>
      <PlayScreen {...parts} />
    </FullWindow>
  );
}
