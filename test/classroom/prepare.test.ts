import { strFromU8, unzipSync } from "fflate";
import fs from "node:fs/promises";
import { expect, it, vi } from "vitest";
import { seededRandom, randomBelow } from "../../src/core/game/random";
import { askingsOf } from "../../src/core/quiz/askings";
import { comparePlan } from "../../src/core/sheets/compare";
import { figuresOf } from "../../src/core/sheets/figures";
import { gameLogPlan } from "../../src/core/sheets/game-log";
import { missedPlan } from "../../src/core/sheets/missed";
import { plainEntrants } from "../../src/core/game/players";
import { dealTeams } from "../../src/core/quiz/teams";
import { DEFAULT_PREFERENCES } from "../../src/core/storage/preferences";
import { openWithWorkbook } from "../../src/hosts/excel/classroom/auto-show";
import { ClassroomBook } from "../../src/hosts/excel/classroom/classroom-book";
import { saveGame } from "../../src/session/named-saves";
import { prepareForPupils } from "../../src/hosts/excel/classroom/prepare";
import { recordResult } from "../../src/hosts/excel/classroom/record-result";
import { readXlsx } from "../../src/files/xlsx/read-book";
import { writeXlsx } from "../../src/files/xlsx/write-book";
import { answering, gameOf, makePane, open, start, withPane } from "../play/harness";
import { openExcel } from "../support/office";
import { storedIn } from "../support/stored";
import { little, openClassroom } from "./workbook";

const AUTO_SHOW = "Office.AutoShowTaskpaneWithDocument";

it("puts Start here first, and hands out nothing of the teacher's trial", async () => {
  const playing = await makePane({ setup: little });
  const { pane, host } = playing;
  await open(playing, { rollWay: "real", zoom: 2, countYourself: true });
  await start(playing, { players: [{ ...plainEntrants(1)[0]!, name: "Teacher" }], seed: 7 });
  await pane.store.flush();
  expect(JSON.stringify(host.book)).toContain("Teacher");
  await prepareForPupils(pane, new ClassroomBook(pane.queue));

  expect(host.sheetNames[0]).toBe("Start here");
  expect(host.values("Start here").join()).toContain("The first to reach 30 wins.");
  expect(storedIn(host)[AUTO_SHOW]).toBe(true);
  expect(JSON.stringify(host.book)).not.toContain("Teacher");
  const handedOn = { ...DEFAULT_PREFERENCES, seed: null, countYourself: true };
  expect(pane.preferences.current.value).toEqual(handedOn);
});

it("hands a version 1 workbook's pictures and seed to another installation", async () => {
  const book = readXlsx(await fs.readFile("test/storage/version-1.xlsx"));
  const teacher = withPane(await openExcel({ book }));
  await open(teacher, { predictFirst: true });
  const { pane, host } = teacher;
  const { seed } = pane.preferences.current.value;
  const photos = pane.pictures.photos.value;
  expect([seed, photos.board]).not.toContain(null);
  const handout = await prepareForPupils(pane, new ClassroomBook(pane.queue), { keepsSeed: true });
  expect(handout).toMatchObject({ withNames: [], leftovers: ["Start here"] });
  expect(JSON.stringify(host.book)).not.toMatch(/Asha|"Ben"/);

  host.reinstall();
  const pupil = withPane(await teacher.reopen());
  await open(pupil);
  expect(pupil.pane.pictures.photos.value).toEqual(photos);
  expect(pupil.pane.preferences.current.value).toMatchObject({ seed, predictFirst: true });
});

it("opens the pane with the workbook, and keeps what a co-author writes meanwhile", async () => {
  const { queue, library, host } = await openClassroom();
  const { settings } = library.Office.context.document;
  const refresh = settings.refreshAsync.bind(settings);
  const refreshAsync = (done: (result: unknown) => void) =>
    refresh((result: unknown) => {
      host.book.settings.theirs = '"kept"';
      done(result);
    });
  const saveAsync = vi.fn((done) => done({}));
  const through = (members: object) => {
    const document = {
      settings: { get: (key: string) => settings.get(key), saveAsync, ...members },
    };
    return Object.create(queue, {
      library: { value: { ...library, Office: { context: { document } } } },
    });
  };
  await openWithWorkbook(through({ refreshAsync }));
  expect(storedIn(host)).toEqual({ [AUTO_SHOW]: true, theirs: "kept" });
  expect(saveAsync).not.toHaveBeenCalled();

  // An Excel in which `document.settings` is a store of its own.
  const own = new Map();
  await openWithWorkbook(through({ refreshAsync, get: () => null, set: own.set.bind(own) }));
  expect([own.get(AUTO_SHOW), saveAsync.mock.calls.length]).toEqual([true, 1]);
});

const NAMES = ["Imara Voss", "Teo Brandywine", "Nell Okoro", "Rafi Quennell", "Suki Marlowe"];
const curveOf = async (setup) => figuresOf(setup, 1).distribution;

async function namesInFile({ book }) {
  const parts = Object.values(unzipSync(writeXlsx(structuredClone(book), 1))).map((part) =>
    strFromU8(part),
  );
  return NAMES.filter((name) => parts.some((part) => part.includes(name)));
}

