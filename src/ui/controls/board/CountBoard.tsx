import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../../core/game/squares";
import { hopSprite } from "../../../core/scene/counting";
import type { BoardCount } from "../../../core/scene/pose";
import { countFrame, placeOf } from "./count-framing";
import { squareAt } from "../../../core/game/squares";
import { framedBoard, spritesNamed, type PageScene } from "./framing";
import { Sprites } from "./Sprites";

interface CountBoardProps {
  readonly scene: PageScene;
  readonly count: BoardCount;
  /** Where there is room for all of it. Otherwise it shows only the way ahead, large. */
  readonly isWhole?: boolean;
  readonly onSquare?: (square: number) => void;
}

/** The board for a child to count on. A way that is too long for its box scrolls with the taps. */
export function CountBoard({ scene, count, isWhole, onSquare }: CountBoardProps): JSX.Element {
  const { cells } = scene;
  const frame = isWhole ? framedBoard(scene).frame : countFrame(count, cells);
  const sprites = [
    ...spritesNamed(scene, "board|halo|rest|piece"),
    ...count.hops.map((square, index) => hopSprite(index + 1, square, cells)),
  ];

  const scroller = useRef<HTMLDivElement>(null);
  const along = (placeOf(count.hops.at(-1) ?? count.from, cells).x - frame.x) / frame.width;
  useLayoutEffect(() => {
    const box = scroller.current;
    if (box) box.scrollLeft = along * box.scrollWidth - box.clientWidth / 2;
  }, [along]);

  const tap = (point: Point): void => {
    const square = squareAt(point, cells);
    if (square) onSquare?.(square);
  };
  return (
    // Keys and screen readers have the field instead.
    <div
      ref={scroller}
      class="count-board"
      style={{ "--columns": isWhole ? 0 : frame.width }}
      aria-hidden="true"
      tabIndex={-1}
      data-repeats
      // The field keeps the focus.
      onMouseDown={(event) => document.hasFocus() && event.preventDefault()}
    >
      <Sprites class="scene-board" frame={frame} sprites={sprites} onPoint={tap} />
    </div>
  );
}
