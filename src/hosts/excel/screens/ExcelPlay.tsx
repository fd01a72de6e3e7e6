import type { JSX } from "preact";
import type { Game } from "../../../core/game/game";
import type { Uses } from "../../../ui/shell/parts";
import type { ClassroomParts } from "../../../ui/classroom/classroom";
import { lazy } from "../../../ui/controls/lazy";
import { English } from "../../../ui/controls/parts";
import { BoardOffer } from "../../../ui/play/BoardOffer";
import { PaneBoard } from "./PaneBoard";
import { PlayScreen, type PlayParts } from "../../../ui/play/PlayScreen";

const LiveChances = lazy<Uses<"preferences"> & { game: Game }>(
  async () => (await import("../../../ui/play/chances/LiveChances")).LiveChances,
);

const RollsToGo = lazy(async () => (await import("../../../ui/play/chances/RollsToGo")).RollsToGo);

const MissedButton = lazy(async () => (await import("../../../ui/play/MissedButton")).MissedButton);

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
