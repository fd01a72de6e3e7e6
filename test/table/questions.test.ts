import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gridOf } from "../../src/core/table/grid";
import { findPastedOver, readQuestions } from "../../src/core/table/questions/read";
import { drillQuestions } from "../../src/core/table/questions/ready-made";
import { planQuestionRows } from "../../src/core/table/questions/write";
import { firstCells, grid } from "./sheet";

const read = (text, last = 100) => readQuestions(grid(text), last);
const rowsOf = (rows) => readQuestions({ top: 0, left: 0, rows });
const plain = (text, answer, more = {}) => ({
  text,
  answer,
  wrong: [],
  square: null,
  topic: "",
  ...more,
});
const TWO = [plain("7 × 8", "56"), plain("Capital of Peru?", "Lima")];

test.each([
  ["headings", "Question|Answer / 7 × 8|56 / Capital of Peru?|Lima"],
  ["no headings", "7 × 8|56 / Capital of Peru?|Lima"],
  ["the answer first", "ANSWERS:|questions / 56|7 × 8 / Lima|Capital of Peru?"],
  [
    "titles and gaps",
    "Year 4 / Name:|Date: /  / |Question||Answer /  / |7 × 8||56 /  / |Capital of Peru?||Lima",
  ],
  ["a title and no headings", "Questions /  / 7 × 8|56 / Capital of Peru?|Lima"],
  [
    "numbering and notes",
    "No.|Question text|Correct answer|Notes / 1|7 × 8|56|hard / 2|Capital of Peru?|Lima / 3",
  ],
  ["numbered questions", "Question #|Q|A / 1|7 × 8|56 / 2|Capital of Peru?|Lima"],
  ["headings twice", "Question|Answer / 7 × 8|56 / question|answer / Capital of Peru?|Lima"],
  [
    "stray spaces",
    " Question |Answer (exact) /  7\u00a0×  8|56  / \u200b|  / Capital\tof Peru?|Lima",
  ],
  [
    "Markdown's lines",
    "```md / Question|Answer|Square / ---|:---:|--- / 7 × 8|56|- / Capital of Peru?|Lima|any / ```",
  ],
  ["a dated title", "Made 2026-04-14 / sep= / 7 × 8|56 / Capital of Peru?|Lima"],
  ["a word list's headings", "Word|Meaning / 7 × 8|56 / Capital of Peru?|Lima"],
  [
    "headings that explain",
    "Answer – one only|Question - max 120 characters / 56|7 × 8 / Lima|Capital of Peru?",
  ],
  ["German", "Antwort|Frage / 56|7 × 8 / Lima|Capital of Peru?"],
  ["French", "Bonne réponse|Question / 56|7 × 8 / Lima|Capital of Peru?"],
  ["Arabic", "الإجابة|السؤال / 56|7 × 8 / Lima|Capital of Peru?"],
  ["Hindi", "उत्तर|प्रश्न / 56|7 × 8 / Lima|Capital of Peru?"],
  ["Chinese", "答案|问题 / 56|7 × 8 / Lima|Capital of Peru?"],
])("a list with %s reads as the plain one", (_, text) => {
  expect(read(text)).toEqual({ questions: TWO, problems: [], notes: [] });
});

test.each([
  ["one unknown heading", "Answer|Sum / 56|7 × 8 / Lima|Capital of Peru?", ["B1"]],
  ["an unknown column", "Question|Level|Answer / 7 × 8|2|56 / Capital of Peru?|1|Lima", ["B1"]],
  ["a lone cell right above it", "Spell because / 7 × 8|56 / Capital of Peru?|Lima", ["A1"]],
  ["numbers and no headings", "Q1|7 × 8|56 / Q2|Capital of Peru?|Lima", ["A1"]],
  [
    "rounds",
    "Question|Answer / Round 1 / 7 × 8|56 / Round 2: places / Capital of Peru?|Lima",
    ["A2", "A4"],
  ],
  ["a title after a gap", "Sums / 7 × 8|56 /  / Far places / Capital of Peru?|Lima", ["A1", "A4"]],
  ["a repeat", "7 × 8|56 / Capital of Peru?|Lima / 7 × 8|56", ["A3"]],
  [
    "a question above the headings",
    "1 + 1|2 / Question|Answer / 7 × 8|56 / Capital of Peru?|Lima",
    ["A1"],
  ],
])("a list with %s gets a note", (_, text, cells) => {
  const { questions, problems, notes } = read(text);
  expect([questions, problems, firstCells(notes)]).toEqual([TWO, [], cells]);
});