/** A term's use of a workbook, in an order that the seed gives. */
async function usedWorkbook(seed) {
  const random = seededRandom(seed);
  const below = (count) => randomBelow(count, random);
  const playing = await makePane({ setup: little, sheets: { Questions: [["7 × 8", 56]] }, random });
  const { pane, host } = playing;
  await open(playing, { collectResults: true });
  await pane.preferences.keep({ classList: NAMES });
  const book = new ClassroomBook(pane.queue);
  for (let lesson = 0; lesson < 3; lesson++) {
    const setup = {
      ...little,
      rules: { ...little.rules, overshoot: "win", ask: "every", right: 50 + lesson },
    };
    await pane.table.saveSettings(setup);
    await book.showResults(setup, await curveOf(setup));
    const alone = plainEntrants(2).map((player, seat) => ({
      ...player,
      name: NAMES[lesson + seat],
    }));
    await answering(
      playing,
      [true],
      start(playing, { players: below(2) ? alone : dealTeams(NAMES, 2, random) }),
    );
    for (let left = below(3) ? Infinity : 4; left > 0 && !gameOf(playing).over; left--) {
      await pane.session.roll();
      await pane.session.press({ on: "give", text: below(4) ? "56" : "54" });
      await pane.session.press({ on: "judge", right: false });
    }
    await recordResult(pane, pane.session.running.value);
    if (below(2)) await saveGame(pane, `Lesson ${lesson}`, "");
    const game = gameOf(playing);
    const { name } = await (below(2)
      ? book.show(
          "log",
          gameLogPlan(game, () => "#000000"),
        )
      : book.show("missed", missedPlan(askingsOf(game))));
    if (below(2)) host.user.renameSheet(name, `Week ${lesson}`);
    else host.user.hideSheet(name);
  }
  await pane.table.saveSettings({ ...little, rules: { ...little.rules, hit: true } });
  return { ...playing, book };
}

it.each([1, 2, 3, 4, 5, 6])(
  "leaves no name in the file, whatever Ctrl+Z does, and makes Results: seed %i",
  async (seed) => {
    const { pane, host, book } = await usedWorkbook(seed);
    expect(await namesInFile(host)).toEqual(NAMES);
    expect(await prepareForPupils(pane, book, { curveOf })).toMatchObject({ withNames: [] });
    for (let presses = 0; presses < 100; presses++) host.user.undo();
    expect(await namesInFile(host)).toEqual([]);
    const { name } = await book.readResults(pane.table.lastGood.value);
    expect(host.values("Start here").join()).toContain(`on the ${name} sheet`);
  },
);

it("leaves no name in the quiz's workbook of acb949d, whatever Ctrl+Z does", async () => {
  const teacher = withPane(
    await openExcel({ book: readXlsx(await fs.readFile("test/storage/quiz-1.xlsx")) }),
  );
  await open(teacher);
  expect(await namesInFile(teacher.host)).toEqual(NAMES);
  await prepareForPupils(teacher.pane, new ClassroomBook(teacher.pane.queue), { curveOf });
  for (let presses = 0; presses < 100; presses++) teacher.host.user.undo();
  expect(await namesInFile(teacher.host)).toEqual([]);
});

it("deletes the list of the class's boards, and has pupils answer a round's questions one by one", async () => {
  const setup = { ...little, rules: { ...little.rules, ask: "round" } };
  const playing = await makePane({ setup, sheets: { Questions: [["7 × 8", 56]] } });
  const { pane, host } = playing;
  await open(playing);
  const book = new ClassroomBook(pane.queue);
  await book.show(
    "boards",
    comparePlan(
      NAMES.map((name) => ({ name, setup, facts: { trap: 1 } })),
      30,
    ),
  );
  expect(await namesInFile(host)).toEqual(NAMES);
  await prepareForPupils(pane, book, { curveOf });
  expect([await namesInFile(host), (await pane.table.refresh()).settings.ask]).toEqual([
    [],
    "every",
  ]);
});

it("changes nothing while a sheet that it must clear is protected, and names that sheet", async () => {
  const { pane, host, book } = await usedWorkbook(1);
  await pane.store.flush();
  host.user.protectSheet("UpDown board");
  const before = structuredClone(host.book);
  await expect(prepareForPupils(pane, book, { curveOf })).rejects.toThrow(
    "“UpDown board” is protected",
  );
  expect(host.book).toEqual(before);
});

it("finds the names on the teacher's own sheets and copies, and leaves those to her", async () => {
  const { pane, host, book } = await usedWorkbook(2);
  host.user.addSheet("Register");
  host.user.paste("Register", "A1", [["Voss", "Imara"]]);
  host.user.hideSheet("Register");
  const { name } = await book.show(
    "log",
    gameLogPlan(pane.session.game.value, () => "#000000"),
  );
  host.user.copySheet(name);
  const { withNames } = await prepareForPupils(pane, book, { curveOf });
  expect(withNames.toSorted()).toEqual(["Register", expect.stringMatching(/^UpDown log.* \(2\)$/)]);
  expect(host.values("Register")).toEqual([["Voss", "Imara"]]);
});
