import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { boardPicture } from "../../core/art/board";
import { svgUrl } from "../../core/art/picture";
import { piecePicture } from "../../core/art/pieces";
import { squareOf } from "../../core/game/game";
import { tellBoard } from "../../core/game/telling";
import { boxAround, layOut } from "../../core/scene/layout";
import { centreOfSquare, restingSpot } from "../../core/scene/pose";
import type { PlayProps } from "./props";

/** On a large board a piece is drawn larger than its square: this share of the board. */
const SMALLEST_PIECE = 1 / 16;

/** The game in the pane, for as long as Excel will not let us draw it on the sheet. */
export function PaneBoard({ pictures, game }: PlayProps<"pictures">): JSX.Element {
  const { setup } = game;
  const photos = pictures.photos.value;
  const art = useMemo(() => svgUrl(boardPicture(setup, { photo: photos.board })), [setup, photos]);
  // The pane's picture always has its border, as the sheet's has at offset 1.
  const layout = layOut({ ...setup, offset: 1 }, 0);
  const { board } = layout;
  const smallest = Math.max(board.width, board.height) * SMALLEST_PIECE;
  // Room for the pieces that wait beside the board, and for those that overhang its edge.
  const margin = smallest;
  const left = layout.waiting.x - 0.5 - margin;
  const width = board.x + board.width + margin - left;
  const viewBox = [left, board.y - margin, width, board.height + 2 * margin].join(" ");
  return (
    <svg class="pane-board" viewBox={viewBox} role="img" aria-label={tellBoard(setup)}>
      <image href={art} {...board} />
      {game.players.map(({ piece }, seat) => {
        const spot = restingSpot(layout, game, seat);
        const square = centreOfSquare(layout, squareOf(game, seat));
        // Enlarged about the square's centre, so that pieces which share it stay apart.
        const scale = Math.max(1, smallest / spot.size);
        const x = square.x + (spot.x - square.x) * scale;
        const y = square.y + (spot.y - square.y) * scale;
        const href = svgUrl(piecePicture(piece, photos.pieces[piece]));
        return <image key={seat} href={href} {...boxAround({ x, y }, spot.size * scale)} />;
      })}
    </svg>
  );
}