test.each([
  "What is the answer?|A question",
  "First letter of the alphabet?|A",
  "Opposite of front?|back",
  "Opposite of answer?|question",
])("the first row %j is a question, and no header", (row) => {
  expect(read(`${row} / 1 + 1|2`).questions.map(({ answer }) => answer)).toEqual([
    row.split("|")[1],
    "2",
  ]);
});

test("a question may have a square and a topic", () => {
  expect(read("Topic|Square|Question|Answer / Sums|٥|7 × 8|56 / ||1 + 1|2").questions).toEqual([
    plain("7 × 8", "56", { square: 5, topic: "Sums" }),
    plain("1 + 1", "2"),
  ]);
});

test.each([
  "Question|Answer|Wrong answer 1|Wrong answer 2|Wrong answer 3 / 7 × 8|56|54||63",
  "Wrong|Question|Distractor B|Answer / 54|7 × 8|63|56",
  "Question|Answer|Wrong answers / 7 × 8|56|54|63|54",
  "Question|Answer|Wrong answers / 7 × 8|56|54; 63",
  "Question|Answer|Wrong answers / 7 × 8|56|54, 63",
  "Question|Answer|Wrong / 7 × 8|56|54; 63",
  "Frage|Antwort|Falsche Antworten / 7 × 8|56|54;63",
  "Question|Option A|Option B|Option C|Answer / 7 × 8|54|56|63|56",
  "Question|A|B|C|Answer / 7 × 8|54|56|63|b",
  "Question|Answer 1|Answer 2|Answer 3|Correct answer / 7 × 8|54|56|63|2",
  "Question|Option B|Option A|Option C|Answer / 7 × 8|56|54|63|B",
  "Question|A|B|C|D|Answer / 7 × 8|A) 54|B) 56|C) 63|-|B (56)",
  "Question|Options|Answer / 7 × 8|a) 54 b) 56 c) 63|b",
  "Question|Answer|Wrong / Question|A|B|C|Answer / 7 × 8|54|56|63|B",
  "**1. 7 × 8** / a) 54 / b) 56 / c) 63 / **Correct answer:** b) 56 / Explanation: so it is",
  "Question|Answer / Q: 7 × 8 / A: 54 / B: 56 / C: 63 / Respuesta: 56",
])("%j is multiple choice", (text) => {
  const questions = [plain("7 × 8", "56", { wrong: ["54", "63"] })];
  expect(read(text)).toEqual({ questions, problems: [], notes: [] });
});

test.each([
  ["Wrong answer / Capital of France?|Paris|Paris, Texas", "Paris, Texas"],
  ["Wrong answers / Punctuate it|I came; I saw|I came I; saw", "I came I; saw"],
])("%j has one wrong answer", (text, wrong) => {
  expect(read(`Question|Answer|${text}`).questions).toMatchObject([{ wrong: [wrong] }]);
});

