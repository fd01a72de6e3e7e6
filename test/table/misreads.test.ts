import { describe, expect, test } from "vitest";
import { readTable } from "../../src/core/table/read";
import { firstCells, read } from "./sheet";

// prettier-ignore
const JUMPS = [[4, 14], [9, 31], [16, 6]];

function expectRefusal(text, cell, message) {
  const { setup, problems } = read(text);
  expect(setup).toBeNull();
  expect(problems[0]).toMatchObject({ message: expect.stringMatching(message) });
  expect(problems[0].cells[0]).toBe(cell);
}

describe("a whole jump in one cell", () => {
  test.each([
    "4 14 / 9 31 / 16 6",
    "4 → 14 / 9->31 / 16 => 6",
    "4 to 14 / 9 to 31 / 16 to 6",
    "ladder 4 14 / Ladder: 9 → 31 / snake 16 to 6",
    "From|To / 4 → 14 / 9 → 31 / 16 → 6",
    "From|To / 4 to 14 / 9 to 31 / 16 to 6",
    "To|From / 14 4 / 31 9 / 6 16",
    "To From / 14 4 / 31 9 / 6 16",
    "How to start / 4 14 / 9 31 / 16 6",
    "Ladders|Snakes / 4 → 14|16 → 6 / 9 → 31",
    "Ladders (foot → top)|Snakes (tail → head) / 4 → 14|6 → 16 / 9 → 31",
    "Ladders / Bottom Top / 4 14 / 9 31 / Snakes / Bottom Top / 6 16",
    "1|4 14 / 2|9 31 / 3|16 6",
    "ladder|4 14|nice / ladder|9 31 / snake|16 6",
    "4 14||Size|8x8 / 9 31||Roll again on|1 6 / 16 6",
    "4 → 14|9 → 31|16 → 6",
  ])("is read: %s", (text) => {
    expect(read(text)).toMatchObject({ jumps: JUMPS, problems: [], columns: null });
  });

  test("is read from a Markdown table that was pasted into one column", () => {
    const lines = ["| To | From |", "|---|---|", "| 14 | 4 |", "| 31 | 9 |", "| 6 | 16 |"];
    const reading = readTable({ top: 0, left: 0, rows: lines.map((line) => [line]) });
    expect(reading).toMatchObject({ jumps: JUMPS, problems: [], notes: [] });
  });

  test("1 100 is then two squares", () => {
    expect(read("1 100 / 16 6").jumps.flat()).toEqual([1, 100, 16, 6]);
  });

  test.each([
    ["4-14 / 9-31", "A1", /Excel makes a date of 4-14/],
    ["4 14 / 9-31", "A2", /Excel makes a date of 4-14/],
    ["Ladders|Snakes / 4 → 14|16-6", "B2", /Excel makes a date of 4-14/],
    ["2 / 4 14 / 9 31", "A1", /if it is a count/],
    ["Ladders: 4 14 9 31 / Snakes: 16 6", "A1", /more than two numbers/],
    ["4 14 / and a snake from 16 down to 6", "A2", /not read as a jump/],
    ["Ladders|Snakes / 4 → 14|16 → 600", "B2", /Square 600 is off/],
    ["4 14 / snake 6 16", "A2", /is a snake, but from 6 to 16 is up/],
    ["From|To / 4|14 / 9 31", "A3", /two numbers in one cell/],
    ["From|To / 1 4|2 7", "A2", /two numbers in one cell/],
    ["Size|8x8 /  / Extra turn|1 6", "B3", /No table of jumps/],
  ])("is refused: %s", expectRefusal);

  test("that Excel has made a date is told so", () => {
    const rows = [["16 6"], [{ odd: "date" as const, shown: "14-Apr" }]];
    expect(readTable({ top: 0, left: 0, rows }).problems).toMatchObject([
      { cells: ["A2"], message: expect.stringContaining("what Excel makes of 4-14") },
    ]);
  });
});

describe("a board with no jumps", () => {
  test.each([
    ["34 8 69 30 //slides: top|bottom", "A1", /more than two numbers/],
    ["3 21 12 47 from|to", "A1", /more than two numbers/],
    ["from 4|to 14 / from 9|to 31", "A1", /No table of jumps/],
    ["Size|8x8 / a ladder goes from 4 to 14", "A2", /No table of jumps/],
    ["Bottom|Top / |||4", "D2", /No table of jumps/],
  ])("is not believed among unread numbers: %s", expectRefusal);

  test.each(["From|To / |||7", "Start 1|End 1", "Class 4 / Size|8x8", "Bottom|Top"])(
    "is believed otherwise: %s",
    (text) => expect(read(text).setup?.board.jumps.size).toBe(0),
  );
});

