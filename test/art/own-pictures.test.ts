import { signal } from "@preact/signals";
import { describe, expect, it } from "vitest";
import { boardPicture } from "../../src/core/art/board";
import { BOARDS } from "../../src/core/table/boards";
import { PIECES } from "../../src/core/game/players";
import {
  PHOTO_LIMITS,
  pictureKey,
  pictureText,
  readPictures,
} from "../../src/core/storage/pictures";
import { lineUpOlderPicture } from "../../src/hosts/excel/older-workbooks";
import { OwnPictures } from "../../src/session/own-pictures";

const photo = { dataUrl: "data:image/png;base64,AAAA", width: 4, height: 3 };
const crop = { left: 0.05, top: 0, right: 0.1, bottom: 0.45 };
const board = { ...photo, crop, drawJumps: true, size: { columns: 6, rows: 5 }, jumps: null };

/** As version 1 stores them. Workbooks hold this text, so it must always be read. */
const VERSION_1 = new Map([
  [
    "UpDown.picture.board",
    '{"version":1,"dataUrl":"data:image/png;base64,AAAA","width":4,"height":3,"crop":{"left":0.05,"top":0,"right":0.1,"bottom":0.45},"drawJumps":true}',
  ],
  [
    "UpDown.picture.frog",
    '{"version":1,"dataUrl":"data:image/png;base64,AAAA","width":4,"height":3}',
  ],
]);

/** A board's picture in version 2. A piece's is still in version 1. */
const SAMPLE = new Map([
  ...VERSION_1,
  [
    "UpDown.picture.board",
    '{"version":2,"dataUrl":"data:image/png;base64,AAAA","width":4,"height":3,"crop":{"left":0.05,"top":0,"right":0.1,"bottom":0.45},"drawJumps":true,"size":{"columns":6,"rows":5}}',
  ],
]);

const VERSION_3 = new Map([
  ...VERSION_1,
  [
    "UpDown.picture.board",
    '{"version":3,"dataUrl":"data:image/png;base64,AAAA","width":4,"height":3,"crop":{"left":0.05,"top":0,"right":0.1,"bottom":0.45},"drawJumps":true,"size":{"columns":6,"rows":5},"jumps":"abc123"}',
  ],
]);

function open(entries = new Map(), setups?) {
  const stored = new Map(entries);
  const change = async (changes) => {
    for (const [key, text] of changes) {
      if (text === null) stored.delete(key);
      else stored.set(key, text);
    }
  };
  const pictures = new OwnPictures({ change });
  if (setups) lineUpOlderPicture({ ...setups, pictures });
  pictures.load(stored);
  return { pictures, stored };
}

describe("stored pictures", () => {
  it("are read from version 1", () => {
    expect(readPictures(VERSION_1)).toEqual({
      photos: { board: { ...board, size: null }, pieces: { frog: photo }, faces: {} },
      faults: {},
    });
  });

  it("are read from version 2", () => {
    expect(readPictures(SAMPLE)).toEqual({
      photos: { board, pieces: { frog: photo }, faces: {} },
      faults: {},
    });
  });

  it.each([
    ["damaged", "{"],
    ["damaged", "null"],
    ["damaged", JSON.stringify(board)],
    ["damaged", pictureText(photo)],
    ["damaged", pictureText({ ...board, dataUrl: "data:image/svg+xml;base64,AAAA" })],
    ["damaged", pictureText({ ...board, dataUrl: `${photo.dataUrl}"/>` })],
    ["damaged", pictureText({ ...board, crop: { ...board.crop, left: 0.9 } })],
    ["newer", JSON.stringify({ ...board, version: 4 })],
  ])("are reported as %s: %s", (fault, text) => {
    expect(readPictures(new Map([...SAMPLE, [pictureKey("board"), text]]))).toEqual({
      photos: { board: null, pieces: { frog: photo }, faces: {} },
      faults: { board: fault },
    });
  });

  it("take at most 500 KB when all nine are as large as they may be", () => {
    const longest = (limit) => ({ dataUrl: "A".repeat(limit), width: 1600, height: 1600 });
    const crop = { left: 1 / 30, top: 1 / 30, right: 1 / 30, bottom: 1 / 30 };
    const texts = [
      pictureKey("board") +
        pictureText({ ...board, ...longest(PHOTO_LIMITS.board), crop, drawJumps: false }),
      ...PIECES.map((piece) => pictureKey(piece) + pictureText(longest(PHOTO_LIMITS.piece))),
    ];
    expect(texts.join("").length).toBeLessThanOrEqual(500_000);
  });
});

