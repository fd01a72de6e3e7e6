import type { JSX } from "preact";
import type { Game } from "../../core/game/game";
import type { Pane } from "../app/pane";
import { lazy } from "../controls/lazy";
import { TopBar } from "../controls/TopBar";
import { Action } from "./Action";
import { BoardOffer } from "./BoardOffer";
import { Finish } from "./Finish";
import { Log } from "./Log";
import { PaneBoard } from "./PaneBoard";
import "./play.css";
import { Standings } from "./Standings";
import { Tools } from "./Tools";
import { Turn } from "./Turn";

const LiveChances = lazy<{ game: Game }>(
  async () => (await import("../classroom/LiveChances")).LiveChances,
);

export function PlayScreen({ pane }: { readonly pane: Pane }): JSX.Element | null {
  const game = pane.match.shown.value;
  if (!game) return null;
  const isOver = pane.match.phase.value === "over";
  return (
    <>
      <TopBar pane={pane} />
      <div class="body stack play">
        {isOver ? (
          <Finish pane={pane} game={game} />
        ) : (
          <>
            <Turn pane={pane} game={game} />
            <Action pane={pane} game={game} />
            {pane.projector.trouble.value && <PaneBoard pane={pane} game={game} />}
            {!game.over && <BoardOffer pane={pane} game={game} />}
            <Standings pane={pane} game={game} />
          </>
        )}
        <Log game={game} isOver={isOver} />
        {pane.preferences.current.value.liveChances && <LiveChances game={game} />}
        <Tools pane={pane} game={game} />
      </div>
    </>
  );
}
