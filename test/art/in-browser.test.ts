import { afterAll, beforeAll, expect, it } from "vitest";
import { bannerPicture } from "../../src/core/art/banner";
import { backdropPicture } from "../../src/core/art/backdrop";
import { boardPicture } from "../../src/core/art/board";
import { diePicture } from "../../src/core/art/dice";
import { bumpPicture, confettiPicture, litSquarePicture } from "../../src/core/art/effects";
import { legendPicture } from "../../src/core/art/legend";
import { svgUrl } from "../../src/core/art/picture";
import { piecePicture } from "../../src/core/art/pieces";
import { MAX_NAME_LENGTH, PIECES } from "../../src/core/game/players";
import { THEMES } from "../../src/core/game/setup";
import { BOARDS } from "../../src/core/table/boards";
import { launchBrowser } from "../support/chromium";
import { fullBoard, setupOf } from "./boards";

let browser;
let page;
const complaints: string[] = [];

beforeAll(async () => {
  browser = await launchBrowser();
  page = await browser.newPage();
  page.on("console", (message) => complaints.push(message.text()));
});
afterAll(() => browser.close());

const SIGNS = [
  "W",
  "m",
  "i",
  "Ш",
  "щ",
  "ж",
  "œ",
  "Ǆ",
  "語",
  "🐍",
  "👩‍👩‍👧",
  "مر",
  "﷽",
  "⸻",
  "\u0001<&",
];
const banners = SIGNS.map((sign) => {
  const name = sign.repeat(MAX_NAME_LENGTH);
  return bannerPicture("jungle", `${name} wins!`, `${name} is second, ${name} is third`, [
    piecePicture("frog"),
  ]);
});

it("draws every kind of picture without a complaint", async () => {
  const pictures = [
    ...THEMES.flatMap((theme) => [
      boardPicture({ ...BOARDS.classic.setup, theme }),
      boardPicture(setupOf(fullBoard(8), theme), { border: 0 }),
      boardPicture({ ...BOARDS.nepal.setup, theme }),
      backdropPicture(theme, 32, 9),
      backdropPicture(theme, 9, 20),
      litSquarePicture(theme, 4, 6),
      ...(["ladder", "snake", "goal", "ask", "miss", "bonus"] as const).map((kind) =>
        legendPicture(theme, kind),
      ),
    ]),
    ...PIECES.map((piece) => piecePicture(piece)),
    ...[diePicture(5, 6), diePicture(9, 20), bumpPicture(), confettiPicture(), ...banners],
  ];
  // As an image, bad XML fails to load; in a page, a bad path or length is reported on the console.
  const widths = await page.evaluate(
    (urls) =>
      Promise.all(
        urls.map(async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          return image.naturalWidth;
        }),
      ),
    pictures.map(svgUrl),
  );
  expect(widths).toEqual(pictures.map(({ width }) => Math.round(width * 100)));
  await page.setContent(pictures.map(({ svg }) => svg).join(""));
  expect(complaints).toEqual([]);
});

it("fits the longest and widest names inside the banner's ribbon", async () => {
  await page.setContent(banners.map(({ svg }) => svg).join(""));
  const spills = await page.$$eval("body > svg", (pictures) =>
    pictures.flatMap((picture) => {
      const ribbon = picture.querySelector("rect").getBBox();
      return [...picture.querySelectorAll("text")].map(
        (text) => text.getBBox().width > ribbon.width && text.textContent,
      );
    }),
  );
  expect(spills).toEqual(new Array(banners.length * 3).fill(false));
});
