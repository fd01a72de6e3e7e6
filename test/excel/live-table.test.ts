import { afterEach, expect, test, vi } from "vitest";
import { ExcelQueue } from "../../src/hosts/excel/queue";
import { listJumps } from "../../src/core/game/board";
import { BOARDS } from "../../src/core/table/boards";
import { replaceBoard } from "../../src/hosts/excel/table/edits";
import { LiveTable } from "../../src/hosts/excel/table/live-table";
import { openExcel } from "../support/office";

const TABLE = [
  ["From", "To"],
  [16, 6],
  [4, 14],
  [9, 31],
];
const TRIPS_A_READ = 3;

afterEach(() => vi.useRealTimers());

async function settle() {
  await vi.advanceTimersByTimeAsync(60_000);
}

async function finish(work) {
  await settle();
  return work;
}

async function open(sheets = { Sheet1: [], UpDown: TABLE }, faults = []) {
  const { library, host } = await openExcel({ sheets, computes: true });
  vi.useFakeTimers();
  faults.forEach((fault) => host.inject(fault));
  const live = new LiveTable(new ExcelQueue(library));
  await finish(live.open());
  host.traffic.reset();
  return { host, live, jumps: () => listJumps(live.lastGood.value.board).join(" ") };
}

test.each([
  ["an edit", (user) => user.type("UpDown", "B3", 24), "4,24 9,31 16,6"],
  [
    "a paste",
    (user) =>
      user.paste("UpDown", "A4", [
        [2, 3],
        [50, 7],
      ]),
    "2,3 4,14 16,6 50,7",
  ],
  ["a sort of one column", (user) => user.sort("UpDown", "A2:A4"), "4,6 9,14 16,31"],
  ["a deleted row", (user) => user.deleteLines("UpDown", "3:3"), "9,31 16,6"],
  [
    "forty edits",
    (user) => Array.from({ length: 40 }, (_, n) => user.type("UpDown", "B3", 20 + n)),
    "4,59 9,31 16,6",
  ],
])("%s is followed with one read and no write", async (_, act, expected) => {
  const { host, jumps } = await open();
  act(host.user);
  await settle();
  expect(jumps()).toBe(expected);
  expect([host.traffic.count, host.traffic.writes]).toEqual([TRIPS_A_READ, 0]);
});

test("a formula is followed when a cell on another sheet changes it, and never read unfinished", async () => {
  const { host, live, jumps } = await open({ Sheet1: [[3]], UpDown: TABLE });
  const problems = [];
  live.reading.subscribe((reading) => problems.push(...reading.problems));
  host.user.type("UpDown", "B2", "=Sheet1!A1");
  await settle();
  expect(jumps()).toBe("4,14 9,31 16,3");
  host.user.type("Sheet1", "A1", 2);
  await settle();
  expect([jumps(), problems, host.traffic.writes]).toEqual(["4,14 9,31 16,2", [], 0]);
});

test("an edit on another sheet is not followed", async () => {
  const { host } = await open();
  host.user.type("Sheet1", "A1", 5);
  await settle();
  expect(host.traffic.count).toBe(0);
});

test("a broken table or a trap keeps the last good board, until it is fixed", async () => {
  const { host, live } = await open();
  const good = live.lastGood.value;
  for (const [address, rows] of [
    ["B3", [["1O"]]],
    ["B3", [[14, "", "Dice", 2]]],
  ]) {
    host.user.paste("UpDown", address, rows);
    await settle();
    expect(live.reading.value.problems).toHaveLength(1);
    expect(live.lastGood.value).toBe(good);
  }
  host.user.undo();
  host.user.type("UpDown", "B3", 14);
  await settle();
  expect(live.reading.value.problems).toEqual([]);
  expect(live.lastGood.value).toBe(good);
});

test("it knows whose edit it was, and the board before", async () => {
  const { host, live } = await open();
  const first = live.lastGood.value;
  host.user.type("UpDown", "B3", 24);
  await settle();
  expect([live.editedHere, live.previous.value]).toEqual([true, first]);
  host.coauthor.paste("UpDown", "D1", [["Theme", "viper"]]);
  await settle();
  expect([live.editedHere, live.previous.value, live.lastGood.value.theme]).toEqual([
    false,
    first,
    "viper",
  ]);
});

test("a renamed sheet is followed, with a word, until another takes the name", async () => {
  const { host, live, jumps } = await open();
  host.user.renameSheet("UpDown", "Mine");
  host.user.type("Mine", "B3", 24);
  await settle();
  expect(jumps()).toBe("4,24 9,31 16,6");
  expect(live.sheetNews.value).toEqual({ kind: "renamed", name: "Mine" });

  host.user.renameSheet("Sheet1", "updown");
  host.user.paste("updown", "A1", [[2, 3]]);
  await settle();
  expect([jumps(), live.sheetNews.value]).toEqual(["2,3", null]);
  expect(host.traffic.writes).toBe(0);
});

