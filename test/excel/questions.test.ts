import { afterEach, expect, test, vi } from "vitest";
import { drillQuestions } from "../../src/core/table/questions/ready-made";
import "../../src/hosts/excel/questions/live-questions";
import { addQuestions } from "../../src/hosts/excel/questions/question-sheet";
import { ExcelQueue } from "../../src/hosts/excel/queue";
import { LiveTable } from "../../src/hosts/excel/table/live-table";
import { openExcel } from "../support/office";

const table = (ask) => [
  ["From", "To", null, "Ask on", ask],
  [4, 14, null, "Size", "10x10"],
];
const LIST = [
  ["Question", "Answer", "Square"],
  ["7 × 8", 56, 40],
];
const FIVES = drillQuestions({ kind: "tables", tables: [5], divides: false });

afterEach(() => vi.useRealTimers());

async function settle(work = undefined) {
  for (let round = 0; round < 3; round++) {
    await vi.advanceTimersByTimeAsync(100_000);
    await vi.dynamicImportSettled();
  }
  return work;
}

async function open(sheets = {}, ask = "every") {
  const { library, host } = await openExcel({
    sheets: { UpDown: table(ask), ...sheets },
    computes: true,
  });
  vi.useFakeTimers();
  const live = new LiveTable(new ExcelQueue(library));
  await settle(live.open());
  host.traffic.reset();
  const asked = () => live.questions.value.map(({ text, answer }) => `${text}=${answer}`);
  return { host, live, asked, user: host.user };
}

test("the sheet is followed through edits, a copy, a renaming and a deletion", async () => {
  const { host, live, user, asked } = await open({ " QUESTIONS": LIST });
  expect(asked()).toEqual(["7 × 8=56"]);
  user.paste(" QUESTIONS", "A3", [["1 + 1", 2]]);
  await settle();
  expect([asked(), host.traffic.count]).toEqual([["7 × 8=56", "1 + 1=2"], 3]);

  const before = live.questions.value;
  user.copySheet(" QUESTIONS");
  const copy = host.sheetNames.find((name) => name.endsWith("(2)"));
  user.type(copy, "B3", 3);
  await settle();
  expect(live.questions.value).toBe(before);

  user.deleteSheet(" QUESTIONS");
  await settle();
  expect([asked(), live.lacksQuestions.value]).toEqual([[], true]);

  user.renameSheet(copy, "questions");
  await settle(live.checkNames());
  expect([asked(), live.lacksQuestions.value]).toEqual([["7 × 8=56", "1 + 1=3"], false]);
  user.hideSheet("questions");
  user.type("questions", "B2", "=50+7");
  await settle();
  expect([asked()[0], host.traffic.writes]).toEqual(["7 × 8=57", 0]);
});

test("other sheets, such as the board's, cost the questions no round trip", async () => {
  const trips = async (sheets) => {
    const { host, live, user } = await open(sheets, "never");
    user.addSheet("Other");
    user.type("Other", "A1", 1);
    await settle(live.forNewGame());
    vi.useRealTimers();
    return host.traffic.count;
  };
  expect(await trips({ Questions: LIST })).toBe(await trips({}));
});

test("cells are read as they are shown, however narrow", async () => {
  const { live, user } = await open({
    Questions: [["a?", 0.5], ["b?"], ["c?", 3.25 / 24], ["d?"]],
  });
  user.format("Questions", "B1", { numberFormat: "# ?/?" });
  user.format("Questions", "B3", { numberFormat: "h:mm" });
  user.type("Questions", "B2", "50%");
  user.type("Questions", "B4", "1/2");
  user.resizeLines("Questions", "B:B", 6);
  await settle();
  const { questions, notes } = live.questionReading.value;
  expect(questions.map(({ answer }) => answer)).toEqual(["1/2", "50%", "3:15", "2-Jan"]);
  expect(notes).toMatchObject([{ cells: ["B4"] }]);
});

test.each([
  ["never", { Questions: [["Question", "Answer"], ["No answer?"]] }, true],
  ["every", { Questions: [...LIST, ["No answer?"]] }, false],
  ["jumps", {}, false],
  ["every", { Questions: [] }, false],
  ["every", { Questions: LIST }, true],
])("with Ask on %s and %j, a game can start: %s", async (ask, sheets, starts) => {
  const { live } = await open(sheets, ask);
  expect((await settle(live.forNewGame())) !== null).toBe(starts);
});

