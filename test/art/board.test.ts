import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { boardPicture, BORDER } from "../../src/core/art/board";
import { HEAT_SCALE, heatColour, THEME_LOOKS } from "../../src/core/art/themes";
import { pieceOn } from "../../src/core/game/piece-state";
import { movePiece } from "../../src/core/game/move";
import { THEMES } from "../../src/core/game/setup";
import { getrowcol } from "../../src/core/game/squares";
import { BOARDS } from "../../src/core/table/boards";
import { anyBoard, boardOf, fullBoard, setupOf } from "./boards";

const classic = BOARDS.classic.setup;

/** The text of the top layer, with the cell that each piece of it starts in. */
function numbersOn({ svg }) {
  const top = svg.slice(svg.lastIndexOf("<g "));
  return [...top.matchAll(/<text x="(.+?)" y="(.+?)".*?>(\d+)</g)].map(([, x, y, text]) => ({
    square: Number(text),
    row: Math.ceil(y / 100),
    column: Math.ceil(x / 100),
  }));
}

function tilesOf({ svg }) {
  return [...svg.matchAll(/width="97" height="97" rx="10" fill="(.+?)"/g)].map(([, fill]) => fill);
}

function luminance(hex) {
  const [red, green, blue] = [1, 3, 5].map((digit) => {
    const level = parseInt(hex.slice(digit, digit + 2), 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const contrast = (light, dark) => (luminance(light) + 0.05) / (luminance(dark) + 0.05);

describe("the board", () => {
  it("has every number on top, in the cell that getrowcol names, at any size", () => {
    const drawsWell = (board, theme, border) => {
      const picture = boardPicture(setupOf(board, theme), { border });
      expect([picture.width, picture.height]).toEqual([
        board.columns + 2 * border,
        board.rows + 2 * border,
      ]);
      expect(picture.svg).not.toMatch(/NaN|Infinity|undefined/);
      expect(numbersOn(picture)).toEqual(
        Array.from({ length: board.columns * board.rows }, (_, index) => ({
          square: index + 1,
          ...getrowcol(index + 1, board, 0),
        })),
      );
    };
    const examples = [
      [2, 2],
      [2, 40],
      [40, 2],
    ].map(([columns, rows]) => [boardOf(columns, rows, [[3, 2]]), "jungle", 0]);
    const property = fc.property(
      anyBoard,
      fc.constantFrom(...THEMES),
      fc.constantFrom(0, BORDER),
      drawsWell,
    );
    fc.assert(property, { seed: 2, numRuns: 30, examples });
  });

  it("comes out the same each time", () => {
    expect(boardPicture(structuredClone(classic))).toEqual(boardPicture(classic));
  });

  it("marks square 1 START only where pieces start on it", () => {
    const onOne = { ...classic, rules: { ...classic.rules, start: 1 as const } };
    expect(boardPicture(onOne).svg).toContain("START");
    expect(boardPicture(classic).svg).not.toContain("START");
  });

  it.each(THEMES)("stays under 4 MB with 1,599 jumps, and says where each ends: %s", (theme) => {
    const { svg } = boardPicture(setupOf(fullBoard(40), theme));
    expect(svg.length).toBeLessThan(4e6);
    expect(svg.match(/>\d+<\/text>/g)).toHaveLength(1600 + 1599);
  });

  it("colours the start, the goal and the squares where jumps start", () => {
    const { start, upSquare, downSquare, goal, squares } = THEME_LOOKS.jungle;
    const tiles = tilesOf(
      boardPicture(
        setupOf(
          boardOf(3, 2, [
            [2, 4],
            [5, 3],
          ]),
        ),
      ),
    );
    expect(tiles).toEqual([start, upSquare, squares[1], squares[0], downSquare, goal]);
  });

  it("scales a heat map to its hottest square, leaving out square 0", () => {
    const tiles = tilesOf(boardPicture(setupOf(boardOf(2, 2, [])), { heat: [99, 0, 1, 2, 4] }));
    expect(tiles).toEqual([0, 0.25, 0.5, 1].map(heatColour));
    expect(heatColour(1)).toBe("rgb(194,47,69)");
    expect(heatColour(0.125)).toBe("rgb(255,242,197)");
    expect(heatColour(0 / 0)).toBe(heatColour(0));
  });

  it("numbers the rolls of a route where their counts end", () => {
    const route = [movePiece(classic, pieceOn(0), [4]), movePiece(classic, pieceOn(14), [3])];
    const { svg } = boardPicture(classic, { route });
    const stops = [
      ...svg.matchAll(/translate\((\d+) (\d+)\)[^>]*><circle[^>]*><text[^>]*>(\d+)</g),
    ];
    expect(stops.map(([, x, y, roll]) => [roll, Math.ceil(y / 100), Math.ceil(x / 100)])).toEqual([
      ["1", 10, 4],
      ["2", 9, 4],
    ]);
  });
});

describe("a photo as the board", () => {
  const crop = { left: 0.1, top: 0.25, right: 0.4, bottom: 0 };
  const photo = {
    size: { columns: 10, rows: 10 },
    dataUrl: "data:image/png;base64,AAAA",
    width: 8,
    height: 8,
    crop,
  };

  it("is stretched so that what is not trimmed covers the squares", () => {
    const { svg } = boardPicture(setupOf(boardOf(5, 3, [])), {
      photo: { ...photo, drawJumps: false, size: { columns: 5, rows: 3 } },
    });
    expect(svg).toContain('<image x="-100" y="-100" width="1000" height="400"');
  });

  it("has our drawing over it only when asked", () => {
    const over = (drawJumps) =>
      boardPicture(classic, { photo: { ...photo, drawJumps } }).svg.split(photo.dataUrl)[1];
    expect(over(false)).toBe('"/></svg></svg>');
    expect(numbersOn({ svg: over(true) })).toHaveLength(100);
    expect(over(true)).toContain(THEME_LOOKS.jungle.ladder[0]);
  });
});

describe("colours", () => {
  it.each(THEMES)("keep text readable: %s", (theme) => {
    const { squares, start, goal, upSquare, downSquare, paper, ink, accent, ladderPaints } =
      THEME_LOOKS[theme];
    for (const ground of [
      ...squares,
      start,
      goal,
      upSquare,
      downSquare,
      paper,
      ...ladderPaints.map(([, light]) => light),
    ]) {
      expect(contrast(ground, ink)).toBeGreaterThan(7);
    }
    expect(contrast("#ffffff", accent)).toBeGreaterThan(4.5);
  });

  it("are all greys in high contrast", () => {
    const { svg } = boardPicture({ ...classic, theme: "contrast" });
    const colours = new Set(svg.match(/#\w+/g));
    expect([...colours].filter((colour) => !/^#(\w\w?)\1\1$/.test(colour))).toEqual([]);
  });

  it("darken steadily along the heat scale", () => {
    const levels = HEAT_SCALE.map(luminance);
    expect(levels).toEqual(levels.toSorted((a, b) => b - a));
  });
});
