import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sharp from "sharp";
import { afterAll, afterEach, describe, expect, it } from "vitest";
import { BORDER } from "../../src/core/art/board";
import { PIECE_COLOURS } from "../../src/core/art/pieces";
import { say } from "../../src/core/text/say";
import { newBook } from "../../src/files/xlsx/blank";
import { PIECES } from "../../src/core/game/players";
import { pictureKey } from "../../src/core/storage/pictures";
import { axeViolations, openPreview, type Preview } from "../support/browser";
import { storedInPreview } from "../support/stored";
import { press } from "./page-player";

let preview: Preview;
const folder = mkdtempSync(join(tmpdir(), "updown-pictures-"));
afterAll(() => rmSync(folder, { recursive: true }));

afterEach(async () => {
  await preview.close();
  expect(preview.errors).toEqual([]);
});

const button = (name) => preview.pane.getByRole("button", { name, exact: true });

async function open(options = {}) {
  preview = await openPreview({ paneWidth: 300, ...options });
  for (const name of ["Menu", "Board and rules", "Own pictures"]) await button(name).click();
}

async function choose(what, buffer, name = "picture.png") {
  const chooser = preview.page.waitForEvent("filechooser");
  await button(`Choose a picture for the ${what}`).click();
  await (await chooser).setFiles({ name, mimeType: "image/png", buffer });
}

async function storedTexts() {
  const settings = await storedInPreview(preview);
  return Object.fromEntries(Object.entries(settings).filter(([key]) => key.includes(".picture.")));
}

async function stored(slot) {
  return JSON.parse((await storedTexts())[pictureKey(slot)] ?? "null");
}

/** Starts a game, and gives the picture that Excel was sent for a shape. */
async function sentForGame(...names) {
  await button("Start game").click();
  await button("Roll").waitFor();
  const find = (host, wanted) =>
    wanted.map((name) => host.activeSheet.shapes.find((shape) => shape.name === name)?.image);
  await expect.poll(() => preview.host(find, names)).not.toContain(undefined);
  return (await preview.host(find, names)).map((image) => Buffer.from(image, "base64"));
}

/** At fractions of the way across and down. */
async function colourAt(picture, x, y) {
  const { data, info } = await sharp(picture).raw().toBuffer({ resolveWithObject: true });
  const start =
    (Math.floor(y * info.height) * info.width + Math.floor(x * info.width)) * info.channels;
  return `#${data.subarray(start, start + 3).toString("hex")}`;
}

const plain = (width, height, background) =>
  sharp({ create: { width, height, channels: 3, background } });

const SLANTED = [
  ["Top left", 0.3, 0.2],
  ["Top right", 0.7, 0.2],
  ["Bottom right", 0.9, 0.8],
  ["Bottom left", 0.1, 0.8],
];

/** On a red table, seen from its near edge. Its halves meet where its diagonals cross, a third of the way down. */
function slantedBoard() {
  const shapes = [
    ["red", "M0 0H9V9H0z"],
    ["blue", "M.3 .2H.7L.9 .8H.1z"],
    ["lime", "M.3 .2H.7L.7667 .4H.2333z"],
  ];
  const paths = shapes.map(([fill, outline]) => `<path fill="${fill}" d="${outline}"/>`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="600" viewBox="0 0 1 1">${paths.join("")}</svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}

async function strongestAt(picture, x, y) {
  const parts = [...Buffer.from((await colourAt(picture, x, y)).slice(1), "hex")];
  return ["red", "green", "blue"][parts.indexOf(Math.max(...parts))];
}

/** Noise is the hardest picture to compress. */
const noise = (width, height) =>
  sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } });

