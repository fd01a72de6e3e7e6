import { fitText } from "../art/text-fit";
import { THEME_LOOKS } from "../art/themes";
import type { Artwork } from "./artwork";
import type { Box } from "./layout";
import type { Sprite } from "./sprite";

export interface Card {
  readonly name: string;
  readonly words: string;
  readonly box: Box;
  readonly isShown: boolean;
  /** In points, before the board is made larger. */
  readonly largest: number;
  readonly bold: boolean;
  /** White on the theme's colour. */
  readonly isStressed?: boolean;
}

/** From a card's edges to its text, in points, without what its round corners take. */
export const CARD_MARGIN = { across: 6, down: 3.6 };
const CORNER_SHARE = 0.05;
/** Against bold letters. */
const PLAIN_WIDTH = 0.92;
const LEAST_POINTS = 6;

/** Words on a card, as large as will fit. They are cut only where no size would do. */
export function cardSprite({ layout, setup }: Artwork, card: Card): Sprite {
  const { ink, paper, accent } = THEME_LOOKS[setup.theme];
  const { name, box, bold } = card;
  const [width, height] = [box.width * layout.cells.square, box.height * layout.cells.square];
  const corner = CORNER_SHARE * Math.min(width, height);
  const room = {
    width: (width - 2 * (CARD_MARGIN.across + corner)) / (bold ? 1 : PLAIN_WIDTH),
    height: height - 2 * (CARD_MARGIN.down + corner),
  };
  const largest = Math.max(LEAST_POINTS, card.largest * layout.textScale);
  let { words } = card;
  let fitted = fitText(words, room, LEAST_POINTS, largest);
  for (const letters = [...words]; !fitted && letters.length > 0;) {
    letters.length = Math.floor(letters.length * 0.9);
    words = `${letters.join("")}…`;
    fitted = fitText(words, room, LEAST_POINTS, largest);
  }
  const size = fitted?.size ?? LEAST_POINTS;
  const [colour, fill] = card.isStressed ? ["#ffffff", accent] : [ink, paper];
  const look = { size, bold, colour, card: { fill, edge: accent } };
  return { name, look, words, box: card.isShown ? box : null };
}