test.each([
  ["Answer text / 1 + 1|2|3|2 / 2 − 1|2|1|1", ["2", "1"]],
  ["Answer number / 1 + 1|3|2|2 / 2 − 1|1|2|1 / 1 + 2|2|3|2", ["2", "1", "3"]],
  ["Answer / 1 + 1|2|3|2 / 3 + 4|7|8|7", ["2", "7"]],
  ["Answer / 1 + 2|2|3|2 / 3 + 4|7|8|1", ["3", "7"]],
  ["Answer / Minus?|+|-|-", ["-"]],
])("the heading or the other rows say what a number is under %j", (text, answers) => {
  const { questions, problems } = read(`Question|Option 1|Option 2|${text}`);
  expect([questions.map(({ answer }) => answer), problems]).toEqual([answers, []]);
});

test("Also right lists other answers, in one cell or in several columns", () => {
  const questions = [plain("Half?", "1/2", { also: ["0,5", "a half"] })];
  expect(read("Question|Answer|Also right / Half?|1/2|0,5; a half").questions).toEqual(questions);
  expect(read("Question|Answer|Also right|Also accept / Half?|1/2|0,5|a half").questions).toEqual(
    questions,
  );
});

test("the user's word on the columns settles a list that has no headings", () => {
  const list = grid("x|y|z / Sums|7 × 8|56 / Places|Capital of Peru?|Lima");
  const choose = (roles) => readQuestions(list, 100, { firstRow: 1, roles });
  expect(choose({ 1: "question", 2: "answer" })).toEqual({
    questions: TWO,
    problems: [],
    notes: [],
  });
  expect(choose({ 1: "question" }).problems).toMatchObject([{ message: /holds the answers/ }]);
});

test("whatever questions are written on a new sheet are read back the same", () => {
  const questions = [
    plain("Mammals?", "Bat", {
      wrong: ["Cod", "Eel", "Ant", "Fly", "Both A and B"],
      place: 2,
      topic: "Life",
    }),
    plain("Half?", "1/2", { also: ["0.5", "a half"], square: 9 }),
    plain("Punctuate", "I came; I saw", { also: ["I came; I saw."] }),
  ];
  for (const some of [questions, questions.slice(0, 2)]) {
    expect(readQuestions(gridOf(planQuestionRows(gridOf([]), some).writes))).toEqual({
      questions: some,
      problems: [],
      notes: [],
    });
  }
  expect(planQuestionRows(grid("Question|Answer / 1 + 1|2"), questions)).toBeNull();
});

test("a list that is pasted over another is found, without what it inherits", () => {
  const old = read("Question|Answer|Wrong 1|Wrong 2 / a?|1|2|3 / b?|4|5|6 / c?|7|8|9").questions;
  const over = (rows) =>
    findPastedOver(old, read(`Question|Answer|Wrong 1|Wrong 2 / ${rows} / c?|7|8|9`).questions);
  expect(over("7 × 8|56|2|3 / Capital of Peru?|Lima|5|6")).toEqual(TWO);
  expect(over("7 × 8|56|54|3 / b?|4|5|6")).toEqual([plain("7 × 8", "56", { wrong: ["54"] })]);
  expect([over("A?|1|2|3 / b?|4|5|6"), over("b?|4|5|6 / a?|1|2|3")]).toEqual([null, null]);
});

test("the same words may be asked on two squares, or with other choices", () => {
  const list = "Question|Answer|Square|Wrong / 1 + 1|2|4 / 1 + 1|2|9 / Odd?|3||4 / Odd?|5||6";
  expect(read(list)).toMatchObject({ questions: { length: 4 }, notes: [] });
  expect(read("1 + 1|2 / 1 + 1|3").notes).toMatchObject([{ cells: ["A2", "A1"] }]);
});

