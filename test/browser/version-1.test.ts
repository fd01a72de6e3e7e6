import { fileURLToPath } from "node:url";
import sharp from "sharp";
import { expect, test } from "vitest";
import type { Preview } from "../support/browser";
import {
  button,
  logLines,
  press,
  squaresInPane,
  takeTurn,
  untilReady,
  usePreviews,
} from "./player";

// Downloaded from the first release, and never to be changed. The figures below are what it showed.
const WORKBOOK = fileURLToPath(new URL("../storage/version-1.xlsx", import.meta.url));
const BOARD = "UpDown board";
const SHEETS = [
  "Start here",
  "UpDown",
  "UpDown experiment",
  "UpDown report",
  "UpDown working",
  "Results",
  "UpDown tally",
  "UpDown log",
];

const open = usePreviews();

async function cellsOf(preview: Preview): Promise<Record<string, unknown[][]>> {
  return preview.host(
    (host, names) => Object.fromEntries(names!.map((name) => [name, host.values(name)])),
    SHEETS,
  );
}

async function expectGame(preview: Preview, squares: number[], cells: string[], next: string) {
  await expect.poll(() => squaresInPane(preview)).toEqual(squares);
  await untilReady(preview);
  await preview.pane.getByRole("heading", { name: `${next}’s turn` }).waitFor();
  const under = () =>
    preview.host(
      (host, sheet) => [1, 2].map((n) => host.cellUnder(sheet!, `UpDown piece ${n}`)),
      BOARD,
    );
  await expect.poll(under).toEqual(cells);
}

async function load(preview: Preview, name: RegExp): Promise<void> {
  await press(preview, "Menu");
  await press(preview, "Load");
  await press(preview, name);
}

/** The red, green and blue of a shape's picture, at a fraction of the way across and down. */
async function colourOf(preview: Preview, shape: string, at: number): Promise<number[]> {
  const image = await preview.host(
    (host, [sheet, name]) => host.shape(sheet, name).image,
    [BOARD, shape],
  );
  const { data, info } = await sharp(Buffer.from(image, "base64"))
    .raw()
    .toBuffer({ resolveWithObject: true });
  const start =
    (Math.floor(at * info.height) * info.width + Math.floor(at * info.width)) * info.channels;
  return [...data.subarray(start, start + 3)];
}

test("a workbook from the first release opens whole", async () => {
  const preview = await open({ reducedMotion: "reduce" });
  await preview.page.locator("input[type=file]").setInputFiles(WORKBOOK);
  await preview.page.getByRole("tab", { name: BOARD }).waitFor();
  await preview.page.frameLocator("#pane").getByRole("button", { name: "Resume" }).waitFor();
  const before = await cellsOf(preview);
  const results = [
    [13, "", "", "", ""],
    [8, 2, "Ben", "20 squares #huw514", "#ynwrrd"],
  ];
  expect(before.Results.slice(1).map((row) => row.slice(0, 5))).toEqual(results);

  // The file holds the old shapes too. Without them, the pictures must come from what was stored.
  await preview.host((host, sheet) => {
    for (const name of ["UpDown board", "UpDown piece 1"]) host.user.deleteShape(sheet!, name);
  }, BOARD);
  await press(preview, "Resume");
  await untilReady(preview);
  await expectGame(preview, [1, 11], ["B5", "B3"], "Asha");
  expect(await colourOf(preview, "UpDown board", 0.88)).toEqual([0, 0, 255]);
  expect(await colourOf(preview, "UpDown piece 1", 0.5)).toEqual([0, 255, 0]);

  // The seed gives the rest of the game that the release gave, and Results lists it.
  while (!(await takeTurn(preview)));
  const log = await logLines(preview);
  expect([log.length, log.at(-1)]).toEqual([32, expect.stringContaining("Asha wins in 15 moves")]);
  const listed = [15, 2, "Asha", "20 squares #huw514", "#l7aks1", "", ""];
  const after = { ...before, Results: [...before.Results, listed] };
  await expect.poll(() => cellsOf(preview)).toEqual(after);

  await load(preview, /^Monday/);
  await expectGame(preview, [1, 4], ["B5", "E5"], "Asha");

  await load(preview, /^Secret/);
  await preview.pane.locator("input[type=password]").fill("open sesame");
  await button(preview, "Open").click();
  await expectGame(preview, [2, 10], ["C5", "B4"], "Ben");

  expect(await cellsOf(preview)).toEqual(after);
  expect(await preview.host((host) => host.sheetNames.toSorted())).toEqual(
    [...SHEETS, BOARD].sort(),
  );
});