test("a square is checked again when the board shrinks, and its question can still be asked", async () => {
  const { live, user } = await open({ Questions: LIST });
  user.type("UpDown", "E2", "6x5");
  await settle();
  expect(live.questionReading.value).toMatchObject({
    problems: [{ cells: ["C2"] }],
    questions: [{ square: null }],
  });
});

test("the longest list is read within Excel's limit on a batch", async () => {
  const rows = Array.from({ length: 5000 }, (_, n) => [`${n}?`.padStart(500, "问"), String(n)]);
  const { live } = await open({ Questions: rows });
  expect(live.questionReading.value).toMatchObject({ questions: { length: 5000 }, problems: [] });
});

test("an edit in a long list costs two round trips, and the list stays true to the sheet", async () => {
  const rows = Array.from({ length: 5000 }, (_, n) => [`${n}?`, n, -1, -2, -3]);
  const { live, user, host, asked } = await open({
    Questions: [["Question", "Answer", "Wrong 1", "Wrong 2", "Wrong 3"], ...rows],
  });
  user.type("Questions", "B100", "x");
  user.clear("Questions", "E100");
  await settle();
  expect([live.questions.value[98], host.traffic.count]).toMatchObject([
    { answer: "x", wrong: ["-1", "-2"] },
    2,
  ]);
  user.type("Questions", "B50", "y");
  user.deleteLines("Questions", "2:2");
  await settle();
  expect([asked().length, asked()[47], asked()[97]]).toEqual([4999, "48?=y", "98?=x"]);
});

test("on the sheet that is made, wrong answers that are pasted beside the right one stay as they are", async () => {
  const { live, user } = await open();
  await settle(addQuestions(live.sheet, []));
  user.paste("Questions", "A2", [
    ["7 × 8", "56", "54", "63"],
    ["Half?", "1/2", "1/3", "1/4", "2/3", "3/4", "1/5"],
  ]);
  await settle();
  expect(live.questionReading.value).toMatchObject({
    questions: [
      { wrong: ["54", "63"], square: null },
      { wrong: ["1/3", "1/4", "2/3", "3/4", "1/5"] },
    ],
    notes: [],
  });
});

test("the sheet that is made keeps 1/2 as it is typed, down to the last question", async () => {
  const { live, user, asked } = await open();
  await settle(addQuestions(live.sheet, []));
  user.type("Questions", "A2", "Half?");
  user.type("Questions", "B2", "1/2");
  user.type("Questions", "A5001", "Third?");
  user.type("Questions", "B5001", "1/3");
  await settle();
  expect(asked()).toEqual(["Half?=1/2", "Third?=1/3"]);
});

const MISHAPS = [
  { kind: "hang", applied: true },
  { kind: "hang", applied: false },
  { kind: "late", milliseconds: 15_000 },
  ...[1, 6, 12, 20, 40, Infinity].map((atAction) => ({ kind: "fail", atAction })),
];

test.each([[{}], [{ Questions: LIST }]])(
  "on %j, ready-made questions are added once, whichever batch goes wrong",
  async (sheets) => {
    for (const mishap of MISHAPS) {
      for (let batch = 1; batch <= 3; batch++) {
        const { host, live, asked } = await open(sheets);
        const own = asked();
        for (let sound = 0; sound < batch; sound++) host.inject({ kind: "late", milliseconds: 1 });
        host.inject(mishap);
        await settle(addQuestions(live.sheet, FIVES));
        await settle(live.readQuestions());
        expect(asked()).toEqual([...own, ...FIVES.map(({ text, answer }) => `${text}=${answer}`)]);
        expect(live.questionReading.value).toMatchObject({ problems: [], notes: [] });
        vi.useRealTimers();
      }
    }
  },
);

test("a question that is typed while ready-made ones are on their way is kept", async () => {
  const { host, live, user, asked } = await open({ Questions: LIST });
  for (const milliseconds of [1, 1, 1, 2_000]) host.inject({ kind: "late", milliseconds });
  const adding = addQuestions(live.sheet, FIVES);
  await vi.advanceTimersByTimeAsync(1_000);
  user.paste("Questions", "A3", [["Mine?", "yes"]]);
  expect(await settle(adding)).toBe(12);
  expect([asked().length, asked().at(-1)]).toEqual([14, "Mine?=yes"]);
});
