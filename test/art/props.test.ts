import { describe, expect, it } from "vitest";
import { bannerPicture } from "../../src/core/art/banner";
import { diePicture } from "../../src/core/art/dice";
import { PIECE_COLOURS, piecePicture } from "../../src/core/art/pieces";
import { PIECES } from "../../src/core/game/players";

const textOf = ({ svg }) => [...svg.matchAll(/<text.*?>(.*?)<\/text>/g)].map(([, text]) => text);

describe("pieces", () => {
  it("differ in outline and in colour", () => {
    const outlines = PIECES.map((piece) => /d="(.+?)"/.exec(piecePicture(piece).svg)![1]);
    expect(new Set(outlines).size).toBe(PIECES.length);
    expect(new Set(PIECES.map((piece) => PIECE_COLOURS[piece])).size).toBe(PIECES.length);
  });

  it("keep their colour round a photo", () => {
    const { svg } = piecePicture("frog", {
      dataUrl: "data:image/png;base64,AAAA",
      width: 1,
      height: 1,
    });
    expect(svg).toContain('href="data:image/png;base64,AAAA"');
    expect(svg).toContain(PIECE_COLOURS.frog);
  });
});

describe("dice", () => {
  it.each([1, 2, 3, 4, 5, 6])("show %i in pips", (face) => {
    expect(diePicture(face, 6).svg.match(/<circle/g)).toHaveLength(face);
  });

  it("show numerals past six faces, with a line under 6 and 9", () => {
    const faces = Array.from({ length: 20 }, (_, index) => index + 1);
    expect(faces.flatMap((face) => textOf(diePicture(face, 20)))).toEqual(faces.map(String));
    expect(faces.filter((face) => diePicture(face, 20).svg.includes("</text><path"))).toEqual([
      6, 9,
    ]);
  });
});

describe("the banner", () => {
  it.each([
    ["<img src=x>", "&#60;img src=x&#62;"],
    ["Tom & O'Brien", "Tom &#38; O'Brien"],
    ["مريم 🐍", "مريم 🐍"],
    ["a\u0000b\ud83dc\uffff", "a\ufffdb\ufffdc\ufffd"],
  ])("keeps %j as text", (name, written) => {
    expect(textOf(bannerPicture("jungle", name, name, []))).toEqual([written, written]);
  });

  it("gives long runners-up a line each", () => {
    const lines = ["Bartholomew Fitzgerald is second,", "Wilhelmina Montgomery is third"];
    expect(textOf(bannerPicture("viper", "Al wins!", lines.join(" "), []))).toEqual([
      "Al wins!",
      ...lines,
    ]);
  });
});
