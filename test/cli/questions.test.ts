import { expect, test } from "vitest";
import { writeXlsx } from "../../src/files/xlsx/write-book";
import { newBook } from "../../src/files/xlsx/blank";
import { putCell } from "../../src/files/xlsx/cells";
import { WORKBOOKS } from "../../src/tools/site/workbooks";
import { csvOf, fileOf, updown, updownAt } from "./updown";

const TABLE = [
  ["From", "To"],
  [4, 14],
];
const workbook = async (book) => fileOf(writeXlsx(book), "xlsx");
const FAULTY = [["Question", "Answer"], ["1 + 1", 2], ["No answer?"]];

test("a workbook's Questions sheet fails check only when questions are asked", async () => {
  const file = await workbook(newBook({ UpDown: TABLE, questions: FAULTY }));
  const off = await updown("check", file);
  expect([off.code, off.out]).toEqual([0, expect.stringMatching(/1 question\. .*--ask/)]);
  expect((await updown("play", file)).code).toBe(0);

  const on = await updown("check", file, "--ask", "every", "--json");
  expect([on.code, on.json().problems]).toMatchObject([2, [{ cells: ["B3"], sheet: "Questions" }]]);
  expect(on.err).toMatch(/^The Questions sheet of .* has 1 problem:\n {2}B3: /);
  expect(await updown("play", file, "--ask", "every")).toMatchObject({ code: 2, err: on.err });
  const other = fileOf("2 + 2,4");
  expect((await updown("check", file, "--ask", "every", "--questions", other)).code).toBe(0);
});

test("check and play need questions to ask, and the figures need none", async () => {
  for (const command of ["check", "play"]) {
    const { code, err } = await updown(command, "--ask", "jumps");
    expect([code, err]).toEqual([2, expect.stringContaining("Give --questions FILE")]);
  }
  expect((await updown("analyze", "little", "--ask", "every")).code).toBe(0);
  const missing = await updown("check", "--questions", "nowhere.csv");
  expect([missing.code, missing.err]).toEqual([
    2,
    expect.stringContaining("nowhere.csv: There is no such file."),
  ]);
});

test("a workbook's cells are read as they are shown, from its only sheet", async () => {
  const formats = [
    [0.5, "# ?/?"],
    [0.5, "0%"],
    [3.25 / 24, "h:mm"],
    [46_024, "d-mmm"],
  ];
  const book = newBook({ Sheet1: formats.map((_, at) => [`${at}?`]) });
  formats.forEach(([value, numberFormat], row) =>
    putCell(book.sheets[0], row, 1, { value, style: { numberFormat } }),
  );
  const { questions, notes } = (
    await updown("check", "--json", "--questions", await workbook(book))
  ).json();
  expect(questions.map(({ answer }) => answer)).toEqual(["1/2", "50%", "3:15", "2-Jan"]);
  expect(notes).toMatchObject([{ cells: ["B4"] }]);
});

test.each([
  ["semicolons", "Question;Answer\nHalf of 1,000, less 1,5?;498,5\n", "498,5"],
  ["commas", 'Question,Answer\n"Half of 1,000, less 1,5?",a; b | c\n', "a; b | c"],
  ["Markdown", "| Question | Answer |\n|---|---|\n| Half of 1,000, less 1,5? | 498.5 |\n", "498.5"],
])("a list with %s keeps its own commas", async (_, text, answer) => {
  const { questions } = (await updown("check", "--json", "--questions", fileOf(text))).json();
  expect(questions).toMatchObject([{ text: "Half of 1,000, less 1,5?", answer }]);
});

test("the site's quiz is ready to play", async () => {
  const book = await WORKBOOKS.find(({ file }) => file === "times-tables-quiz").make();
  const { json } = await updown("check", await workbook(book), "--json");
  expect(json()).toMatchObject({
    problems: [],
    notes: [],
    settings: { ask: "every" },
    questions: { length: 60 },
  });
});

async function quiz(list, lines, ...flags) {
  const prompts = [];
  const ask = async (prompt) => (prompts.push(prompt), lines.shift() ?? null);
  const args = ["play", csvOf([]), "--seed", "1", "--ask", "every", "--questions", fileOf(list)];
  return { prompts, ...(await updownAt({ ask, close() {} }, ...args, ...flags)) };
}

const verdicts = (out) => out.match(/moves to|stays on|is still off/g);

test("play takes an answer that is typed, or judged", async () => {
  const { out, prompts } = await quiz("Capital of Ecuador?,Quito", [
    "",
    " quito",
    "",
    "Lima",
    "",
    "",
    "what",
    "y",
    "",
    "q",
  ]);
  expect(out).toContain("Capital of Ecuador?");
  expect(verdicts(out)).toEqual(["moves to", "stays on", "moves to"]);
  expect(prompts.filter((prompt) => prompt.includes("The answer is Quito"))).toHaveLength(2);
  expect(out).toMatch(/Stopped after 4 rolls\.$/);
});

test("play takes the letter of a choice", async () => {
  const list = "Question,Answer,Wrong\nA city?,London,london";
  const [, letter] = /([AB])\. London/.exec((await quiz(list, [""])).out);
  expect(verdicts((await quiz(list, ["", letter.toLowerCase(), "", "london"])).out)).toEqual([
    "moves to",
    "stays on",
  ]);
});

test("play asks which die to move by, until it is given one", async () => {
  const first = await quiz("1 + 1,2", [""], "--rules", "choice");
  const [, face] = /or (\d) \(/.exec(first.prompts[1]);
  const { out } = await quiz("1 + 1,2", ["", "9", face, "2"], "--rules", "choice");
  expect(out).toContain(`moves to ${face}.`);
});

test("with nobody at the keyboard, no question repeats until all are used", async () => {
  const args = [
    "play",
    "--rules",
    "choice",
    "--ask",
    "every",
    "--seed",
    "3",
    "--questions",
    fileOf("a?,1\nb?,2\nc?,3"),
  ];
  const { out, code } = await updown(...args);
  expect([
    code,
    out
      .match(/\b[abc]\?/g)
      .slice(0, 3)
      .sort(),
  ]).toEqual([0, ["a?", "b?", "c?"]]);
  expect(out).toMatch(/wins in \d+ moves/);
  expect((await updown(...args)).out).toBe(out);
});