describe("own pictures", () => {
  it("are lined up by their corners, survive a reload, and reach the sheet", async () => {
    await open();
    await choose("board", await slantedBoard());
    await choose("blue pawn", await plain(300, 200, "#00ff00").png().toBuffer());
    const frame = preview.pane.locator(".corner-picker");
    for (const [name, x, y] of SLANTED) {
      const corner = button(new RegExp(`^${name} corner`));
      await corner.hover();
      const box = await frame.boundingBox();
      await preview.page.mouse.down();
      await preview.page.mouse.move(box.x + (x - 0.02) * box.width, box.y + y * box.height);
      await preview.page.mouse.up();
      await corner.press("Shift+ArrowRight");
    }
    await preview.pane.getByRole("checkbox", { name: /^Draw the snakes/ }).press("Space");
    // Leaving at once must not lose the change.
    await button("Back").click();
    await expect.poll(() => stored("board")).toMatchObject({ drawJumps: false });
    expect(await stored("pawn")).toMatchObject({ version: 1, width: 192, height: 192 });

    await preview.reload();
    const [board, piece] = await sentForGame("UpDown board", "UpDown piece 1");
    const across = (squares) => (BORDER + squares) / (10 + 2 * BORDER);
    for (const [x, y] of [
      [0.3, 0.3],
      [9.7, 0.3],
      [0.3, 9.7],
      [9.7, 9.7],
      [5, 4.7],
      [5, 5.3],
    ])
      expect(await strongestAt(board, across(x), across(y))).toBe(y < 5 ? "green" : "blue");
    expect(await colourAt(piece, 0.5, 0.5)).toBe("#00ff00");
    expect(await colourAt(piece, 0.5, 0.18)).toBe(PIECE_COLOURS.pawn);
  });

  it("are traced in the editor, give the die its faces, and travel by workbook and one file", async () => {
    await open();
    await choose("board", await plain(500, 500, "#0000ff").png().toBuffer());
    for (const face of [1, 2, 3, 4, 5, 6])
      await choose(`face ${face}`, await plain(90, 90, "#00ff00").png().toBuffer());
    await button("Trace its jumps").click();
    for (const square of [3, 44]) await preview.pane.locator(`[data-square="${square}"]`).click();
    await button("Done").click();
    const [board, die] = await sentForGame("UpDown board", "UpDown die 6");
    expect([await strongestAt(board, 0.9, 0.1), await strongestAt(die, 0.5, 0.5)]).toEqual([
      "blue",
      "green",
    ]);

    const download = async (page, name) => {
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name }).click(),
      ]);
      const path = join(folder, file.suggestedFilename());
      await file.saveAs(path);
      return path;
    };
    const workbook = await download(preview.page, "Download .xlsx");
    const page = await preview.page.context().newPage();
    const expectPictures = async () => {
      await press(page, "Menu", "Board and rules", "Own pictures");
      await page.getByAltText("Your picture").waitFor();
      const removable = page.locator('[aria-label^="Remove the picture"]:not([aria-disabled])');
      await expect.poll(() => removable.count()).toBe(7);
    };
    await page.goto(new URL("play.html", preview.page.url()).href);
    await press(page, "Menu", "Board and rules");
    await page.locator("input[type=file]").setInputFiles(workbook);
    await page.getByText(".xlsx is open").waitFor();
    await page.reload();
    await expectPictures();
    await press(page, "Back", "Back");
    await page.goto(pathToFileURL(await download(page, "Save as one file")).href);
    await expectPictures();
  });

  it("are used only on a board of the size that they were lined up with", async () => {
    await open();
    await choose("board", await plain(500, 500, "#0000ff").png().toBuffer());
    await expect.poll(() => stored("board")).toMatchObject({ size: { columns: 10, rows: 10 } });
    await button("Back").click();
    await preview.pane.getByRole("button", { name: /^Quick game/ }).click();
    await preview.pane.getByText("Your own picture is for another board").waitFor();
    const shown = () => preview.pane.getByAltText("The board").getAttribute("src");
    expect(await shown()).not.toContain("base64");
    await button("Own pictures").click();
    await button("Use it for this 6 × 5 board instead").click();
    await button("Back").click();
    await expect.poll(shown).toContain("base64");
  });

  it("take at most 560 KB together, however large the photos", async () => {
    await open();
    await choose("board", await noise(3000, 2000).jpeg().toBuffer(), "a JPEG misnamed.png");
    const portrait = await noise(400, 600).png().toBuffer();
    for (const piece of PIECES) await choose(say(piece).toLowerCase(), portrait);
    for (const face of [1, 2, 3, 4, 5, 6]) await choose(`face ${face}`, portrait);
    await expect.poll(async () => Object.keys(await storedTexts())).toHaveLength(15);
    expect(
      Object.entries(await storedTexts())
        .flat()
        .join("").length,
    ).toBeLessThanOrEqual(560_000);
    const { width, height } = await stored("board");
    expect(width).toBeGreaterThan(600);
    expect(width / height).toBeCloseTo(1.5, 2);
  });

  it("stand a phone's photo upright, and keep none of its metadata", async () => {
    await open();
    const photo = noise(60, 40)
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { Artist: "private" } });
    await choose("board", await photo.jpeg().toBuffer());
    await expect.poll(() => stored("board")).toMatchObject({ width: 40, height: 60 });
    expect(atob((await stored("board")).dataUrl.split(",")[1])).not.toContain("private");
  });

  it("refuse other files, and keep the picture that was there", async () => {
    await open();
    const png = await plain(20, 20, "#123456").png().toBuffer();
    await choose("board", png);
    await expect.poll(() => stored("board")).not.toBeNull();
    const before = await storedTexts();
    for (const [bytes, message] of [
      [await plain(20, 20, "#123456").gif().toBuffer(), "is not a PNG or JPEG"],
      [png.subarray(0, 20), "is damaged"],
      [Buffer.alloc(0), "is not a PNG or JPEG"],
      [Buffer.concat([png, Buffer.alloc(20 * 2 ** 20)]), "is over 20 MB"],
    ]) {
      await choose("board", bytes, "<b>mine.png");
      await preview.pane.getByText(`“<b>mine.png” ${message}`).waitFor();
    }
    expect(await storedTexts()).toEqual(before);
  });

  it.each(["light", "dark"])(
    "report what cannot be read, remove it when asked, and pass axe: %s",
    async (colorScheme) => {
      const unreadable = { [pictureKey("star")]: '{"version":2}', [pictureKey("frog")]: "{" };
      const book = newBook({ Sheet1: [] });
      for (const [key, text] of Object.entries(unreadable))
        book.settings[key] = JSON.stringify(text);
      await open({ book, colorScheme });
      await preview.pane.getByText("This picture was stored by a newer UpDown").waitFor();
      await preview.pane.getByText("The stored picture is damaged").waitFor();
      expect(await button("Choose a picture for the yellow star").isDisabled()).toBe(true);
      await choose("board", await noise(50, 50).png().toBuffer());
      await button("Top left corner").waitFor();
      expect(await axeViolations(preview.pane)).toEqual([]);

      for (const [what, answer] of [
        ["yellow star", "Keep it"],
        ["green frog", "Remove it"],
        ["board", "Remove it"],
      ]) {
        await button(`Remove the picture for the ${what}`).click();
        await button(answer).click();
      }
      await expect.poll(storedTexts).toEqual({ [pictureKey("star")]: '{"version":2}' });
    },
  );
});

it("sends Excel the largest board as one picture of at most 2 MB", async () => {
  const jumps = Array.from({ length: 300 }, (_, index) => [
    5 * index + 3,
    ((index * 613) % 319) * 5 + 1,
  ]);
  preview = await openPreview({
    sheets: { UpDown: [["From", "To", "", "Size", "40x40"], ...jumps] },
  });
  const [board] = await sentForGame("UpDown board");
  expect(board.toString("base64").length).toBeLessThanOrEqual(2_000_000);
  const { width, format } = await sharp(board).metadata();
  expect(format).toBe("jpeg");
  // Enough for a four-digit number on each square.
  expect(width / 40).toBeGreaterThan(30);
});
