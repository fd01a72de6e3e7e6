import type { JSX } from "preact";
import type { Game } from "../../core/game/game";
import type { Uses } from "../app/pane";
import type { ClassroomParts } from "../classroom/classroom";
import { lazy } from "../controls/lazy";
import { English } from "../controls/parts";
import { BoardOffer } from "./BoardOffer";
import { PaneBoard } from "./PaneBoard";
import { PlayScreen, type PlayParts } from "./PlayScreen";

const LiveChances = lazy<Uses<"preferences"> & { game: Game }>(
  async () => (await import("../classroom/LiveChances")).LiveChances,
);

const RollsToGo = lazy(async () => (await import("../classroom/RollsToGo")).RollsToGo);

const MissedButton = lazy(async () => (await import("../questions/MissedButton")).MissedButton);

export function ExcelPlay(parts: PlayParts & ClassroomParts): JSX.Element | null {
  const game = parts.session.shown.value;
  if (!game) return null;
  const { liveChances, rollsToGo } = parts.preferences.current.value;
  return (
    <PlayScreen
      {...parts}
      board={parts.view.problem.value && <PaneBoard {...parts} game={game} />}
      offer={!game.over && <BoardOffer {...parts} game={game} />}
      afterwards={game.setup.rules.ask !== "never" && <MissedButton {...parts} game={game} />}
      chances={
        (rollsToGo || liveChances) && (
          <English>
            {rollsToGo && <RollsToGo {...parts} game={game} />}
            {liveChances && <LiveChances {...parts} game={game} />}
          </English>
        )
      }
    />
  );
}
