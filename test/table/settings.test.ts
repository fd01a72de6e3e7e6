import { describe, expect, test } from "vitest";
import { BOARDS } from "../../src/core/table/boards";
import { cellAddress, cellAt, filledCells, gridOf } from "../../src/core/table/grid";
import { readTable, sharesRows } from "../../src/core/table/read";
import { DEFAULT_SETTINGS, keysInUse, settingsOf, setupOf } from "../../src/core/table/settings";
import { writeTable } from "../../src/core/table/write";
import { writeSettings } from "../../src/core/table/write-settings";
import { firstCells, grid, read } from "./sheet";

const beside = (settings) =>
  ["From|To", ...settings.split(" / ").map((line) => `4|14||${line}`)].join(" / ");

describe("settings are found by label", () => {
  test.each([
    ["Size|9 × 8", { size: { columns: 9, rows: 8 } }],
    ["BOARD SIZE (columns x rows):|6X5", { size: { columns: 6, rows: 5 } }],
    ["Size: 8x8", { size: { columns: 8, rows: 8 } }],
    ["Size||8x8", { size: { columns: 8, rows: 8 } }],
    ["Size|Dice|Overshoot / 8x8|1|Win", { size: { columns: 8, rows: 8 }, overshoot: "win" }],
    ["die faces|8 / Start|1", { dieFaces: 8, start: 1 }],
    ["Enter on|1 6 / Roll again on|1, 6", { enterOn: [1, 6], againOn: [1, 6] }],
    ["Enter on|1 or 6 / Roll again on|6", { enterOn: [1, 6], againOn: [6] }],
    ["Die weights|1,1,1,1,1,5", { weights: [1, 1, 1, 1, 1, 5] }],
    ["Die weights|0,5 1 1 1 1 2.5", { weights: [0.5, 1, 1, 1, 1, 2.5] }],
    ["Hit|TRUE / Chain|Yes ", { hit: true, chain: true }],
    ["Theme|High contrast / Offset|0", { theme: "contrast", offset: 0 }],
    ["Size / Hit / Start|1 / Start|1", { start: 1 }],
    ["Sheet format|1", {}],
  ])("%s", (text, changed) => {
    const { settings, problems, jumps } = read(beside(text));
    expect({ settings, problems, jumps }).toEqual({
      settings: { ...DEFAULT_SETTINGS, ...changed },
      problems: [],
      jumps: [[4, 14]],
    });
  });

  test("Start is a setting even in the row of Start and End", () => {
    const { settings, jumps } = read("Start|End||Start|1 / 4|14");
    expect([settings.start, jumps]).toEqual([1, [[4, 14]]]);
  });
});

describe("a faulty setting is named with its cell", () => {
  test.each([
    ["Size|41x10", ["E2"], /Size cannot be “41x10”. Type columns x rows/],
    ["Size|100", ["E2"], /Size cannot be/],
    ["Die faces|21", ["E2"], /from 2 to 20/],
    ["Start|2", ["E2"], /0 or 1/],
    ["Start|yes", ["E2"], /0 or 1/],
    ["Overshoot|bonce", ["E2"], /stay, bounce or win/],
    ["Theme|constructor", ["E2"], /jungle/],
    ["Enter on|1.6", ["E2"], /such as 1 6/],
    ["Enter on|1|6", ["E2", "F2"], /runs on into F2/],
    ["Enter on|16", ["E2"], /lists 16, but the die has only 6 faces/],
    ["Enter on|6 / Start|1", ["E2", "E3"], /Set Start to 0/],
    ["Roll again on|doubles", ["E2"], /Set Dice to 2/],
    ["Die weights|1 1 1", ["E2"], /has 3 numbers, but the die has 6 faces/],
    ["Die weights|0 0 0 0 0 0", ["E2"], /all 0/],
    ["Die weights|1 1 1 1 1 -1", ["E2"], /from 0 up/],
    ["Size|4x4 / Die faces|20", ["E3", "E2"], /can reach 20, but the board has only 16/],
    ["Hit|yes / Hit|no", ["E3"], /also set in E2/],
    ["Sheet format|2 / Size|hexagon", ["E2"], /newer UpDown/],
  ])("%s", (text, cells, message) => {
    expect(read(beside(text)).problems).toEqual([
      { kind: "error", cells, message: expect.stringMatching(message) },
    ]);
  });

  test("squares are not blamed for a size that cannot be read", () => {
    expect(firstCells(read("From|To||Size|12 by / 4|140").problems)).toEqual(["E1"]);
  });

  test("an override replaces a faulty cell, and comes before the jumps are checked", () => {
    const size = { columns: 12, rows: 12 };
    expect(read("From|To||Size|big / 4|140", { size }).problems).toEqual([]);
  });
});

describe("writeSettings", () => {
  const wanted = setupOf({ ...DEFAULT_SETTINGS, hit: true, againOn: [1, 6] }, [[4, 14]]);
  const addresses = (writes) => writes.map(({ row, column }) => cellAddress(row, column));

  test("changes only the values that differ", () => {
    const sheet = gridOf(writeTable(BOARDS.classic.setup));
    expect(addresses(writeSettings(sheet, wanted))).toEqual(["AB1", "AE1"]);
    expect(addresses(writeSettings(sheet, wanted, ["hit"]))).toEqual(["AE1"]);
  });

  test.each([
    "From|To / 4|14",
    "4|14",
    "Our board /  / ||From|To|Note||mine / ||4|14|long / ||||||| ",
    "From|To||Size|10x10 / 4|14 / |||keep me",
    "Size|10x10 /  / From|To / 4|14",
    "From|4 / To|14",
  ])("adds what is missing in empty cells only: %s", (text) => {
    const before = grid(text);
    const writes = writeSettings(before, wanted);
    for (const write of writes) expect(cellAt(before, write)).toBe("");
    const after = gridOf([...filledCells(before), ...writes]);
    expect(readTable(after)).toMatchObject({ setup: wanted, problems: [] });
    expect(Object.keys(readTable(after).settingCells).sort()).toEqual(
      keysInUse(settingsOf(wanted)).sort(),
    );
    expect(writeSettings(after, wanted)).toEqual([]);
    expect(sharesRows(readTable(after))).toBe(false);
  });

  test("keeps a label and a value that share a cell together", () => {
    const [first] = writeSettings(grid("From|To||Hit: no / 4|14"), wanted);
    expect(first).toEqual({ row: 0, column: 3, value: "Hit: yes" });
  });

  test("gives every setting a drop-down or a prompt", () => {
    const validations = writeTable(wanted).flatMap(({ validation }) => validation ?? []);
    expect(validations).toHaveLength(keysInUse(settingsOf(wanted)).length);
    // Excel's own limits on a prompt.
    for (const { title, message } of validations.map(({ prompt }) => prompt)) {
      expect(title.length).toBeLessThanOrEqual(32);
      expect(message.length).toBeLessThanOrEqual(225);
    }
  });
});