test.each([
  ["7 × 8|56|54 / Capital of Peru?|Lima", "C1", /no headings/],
  ["Sums|7 × 8|56 / Places|Capital of Peru?|Lima", "C1", /no headings/],
  ["56|7 × 8 / Lima|Capital of Peru?", "A1", /after their answers/],
  ["Question|Answer / What is 1|000 + 1?|1001", "B2", /comma may have split/],
  ["front|back / hot|cold / up|down", "A1", /headings or a question/],
  ["la réponse|answer / le chien|dog", "A1", /headings or a question/],
  ["hot|cold / question|answer / up|down", "A2", /headings or a question/],
  ["Question|Option 1|Option 2|Answer / 1 + 1|2|3|2 / 2 − 1|2|1|1", "D2", /Answer text/],
  ["Question|Option 1|Option 2|Answer / 3 + 3|5|6|6 / 1 + 1|3|4|2", "D3", /names no option/],
  ["Question|A|B|Answer / Pet?|cat|dog|A) dog", "D2", /names no option/],
  ["Question|A|B|Time / Pet?|cat|dog|2", "D1", /No column is headed Answer/],
  ["Question|Answer / 1 + 1|2 / Question|A|B|Answer / Pet?|cat|dog|A", "A3", /headings differ/],
  ["Question|Answer|Wrong / ||54", "A2", /has no question/],
  ["1. One? / Answer: 1 / 2. Two? / 3. Three? / Answer: 3", "A3", /has no answer/],
  ["Pet? / cat / dog / Answer: dog", "A2", /could be an option/],
  ["Pet? / A) cat / C) dog / Answer: A", "A3", /out of order/],
  ["Question|Answer / 1 + 1 / 2 + 2|4", "B2", /“1 \+ 1” has no answer/],
  ["What is 1 + 1? / 2 + 2|4", "B1", /has no answer/],
  ["Question|Answer / |4", "A2", /“4” has no question/],
  ["Question|Answer|Square / 1 + 1|2|101", "C2", /off the board. Type 1 to 100/],
  ["Question|Answer|Square / 1 + 1|2|0", "C2", /not a square/],
  ["Question|Answer|Square / 1 + 1|2|4.5", "C2", /not a square/],
  ["Question|Answer|Question|Answer / 1 + 1|2|2 + 2|4", "C1", /Two columns/],
  [`Question|Answer${"|Wrong".repeat(39)}`, "AO1", /40 headings/],
  ["Question|Foo|Bar / 1 + 1|2|3", "B1", /No column is headed Answer/],
  ["Question|Answer / 1 + 1|#NAME?", "B2", /Type it again/],
  ["Question|Answer / 7 \ufffd 8|56", "A2", /CSV UTF-8/],
  [`Question|Answer / ${"x".repeat(501)}|2`, "A2", /501 characters. Shorten it to 500/],
  ["Question|Answer|Wrong / 1 + 1|2|3|4|5|6|7|8", "H2", /5 wrong answers/],
  ["Question|A|B|Answer / 1 + 1|2|3|A / 2 + 2|3|4|B / 3 + 3|6|7|E", "D4", /names no option/],
])("%j is refused at %s", (text, cell, message) => {
  const [problem] = read(text).problems;
  expect([problem.cells[0], problem.message]).toEqual([cell, expect.stringMatching(message)]);
});

test("an answer that Excel made a date gets a note, and a time does not", () => {
  const date = (shown) => ({ odd: "date", shown });
  const { questions, notes } = rowsOf([
    ["Half?", date("2-Jan")],
    ["When?", date("3:15")],
    ["Saved?", "04-Mar"],
    ["Month?", "May"],
  ]);
  expect(questions.map(({ answer }) => answer)).toEqual(["2-Jan", "3:15", "04-Mar", "May"]);
  expect(firstCells(notes)).toEqual(["B1", "B3"]);
});

test("5,000 questions of 500 characters are read, and one more is refused", () => {
  const rows = Array.from({ length: 5001 }, (_, n) => [`${n}?`.padStart(500, "x"), n]);
  expect(rowsOf(rows.slice(1))).toMatchObject({ questions: { length: 5000 }, problems: [] });
  expect(rowsOf(rows)).toMatchObject({ questions: [], problems: [{ cells: ["A5001"] }] });
});

