import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { canChangeBoard } from "../../core/game/game";
import type { Setup } from "../../core/game/setup";
import { isSameSetup } from "../../core/table/settings";
import { TableProblems } from "../board/Problems";
import { BoardArt } from "../controls/BoardArt";
import { Button } from "../controls/parts";
import type { PlayProps } from "./props";

const declined = signal<{ offered: Setup; kept: Setup } | null>(null);

/** What the UpDown sheet says now, where that is not the board being played. */
export function BoardOffer({ pane, game }: PlayProps): JSX.Element | null {
  const { table } = pane;
  const problems = table.reading.value?.problems ?? [];
  if (problems.length > 0) {
    return (
      <>
        <TableProblems pane={pane} />
        <p class="hint">This game goes on with the board that it has.</p>
      </>
    );
  }

  const offered = table.lastGood.value;
  const kept = game.setup;
  const isDeclined = declined.value?.offered === offered && declined.value?.kept === kept;
  if (!offered || isDeclined || isSameSetup(offered, kept)) return null;
  const fits = canChangeBoard(game, offered);
  return (
    <div class="warning stack">
      <div class="board-card">
        <BoardArt pane={pane} setup={offered} />
        <p role="status">
          <b>The UpDown sheet has another board.</b>{" "}
          {fits
            ? "Pieces can keep their squares."
            : "A piece could not finish on it from its square, so it waits for the next game."}
        </p>
      </div>
      <div class="row">
        <Button onPress={() => (declined.value = { offered, kept })}>
          Finish on the old board
        </Button>
        {fits && (
          <Button kind="primary" onPress={() => pane.match.useBoard(offered)}>
            Use it now
          </Button>
        )}
      </div>
    </div>
  );
}
