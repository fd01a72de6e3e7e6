import type { JSX } from "preact";
import { useState } from "preact/hooks";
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
import { ThrownDice } from "./thrown-dice";
import { Tools } from "./Tools";
import { Turn } from "./Turn";

const LiveChances = lazy<Uses<"preferences"> & { game: Game }>(
  async () => (await import("../classroom/LiveChances")).LiveChances,
);

type PlayParts = Uses<
  | "navigation"
  | "notice"
  | "preferences"
  | "pictures"
  | "session"
  | "animator"
  | "drawing"
  | "games"
  | "table"
  | "view"
>;

export function PlayScreen(parts: PlayParts): JSX.Element | null {
  const [thrown] = useState(() => new ThrownDice());
  const game = parts.session.shown.value;
  if (!game) return null;
  const isOver = parts.session.phase.value === "over";
  return (
    <>
      <TopBar navigation={parts.navigation} />
      <div class="body stack play">
        {isOver ? (
          <Finish {...parts} game={game} />
        ) : (
          <>
            <div class="stack turn-and-board">
              <Turn {...parts} game={game} />
              <Action {...parts} game={game} thrown={thrown} />
              {parts.view.problem.value && <PaneBoard {...parts} game={game} />}
            </div>
            {!game.over && <BoardOffer {...parts} game={game} />}
            <Standings {...parts} game={game} />
          </>
        )}
        <Log game={game} isOver={isOver} />
        {parts.preferences.current.value.liveChances && <LiveChances {...parts} game={game} />}
      </div>
      <Tools {...parts} game={game} thrown={thrown} />
    </>
  );
}
