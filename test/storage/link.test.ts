import { readFileSync } from "node:fs";
import fc from "fast-check";
import { deflateSync, strToU8 } from "fflate";
import jsQR from "jsqr";
import sharp from "sharp";
import { expect, it } from "vitest";
import { DEFAULT_RULES } from "../../src/core/game/rules";
import {
  linkIn,
  makeLink,
  MOST_SHARED_BYTES,
  parseLink,
  toHandOn,
} from "../../src/core/storage/link";
import { makeSetupRecord } from "../../src/core/storage/setup-record";
import { BOARDS } from "../../src/core/table/boards";
import { shortCode } from "../../src/core/text/short-code";
import { LONGEST_CODED, qrPicture, reachOf } from "../../src/ui/share/address";

const SAMPLE = readFileSync("test/storage/link-1.txt", "utf8").trim();
const IN_SAMPLE = {
  setup: {
    board: {
      columns: 6,
      rows: 5,
      jumps: new Map([
        [3, 20],
        [27, 8],
      ]),
    },
    rules: {
      ...DEFAULT_RULES,
      dieFaces: 4,
      dice: 2,
      weights: [1, 1, 2, 3],
      enterOn: [1, 4],
      overshoot: "bounce",
      againOn: "doubles",
      hit: true,
      chain: true,
      ask: [5, 10],
      right: 60,
      three: "back",
      miss: [7],
      bonus: [9],
      moveBy: "either",
    },
    offset: 2,
    theme: "viper",
  },
  questions: [
    { text: "7 × 8?", answer: "56", wrong: [], square: null, topic: "" },
    { text: "</script> ما هو 🐍?", answer: "<b>", wrong: ["$&", '"'], square: 5, topic: "Signs" },
  ],
};

/** A link whose check is right, whatever it holds. */
function linkAround(json, size?) {
  const bytes = strToU8(typeof json === "string" ? json : JSON.stringify(json));
  const body = `v1.${size ?? bytes.length}.${Buffer.from(deflateSync(bytes)).toString("base64url")}`;
  return `${body}.${shortCode(body)}`;
}

it("opens the sample of version 1 whole", () => expect(parseLink(SAMPLE)).toEqual(IN_SAMPLE));

it("opens the sample of version 2 whole", () => {
  const { setup } = BOARDS.little;
  const plain = { square: null, topic: "" };
  expect(parseLink(readFileSync("test/storage/link-2.txt", "utf8").trim())).toEqual({
    setup: { ...setup, rules: { ...setup.rules, ask: "every" } },
    questions: [
      { ...plain, text: "Half?", answer: "0.5", wrong: [], also: ["1/2"] },
      { ...plain, text: "Even?", answer: "Both A and B", wrong: ["2", "4", "5"], place: 2 },
    ],
  });
});

it("carries every built-in board, and any text, in letters that need no escaping", () => {
  const text = fc.string({ unit: "grapheme", maxLength: 30 });
  const question = fc.record({
    text,
    answer: text,
    wrong: fc.array(text, { maxLength: 5 }),
    square: fc.option(fc.integer({ min: 1, max: 1600 })),
    topic: text,
  });
  const setups = [...Object.values(BOARDS).map(({ setup }) => setup), IN_SAMPLE.setup];
  const boards = fc.record({
    setup: fc.constantFrom(...setups),
    questions: fc.array(question, { minLength: 1 }),
  });
  fc.assert(
    fc.property(boards, (board) => {
      const link = makeLink(board)!;
      expect(link).toMatch(/^[\w.-]+$/);
      expect(parseLink(link)).toEqual(board);
    }),
    { seed: 1, numRuns: 60 },
  );
});

it("calls a link cut wherever it is cut, and opens none with a letter changed", () => {
  for (let at = 1; at < SAMPLE.length; at++) {
    expect(parseLink(SAMPLE.slice(0, at))).toBe("cut");
    const changed = SAMPLE.slice(0, at) + (SAMPLE[at] === "x" ? "y" : "x") + SAMPLE.slice(at + 1);
    expect(["damaged", "cut"]).toContain(parseLink(changed));
  }
  expect(parseLink(`${SAMPLE.slice(0, 80)}...`)).toBe("cut");
});

it("finds a link that mail has folded, or that a sentence has closed", () => {
  const folded = `${SAMPLE.slice(0, 70)}%0D%0A%20${SAMPLE.slice(70)}`;
  for (const text of [folded, `${SAMPLE}).`, `${SAMPLE}?from=chat`])
    expect(linkIn(`#${text}`)).toBe(SAMPLE);
});

const setup = makeSetupRecord(BOARDS.little.setup);
const question = { text: "1 + 1?", answer: "2" };

it.each([
  ["a later version, in any form", "v4.anything", "newer"],
  ["another page's anchor", "top", "damaged"],
  ["text that is no JSON", linkAround("{"), "damaged"],
  [
    "a jump off the board",
    linkAround({ setup: { ...setup, jumps: [[3, 99]] }, questions: [] }),
    "damaged",
  ],
  [
    "a quiz with no questions",
    linkAround({ setup: { ...setup, rules: { ...setup.rules, ask: "every" } }, questions: [] }),
    "damaged",
  ],
  [
    "too long a question",
    linkAround({ setup, questions: [{ ...question, text: "x".repeat(501) }] }),
    "damaged",
  ],
  ["too many questions", linkAround({ setup, questions: Array(5001).fill(question) }), "damaged"],
  [
    "more than it says",
    linkAround({ setup, questions: Array(5000).fill(question) }, 500),
    "damaged",
  ],
  ["more than is unpacked", linkAround("{}", MOST_SHARED_BYTES + 1), "oversized"],
])("refuses %s", (_, link, fault) => expect(parseLink(link)).toBe(fault));

it("makes no link that it would refuse to open", () => {
  const long = "x".repeat(500);
  const questions = Array(5000).fill({ ...IN_SAMPLE.questions[0], text: long, answer: long });
  expect(makeLink({ ...IN_SAMPLE, questions })).toBeNull();
});

it("hands on only questions that will be asked", () => {
  expect(toHandOn(IN_SAMPLE).questions).toHaveLength(2);
  expect(toHandOn({ ...IN_SAMPLE, setup: BOARDS.little.setup }).questions).toEqual([]);
});

it("has a QR code for the longest address that can be read at a pane's width, and none beyond", async () => {
  const address = `https://school.example/play.html#${SAMPLE.repeat(9)}`.slice(0, LONGEST_CODED);
  const pixels = await sharp(Buffer.from(qrPicture(address)!.svg))
    .resize(375)
    .ensureAlpha()
    .raw()
    .toBuffer();
  expect(jsQR(new Uint8ClampedArray(pixels), 375, 375)?.data).toBe(address);
  expect(qrPicture(`${address}x`)).toBeNull();
});

it.each([
  ["computer", ["", "localhost", "app.localhost", "127.0.0.1", "[::1]"]],
  ["network", ["192.168.1.20", "10.0.0.5", "172.20.1.1", "server", "maths.local"]],
  ["anywhere", ["school.github.io", "172.32.1.1", "localhost.example.org"]],
])("knows the addresses whose reach is %s", (reach, names) => {
  expect(names.map(reachOf)).toEqual(names.map(() => reach));
});
