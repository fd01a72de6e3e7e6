import sharp from "sharp";
import { boardPicture } from "../../core/art/board";
import { UNIT, type Picture } from "../../core/art/picture";
import { piecePicture } from "../../core/art/pieces";
import { THEME_LOOKS } from "../../core/art/themes";
import { say } from "../../core/text/say";
import { areaAt } from "../files/xlsx/area";
import { newShape, newSheet } from "../files/xlsx/blank";
import type { Bounds, Shape, Sheet } from "../files/xlsx/book";
import { putCell } from "../files/xlsx/cells";
import { lastSquare } from "../../core/game/board";
import { PIECES } from "../../core/game/players";
import type { Setup } from "../../core/game/setup";
import { tellBoard } from "../../core/game/telling";
import { ruleWords } from "../../core/classroom/words";

// In points. About as wide as a page of A4 or Letter within its margins.
const WIDTH = 504;
const COLUMNS = 12;
const TITLE_HEIGHT = 42;
const LINE_HEIGHT = 18;
const COUNTER = 42;
const PRINTED_DOTS_PER_POINT = 3;

/** One page: the board, how to play, and counters to cut out. */
export async function printSheet(name: string, setup: Setup): Promise<Sheet> {
  const board = boardPicture(setup);
  const boardHeight = (WIDTH * board.height) / board.width;
  const boardRows = Math.ceil(boardHeight / LINE_HEIGHT) + 1;
  const lines = [
    `Climb up a ladder from its foot, and slide down a snake from its head. First to ${lastSquare(setup.board)} wins.`,
    ruleWords(setup).slice(0, 3).join(" "),
    "",
    "Cut out a counter each:",
  ];
  const counterRow = 1 + boardRows + lines.length;
  const lastRow = counterRow + Math.ceil(COUNTER / LINE_HEIGHT);

  const sheet = newSheet(name);
  sheet.showGridlines = false;
  sheet.columns = [{ first: 0, last: COLUMNS - 1, size: WIDTH / COLUMNS }];
  sheet.rows = [
    { first: 0, last: 0, size: TITLE_HEIGHT },
    { first: 1, last: lastRow, size: LINE_HEIGHT },
  ];
  sheet.print = {
    orientation: "Portrait",
    area: areaAt(0, 0, lastRow + 1, COLUMNS),
    fitToPages: { wide: 1, tall: 1 },
  };

  putCell(sheet, 0, 0, {
    value: "Snakes and Ladders",
    style: {
      verticalAlignment: "Center",
      bold: true,
      fontSize: 26,
      fontColor: THEME_LOOKS[setup.theme].accent,
    },
  });
  lines.forEach((value, line) => {
    if (value) putCell(sheet, 1 + boardRows + line, 0, { value });
  });

  const pitch = WIDTH / PIECES.length;
  sheet.shapes = await Promise.all([
    pictureShape("Board", tellBoard(setup), board, {
      left: 0,
      top: TITLE_HEIGHT,
      width: WIDTH,
      height: boardHeight,
    }),
    ...PIECES.map((piece, index) =>
      pictureShape(`Counter ${index + 1}`, say(piece), piecePicture(piece), {
        left: pitch * index + (pitch - COUNTER) / 2,
        top: TITLE_HEIGHT + (counterRow - 0.5) * LINE_HEIGHT,
        width: COUNTER,
        height: COUNTER,
      }),
    ),
  ]);
  return sheet;
}

async function pictureShape(
  name: string,
  alt: string,
  picture: Picture,
  box: Bounds,
): Promise<Shape> {
  const png = await toPng(picture, box.width * PRINTED_DOTS_PER_POINT);
  const image = png.toString("base64");
  // Columns are as wide as the computer's fonts make them, and the picture must not stretch too.
  return newShape({ ...box, name, image, altTextDescription: alt, placement: "OneCell" });
}

function toPng({ svg, width }: Picture, pixelsWide: number): Promise<Buffer> {
  // At a density of 72, sharp draws one pixel to each unit of the SVG.
  const density = (72 * pixelsWide) / (width * UNIT);
  return sharp(Buffer.from(svg), { density }).png().toBuffer();
}
