import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { askingsOf } from "../../src/core/quiz/askings";
import { answerRows } from "../../src/core/sheets/missed";
import { handoutOf, listHandIns, makeCode, readCodes } from "../../src/core/storage/hand-in";
import { forPupils, parseLink } from "../../src/core/storage/link";
import { listQuestionSets } from "../../src/core/storage/question-set";
import { listSaves, openSave } from "../../src/core/storage/save";
import { BOARDS } from "../../src/core/table/boards";
import { makeCsv } from "../../src/files/csv";

const QUESTIONS = Array.from({ length: 36 }, (_, n) => ({
  text: `${n} × 7`,
  answer: `${n * 7}`,
  wrong: [],
  square: null,
  topic: "",
}));
const ASKINGS = QUESTIONS.slice(0, 20).map((question, n) => ({
  question,
  answers: [
    {
      team: null,
      pupils: [n % 2 ? "Zoë" : "علي"],
      right: n % 5 > 0,
      replies: [n % 5 ? question.answer : "=1/2"],
    },
  ],
}));
const HANDED_OUT = new Map([
  handoutOf(forPupils({ setup: BOARDS.little.setup, questions: QUESTIONS })),
]);
const CODE = makeCode("game", QUESTIONS, ASKINGS);
const read = (text, entries = HANDED_OUT) => readCodes(text, entries, new Date(0));

test("a code is short, and gives back every answer, whatever stands round it", () => {
  expect(CODE).toMatch(/^[\w-]{20,220}$/);
  const { toStore, faults } = read(`\n12:05\tZoë\there: "${CODE}".\r\n`);
  expect(faults).toEqual([]);
  expect(listHandIns(new Map([...HANDED_OUT, ...toStore]))).toMatchObject([{ askings: ASKINGS }]);
});

test("a cut, changed, repeated or foreign code is named, and counts nothing", () => {
  const lines = {
    none: "Your code",
    cut: CODE.slice(0, -9),
    foreign: makeCode("other", QUESTIONS.slice(1), ASKINGS),
    newer: CODE.replace("UD1", "UD2"),
    repeated: makeCode("game", QUESTIONS, ASKINGS.slice(1)),
  };
  const { toStore, faults } = read([CODE, ...Object.values(lines)].join("\n"));
  expect(faults.map(({ line, fault }) => [line, fault])).toEqual(
    Object.keys(lines).map((fault, at) => [at + 2, fault]),
  );
  expect(toStore).toHaveLength(1);
  expect(read(CODE, new Map([...HANDED_OUT, ...toStore]))).toMatchObject({
    toStore: [],
    faults: [{ fault: "repeated" }],
  });
  for (let at = 0; at < CODE.length; at++) {
    const changed = CODE.slice(0, at) + (CODE[at] === "b" ? "c" : "b") + CODE.slice(at + 1);
    expect(read(`${CODE.slice(0, at)}\n${changed}`).toStore).toEqual([]);
  }
});

test("text stays text in a .csv", async () => {
  const cells = [
    "=1+1",
    "@me",
    "1/2",
    "007",
    "3-4",
    "3.50",
    "1 May",
    "TRUE",
    "56",
    "-3",
    "0.5",
    "7 × 8",
    'a, "b"',
  ];
  expect(await makeCsv([cells])).toBe(
    `\ufeff"'=1+1","'@me","'1/2","'007","'3-4","'3.50","'1 May","'TRUE",56,-3,0.5,7 × 8,"a, ""b"""`,
  );
  expect(answerRows(ASKINGS)[1]).toEqual(["", "علي", "", "0 × 7", "0", "=1/2", "Wrong"]);
});

test("the samples of save 4, link 3, a code and a set open", async () => {
  const entries = new Map(
    Object.entries(JSON.parse(readFileSync("test/storage/version-4.json", "utf8"))),
  );
  const { game, only } = await openSave(listSaves(entries, "UpDown.save.")[0]);
  expect(game).toMatchObject({ positions: [14, 0], players: [{ topics: ["Sevens"] }, {}] });
  expect([only.length, askingsOf(game)]).toMatchObject([
    2,
    [{ question: { text: "Mended" }, answers: [{ right: true }, { right: false }] }],
  ]);
  const [, link] = [...entries].find(([key]) => key.startsWith("UpDown.handout."));
  expect(parseLink(link)).toMatchObject({ isForPupils: true, questions: QUESTIONS.slice(0, 2) });
  expect(listHandIns(entries)).toMatchObject([{ askings: ASKINGS.slice(0, 2) }]);
  expect(listQuestionSets(entries)).toMatchObject([
    { name: "Sevens", questions: QUESTIONS.slice(0, 2) },
  ]);
});