it.each([
  [{ size: { columns: 10, rows: 10 } }, ["classic"]],
  [{ size: { columns: 8, rows: 8 } }, []],
  [{ width: 500, height: 510 }, ["classic"]],
  [{ width: 1300, height: 500, crop: { left: 0.25, right: 0.25, top: 0, bottom: 0 } }, ["little"]],
])("a picture with %j is used on %j", (own, expected) => {
  const untrimmed = { left: 0, right: 0, top: 0, bottom: 0 };
  const options = { photo: { ...board, crop: untrimmed, size: null, ...own } };
  const isUsed = (name) => boardPicture(BOARDS[name].setup, options).svg.includes(photo.dataUrl);
  expect(["classic", "little", "nepal"].filter(isUsed)).toEqual(expected);
});

describe("OwnPictures", () => {
  it("stores each picture under its own key, and removes it", async () => {
    const { pictures, stored } = open();
    await Promise.all([
      pictures.setBoard({ ...board, jumps: "abc123" }),
      pictures.setPiece("frog", photo),
    ]);
    expect(stored).toEqual(VERSION_3);
    expect(open(VERSION_3).pictures.photos.value).toEqual(pictures.photos.value);
    await pictures.remove("board");
    expect([...stored.keys()]).toEqual(["UpDown.picture.frog"]);
    expect(pictures.photos.value).toEqual({ board: null, pieces: { frog: photo }, faces: {} });
  });

  it("lets a picture that shows its own jumps cover only the board that it first meets", () => {
    const { setup } = BOARDS.little;
    const other = { ...setup, board: { ...setup.board, jumps: new Map([[2, 9]]) } };
    const older = SAMPLE.get(pictureKey("board"))!.replace("true", "false");
    const { stored } = open(new Map([[pictureKey("board"), older]]), { lastGood: signal(setup) });
    const kept = open(stored, { lastGood: signal(other) }).pictures.photos.value.board!;
    const covers = (each, own) => boardPicture(each, { photo: own }).svg.includes(photo.dataUrl);
    expect([
      covers(setup, kept),
      covers(other, kept),
      covers(other, { ...kept, drawJumps: true }),
    ]).toEqual([true, false, true]);
  });

  it("does not cause a redraw when only other things in the store have changed", () => {
    const { pictures } = open(SAMPLE);
    const before = pictures.photos.value;
    pictures.load(new Map([...SAMPLE, ["UpDown.game", "{}"]]));
    expect(pictures.photos.value).toBe(before);
  });

  it("leaves a newer picture as it is", async () => {
    const { pictures, stored } = open(new Map([[pictureKey("star"), '{"version":2}']]));
    await pictures.setPiece("frog", photo);
    expect(stored.get(pictureKey("star"))).toBe('{"version":2}');
    expect(pictures.faults.value).toEqual({ star: "newer" });
  });

  it("keeps what it had when the workbook refuses", async () => {
    const pictures = new OwnPictures({ change: () => Promise.reject(new Error("full")) });
    pictures.load(SAMPLE);
    await expect(pictures.setPiece("star", photo)).rejects.toThrow("full");
    expect(pictures.photos.value).toEqual({ board, pieces: { frog: photo }, faces: {} });
  });
});