test("a deleted sheet is made again only on request, with the last good board", async () => {
  const { host, live, jumps } = await open();
  host.user.deleteSheet("UpDown");
  await settle();
  expect([live.reading.value, host.sheetNames]).toEqual([null, ["Sheet1"]]);
  expect(live.sheetNews.value).toEqual({ kind: "gone" });

  expect((await finish(live.refresh())).jumps.join(" ")).toBe("4,14 9,31 16,6");
  expect(live.sheetNews.value).toBeNull();
  host.user.type("UpDown", "B2", 24);
  await settle();
  expect(jumps()).toBe("4,24 9,31 16,6");
});

test("a sheet that the user adds later is found", async () => {
  const { host, jumps } = await open();
  host.user.deleteSheet("UpDown");
  host.user.addSheet("New");
  host.user.paste("New", "A1", [[2, 3]]);
  await settle();
  host.user.renameSheet("New", "UpDown");
  host.user.switchTo("Sheet1");
  await settle();
  expect(jumps()).toBe("2,3");
});

test("a sheet that takes the name is found at the next change of tab", async () => {
  const { host, jumps } = await open({ Sheet1: [], UpDown: TABLE, Other: [[2, 3]] });
  host.user.renameSheet("UpDown", "Old");
  host.user.renameSheet("Other", "UpDown");
  host.user.switchTo("UpDown");
  await settle();
  expect(jumps()).toBe("2,3");
});

test("settings that go with deleted columns are remembered until they are back", async () => {
  const { host, live } = await open();
  await finish(replaceBoard(live, BOARDS["viper-buzz"].setup));
  host.user.deleteLines("UpDown", "U:V");
  await settle();
  host.user.deleteLines("UpDown", "C:AZ");
  await settle();
  const lost = { enterOn: [1, 6], againOn: [1, 6], hit: true, theme: "viper" };
  expect(live.lostSettings.value).toEqual(lost);
  host.user.undo();
  await settle();
  expect(live.lostSettings.value).toEqual({ enterOn: [1, 6] });
  host.user.undo();
  await settle();
  expect(live.lostSettings.value).toBeNull();
});

test("picking a board never says that settings have gone, even for a moment", async () => {
  const { live } = await open({ UpDown: [...TABLE, [], ["Extra roll on", 20]] });
  const said = [];
  live.lostSettings.subscribe((lost) => lost && said.push(lost));
  expect(live.lastGood.value.rules.bonus).toEqual([20]);
  await finish(replaceBoard(live, BOARDS["viper-buzz"].setup));
  expect([live.lastGood.value.rules.bonus, said]).toEqual([[], []]);
});

test("a board's own rules leave with it during a quiz too, and the quiz stays", async () => {
  const { live } = await open();
  const { classic, "viper-buzz": viper } = BOARDS;
  const quiz = { ask: "jumps", right: 60 };
  await finish(replaceBoard(live, viper.setup));
  await finish(live.saveSettings({ ...viper.setup, rules: { ...viper.setup.rules, ...quiz } }));
  await finish(replaceBoard(live, classic.setup));
  expect(live.lastGood.value).toEqual({
    ...classic.setup,
    rules: { ...classic.setup.rules, ...quiz },
  });
});

test("an edit is caught up with after Excel fails for a while", async () => {
  const { host, jumps } = await open();
  for (let batch = 0; batch < 6; batch++) host.inject({ kind: "fail", atAction: 0 });
  host.user.type("UpDown", "B3", 24);
  await settle();
  expect(jumps()).toBe("4,24 9,31 16,6");
});

test.each([
  { kind: "fail", atAction: 0 },
  { kind: "fail", atAction: 6 },
  { kind: "hang", applied: true },
  { kind: "late", milliseconds: 15_000 },
])("watching starts once in spite of %o", async (fault) => {
  const read = Array(TRIPS_A_READ).fill({ kind: "late", milliseconds: 0 });
  const { host, live, jumps } = await open(undefined, [...read, fault]);
  await finish(live.open());
  expect(host.traffic.count).toBe(TRIPS_A_READ);
  host.user.type("UpDown", "B3", 24);
  await settle();
  expect(jumps()).toBe("4,24 9,31 16,6");
  expect(host.traffic.count).toBe(2 * TRIPS_A_READ);
});
