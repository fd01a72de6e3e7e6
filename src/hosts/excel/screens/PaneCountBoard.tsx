import type { JSX } from "preact";
import type { SquareToCount } from "../../../session/counting";
import { CountBoard } from "../../../ui/controls/board/CountBoard";
import type { PlayProps } from "../../../ui/play/props";

/** Excel tells of no tap on a square, so the way ahead is drawn in the pane too. */
export function PaneCountBoard({
  drawing,
  animator: { counting },
  game,
  question,
}: PlayProps<"drawing" | "animator"> & { readonly question: SquareToCount }): JSX.Element {
  return (
    <CountBoard
      scene={drawing.scenes.sceneOf(game, null, false)}
      count={{ ...question, hops: counting.counted.value }}
      onSquare={(square) => counting.tap(square)}
    />
  );
}
