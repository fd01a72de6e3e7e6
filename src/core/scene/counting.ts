import { hopPicture } from "../art/effects";
import type { Picture } from "../art/picture";
import { times } from "../art/svg";
import type { Size } from "../game/board";
import { lastSquare } from "../game/board";
import { squareCentre } from "../game/squares";
import { say } from "../text/say";
import type { Artwork } from "./artwork";
import { boxAround } from "./layout";
import type { BoardCount } from "./pose";
import type { Sprite } from "./sprite";

/** A tap on the board, on none of the squares that can be told apart. */
export const ELSEWHERE = -1;

/** The piece's own square, and two beyond the longest throw, for a child who counts too far. */
const SPARE_SQUARES = 3;
const HOP_SIZE = 0.56;

/** The lowest square of the way, a bounce's too. */
export function lowestOf({ from, steps }: BoardCount, size: Size): number {
  return Math.min(from, 2 * lastSquare(size) - from - steps);
}

/** Each tapped square has its hop's number, clear of its own. A bounce's lies over the earlier one. */
export function hopSprite(
  hop: number,
  square: number | undefined,
  size: Size,
  look: Picture = hopPicture(hop),
): Sprite {
  const centre = square && squareCentre(square, size);
  return {
    name: `UpDown hop ${hop}`,
    look,
    words: say("hop", { number: hop }),
    box: centre ? boxAround({ x: centre.x + 0.17, y: centre.y + 0.19 }, HOP_SIZE) : null,
  };
}

/**
 * Excel tells which shape was clicked, but not where, so each square ahead has one. They reach as
 * far whatever was thrown, or they would give the answer away.
 */
export function countSprites(
  { hops, tappable, layout: { cells } }: Artwork,
  count?: BoardCount,
): Sprite[] {
  const taps = times(hops.length && hops.length + SPARE_SQUARES, (index): Sprite => {
    const square = count ? Math.max(1, lowestOf(count, cells)) + index : Infinity;
    const isShown = square <= lastSquare(cells);
    return {
      name: `UpDown tap ${index + 1}`,
      look: tappable,
      words: say("tapAlt"),
      box: isShown ? boxAround(squareCentre(square, cells), 1) : null,
      press: isShown ? { on: "tap", square } : null,
    };
  });
  return [
    ...hops.map((look, index) => hopSprite(index + 1, count?.hops[index], cells, look)),
    ...taps,
  ];
}
