import type { JSX } from "preact";
import type { Game } from "../../core/game/game";
import type { Uses } from "../app/pane";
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

type PlayParts = Uses<
  | "navigation"
  | "notice"
  | "preferences"
  | "pictures"
  | "session"
  | "animator"
  | "games"
  | "table"
  | "view"
>;

export function PlayScreen(parts: PlayParts): JSX.Element | null {
  const game = parts.session.shown.value;
  if (!game) return null;
  const isOver = parts.session.phase.value === "over";
  return (
    <>
      <TopBar {...parts} />
      <div class="body stack play">
        {isOver ? (
          <Finish {...parts} game={game} />
        ) : (
          <>
            <Turn {...parts} game={game} />
            <Action {...parts} game={game} />
            {parts.view.problem.value && <PaneBoard {...parts} game={game} />}
            {!game.over && <BoardOffer {...parts} game={game} />}
            <Standings {...parts} game={game} />
          </>
        )}
        <Log game={game} isOver={isOver} />
        {parts.preferences.current.value.liveChances && <LiveChances game={game} />}
        <Tools {...parts} game={game} />
      </div>
    </>
  );
}