test("whatever the cells hold, every question has a text and an answer", () => {
  const cell = fc.oneof(
    fc.string({ unit: "binary", maxLength: 4 }),
    fc.constantFrom("", "Question", "Answer", "Wrong", "Square", "A", "B", 2, true),
  );
  const property = fc.property(fc.array(fc.array(cell, { maxLength: 5 })), (rows) =>
    rowsOf(rows).questions.every(
      ({ text, answer, wrong }) =>
        text && answer && !wrong.includes(answer) && !/\p{Cc}/u.test(text + answer),
    ),
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

describe("ready-made questions", () => {
  const worth = (text) => {
    const [, a, sign, b] = /^(\d+) (.) (\d+)$/.exec(text);
    return { "+": +a + +b, "−": a - b, "×": a * b, "÷": a / b }[sign];
  };

  test.each([
    [{ kind: "tables", tables: [7, 12], divides: false }, 24, 144],
    [{ kind: "tables", tables: [7], divides: true }, 24, 84],
    [{ kind: "adding", limit: 10 }, 45, 10],
    [{ kind: "takingAway", limit: 20 }, 50, 19],
    [{ kind: "both", limit: 1000 }, 100, 1000],
  ])("%j gives %i different ones, each right and in range", (drill, count, most) => {
    const questions = drillQuestions(drill);
    expect(new Set(questions.map(({ text }) => text)).size).toBe(count);
    expect(questions.map(({ answer }) => +answer)).toEqual(
      questions.map(({ text }) => worth(text)),
    );
    expect(questions.filter(({ answer }) => +answer < 1 || +answer > most)).toEqual([]);
  });

  test("number bonds make up their total", () => {
    const bonds = drillQuestions({ kind: "bonds", limit: 10 });
    expect(bonds.map(({ answer }) => answer).join(" ")).toBe("10 9 8 7 6 5 4 3 2 1 0");
    expect(bonds[3].text).toBe("3 + ? = 10");
  });

  test("are read back as they were written", () => {
    const questions = drillQuestions({ kind: "both", limit: 20 });
    const { writes } = planQuestionRows(gridOf([]), questions);
    expect(readQuestions(gridOf(writes))).toEqual({ questions, problems: [], notes: [] });
  });

  test("go under the teacher's own, in her columns, and never twice", () => {
    const rows = planQuestionRows(grid("Quiz / |Answer|Question / |56|7 × 8 /  / a remark"), TWO);
    expect(rows.writes).toEqual([
      { row: 5, column: 2, value: "Capital of Peru?" },
      { row: 5, column: 1, value: "Lima" },
    ]);
  });
});

test.each([
  ["with no gap", "7 × 8|56 / Spell because / Capital of Peru?|Lima", "B2"],
  ["that asks", "7 × 8|56 /  / Why? / Capital of Peru?|Lima", "B3"],
  ["in a list that is all gaps", "7 × 8|56 /  / Spell because /  / Capital of Peru?|Lima", "B3"],
  ["at the end", "7 × 8|56 / Capital of Peru?|Lima /  / Spell because", "B4"],
  ["about rounding", "7 × 8|56 / Round 47 to tens / Capital of Peru?|Lima", "B2"],
])("a lone cell %s is no heading, and lacks its answer", (_, text, cell) => {
  expect(firstCells(read(text).problems)).toEqual([cell]);
});

test("a question with no answer is a prompt only where that is said, and stays one on the sheet", () => {
  const rows = [["Question", "Answer"], ["Name a prime?", "(Judge)"], ["Why is 1 not one?"]];
  const list = { top: 0, left: 0, rows };
  expect(readQuestions(list)).toMatchObject({
    questions: [{ answer: "" }],
    problems: [{ cells: ["B3"] }],
  });
  const { questions, problems } = readQuestions(list, 100, undefined, true);
  expect([questions.map(({ answer }) => answer), problems]).toEqual([["", ""], []]);
  expect(readQuestions(gridOf(planQuestionRows(gridOf([]), questions).writes)).questions).toEqual(
    questions,
  );
});