describe("a signed number", () => {
  test.each([
    ["Square|Move / 3|+18", "B2", /“\+18” under “Move” may be a move/],
    ["From|Move / 3|18 / 34|-26", "B3", /may be a move/],
    ["Move|Square / +18|3", "A2", /may be a move/],
    ["|Move / 3|+18", "B2", /may be a move/],
    ["Square|3|12|52 / Move|+18|+35|+36", "B2", /may be a move/],
  ])("may be a move: %s", expectRefusal);

  test("is a square under To, and gets a note under no header", () => {
    expect(read("From|Goes to / 3|+18")).toMatchObject({ jumps: [[3, 18]], notes: [] });
    expect(read("3|+18")).toMatchObject({ jumps: [[3, 18]], notes: [{ cells: ["B1"] }] });
  });
});

describe("text that did not decode", () => {
  test.each([
    ["Arriv�e|D�part / 14|4", "A1"],
    ["Arriv�e D�part / 14 4", "A1"],
    ["Kopf|Fu� / 14|4", "B1"],
    ["Arriv�e|14|31|6 / D�part|4|9|16", "A1"],
    ["From|To||D�part|Arriv�e / 4|14||16|6", "D1"],
    ["Serpents / Bas|Haut / 6|16 / �chelles / 4|14", "A4"],
    ["Bas|Haut|Type / 4|14|�chelle", "C2"],
    ["From|To / 4�|14", "A2"],
    ["From|To||Size|8�11 / 4|14", "E1"],
    ["From|To / 4|14|Hit|s�", "D2"],
    ["From|To||Hit: s� / 4|14", "D1"],
  ])("is a problem where it decides something: %s", (text, cell) => {
    expectRefusal(text, cell, /Save as CSV UTF-8/);
  });

  test.each([
    "Plateau de l'�cole / 4|14",
    "Start|Arriv�e / 4|14",
    "Von|Nach|L�nge / 4|14|10",
    "L'�cole / Bas|Haut / 4|14|tr�s long",
    "From|To||R�sultat|Parties / 4|14||16|6",
  ])("is none elsewhere: %s", (text) => {
    expect(read(text)).toMatchObject({ jumps: [[4, 14]], problems: [] });
  });
});

test.each([
  ["50", "10x5 for 50 squares."],
  ["72", "9x8 for 72 squares."],
  ["8", "4x2 for 8 squares, or 8x8 for 8 each way."],
  ["53", "as in 10x10."],
])("a Size of %s is told what to type", (size, fix) => {
  expect(read(`From|To||Size|${size}`).problems[0].message).toContain(fix);
});

describe("nothing is dropped in silence", () => {
  test.each([
    ["From|To / 4|14 / snake 50 to 10 / 9|31", ["A3"]],
    ["From|To / 4|14 / Snake: 50, 10", ["A3"]],
    ["From|To / 4|14 / snake 50|to 10", ["A3"]],
    ["From|To / 4|14 / from 50|to 10 / 9|31", ["A3"]],
    ["snake 50 to 10 / 4|14", ["A1"]],
    ["From|To / 4|14||snake 50 to 10", ["D2"]],
    ["From|To / 4|14 / |||50 then 10", ["D3"]],
    ["From|To||Three sixes|lose a turn / 4|14", ["D1"]],
    ["From|To||Hit|yes / 4|14||Three sixes|back to start / |||Colour|red", ["D2", "D3"]],
    ["From|To||Hit|yes / 4|14||Three sixes", ["D2"]],
    ["From|To||Hit|yes / 4|14 / |||Three sixes|lose a turn", ["D3"]],
    ["From|To / 4|14||Three sixes: yes", ["D2"]],
    ["Three sixes|yes / From|To / 4|14", ["A1"]],
    ["Name|Sam / Class 4, room 12 / From|To|Note / 4|14|ladder 4 to 14", []],
  ])("%s", (text, cells) => {
    const { notes, problems, jumps } = read(text);
    expect({ problems, jump: jumps[0] }).toEqual({ problems: [], jump: [4, 14] });
    expect(firstCells(notes)).toEqual(cells);
  });
});
