import type { JSX } from "preact";
import { boxAround, layOut } from "../../core/scene/layout";
import { restingSpot } from "../../core/scene/pose";
import { BoardArt } from "../controls/BoardArt";
import { PieceArt } from "../controls/PieceArt";
import type { PlayProps } from "./props";

/** The game in the pane, for as long as Excel will not let us draw it on the sheet. */
export function PaneBoard({ pictures, game }: PlayProps<"pictures">): JSX.Element {
  // The pane's picture always has its border, as the sheet's has at offset 1.
  const layout = layOut({ ...game.setup, offset: 1 }, 0);
  const { board } = layout;
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  return (
    <div class="pane-board">
      <BoardArt pictures={pictures} setup={game.setup} />
      {game.players.map(({ piece }, seat) => {
        const spot = restingSpot(layout, game, seat);
        const { x, y, width } = boxAround(spot, spot.size);
        const style = {
          left: share(x - board.x, board.width),
          top: share(y - board.y, board.height),
          width: share(width, board.width),
        };
        return (
          <span key={seat} style={style}>
            <PieceArt pictures={pictures} piece={piece} />
          </span>
        );
      })}
    </div>
  );
}
