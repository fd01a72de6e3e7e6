import type { JSX } from "preact";
import { openPicks } from "../../core/game/actions";
import { PlayScreen } from "../../ui/play/PlayScreen";
import { FullWindow } from "../../ui/controls/board/FullWindow";
import type { PageParts } from "./parts";
import "./page-play.css";

/** Room for a question and four answers. */
const QUIZ_PANEL_HEIGHT = 600;

export function PagePlay(parts: PageParts): JSX.Element {
  const { session, animator } = parts;
  const game = session.shown.value;
  const asks = game?.setup.rules.ask !== "never";
  const { counting } = animator;
  const count = counting.question.value;
  const picks = game && session.phase.value === "picking" ? openPicks(game) : [];
  const choose = (square: number): void => {
    const pick = picks.find(({ landed }) => landed === square);
    if (pick) void session.pick(pick.count);
    else counting.tap(square);
  };
  return (
    <FullWindow
      scene={parts.pageView.scene}
      panelHeight={asks ? QUIZ_PANEL_HEIGHT : undefined}
      count={count && { ...count, hops: counting.counted.value }}
      onSquare={count || picks.length > 0 ? choose : undefined}
    >
      <PlayScreen {...parts} />
    </FullWindow>
  );
}
