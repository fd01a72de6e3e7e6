import type { JSX } from "preact";
import type { Game } from "../../core/game/game";
import type { Uses } from "../app/pane";
import { lazy } from "../controls/lazy";
import { BoardOffer } from "./BoardOffer";
import { PaneBoard } from "./PaneBoard";
import { PlayScreen, type PlayParts } from "./PlayScreen";

const LiveChances = lazy<Uses<"preferences"> & { game: Game }>(
  async () => (await import("../classroom/LiveChances")).LiveChances,
);

export function ExcelPlay(
  parts: PlayParts & Uses<"drawing" | "table" | "view">,
): JSX.Element | null {
  const game = parts.session.shown.value;
  if (!game) return null;
  return (
    <PlayScreen
      {...parts}
      board={parts.view.problem.value && <PaneBoard {...parts} game={game} />}
      offer={!game.over && <BoardOffer {...parts} game={game} />}
      chances={
        parts.preferences.current.value.liveChances && <LiveChances {...parts} game={game} />
      }
    />
  );
}
