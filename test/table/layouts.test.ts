import { describe, expect, test } from "vitest";
import { gridOf } from "../../src/core/table/grid";
import { readTable } from "../../src/core/table/read";
import { firstCells, read } from "./sheet";

// prettier-ignore
const JUMPS = [[4, 14], [9, 31], [16, 6], [28, 84], [87, 24]];
const ROWS = "4|14 / 9|31 / 16|6 / 28|84 / 87|24";
const LADDERS = "4|14 / 9|31 / 28|84";

const rows = (write) =>
  JUMPS.map(([from, to], at) => write(from, to, to > from ? "ladder" : "snake", at + 1)).join(
    " / ",
  );
const { min, max, abs } = Math;

describe("a table gives the same board", () => {
  test.each(
    Object.entries({
      "with no header": ROWS,
      "under a title with numbers": `Class|4|2026 /  / From|To / ${ROWS}`,
      "under a title and no header": `Class 4, room 12 /  / ${ROWS}`,
      "under a title that names one kind": `Snakes / From|To / ${ROWS}`,
      "under a title and headers that we do not know": `Class 4|2026 / Kutoka|Hadi / ${ROWS}`,
      "under numbered headers": `Column1|Column2 / ${ROWS}`,
      "under R's headers": `V1|V2 / ${ROWS}`,
      "under a line of units": `From|To / (square)|- / ${ROWS}`,
      "with long headers": `Goes to square|Start (bottom of ladder, or head) / ${rows((f, t) => `${t}|${f}`)}`,
      "with End before Start": `End|Start / ${rows((f, t) => `${t}|${f}`)}`,
      "with To before From in French": `Case d'arrivée|Case de départ / ${rows((f, t) => `${t}|${f}`)}`,
      "with To before From in Arabic": `إلى|من / ${rows((f, t) => `${t}|${f}`)}`,
      "with To before From in Chinese": `终点|起点 / ${rows((f, t) => `${t}|${f}`)}`,
      "with To before From in Japanese": `終点|始点 / ${rows((f, t) => `${t}|${f}`)}`,
      "with only one known header": `Goes to|Square / ${rows((f, t) => `${t}|${f}`)}`,
      "with headers that serve both kinds": `Top/Tail|Bottom/Head / ${rows((f, t) => `${t}|${f}`)}`,
      "with its headers sorted to the end": `${rows((f, t) => `${t}|${f}`)} / To|From`,
      "with repeated headers": "From|To / 4|14 / 9|31 / from|to / 16|6 / 28|84 / To|From / 24|87",
      "with repeated unknown headers":
        "Kutoka|Hadi / 4|14 / 9|31 / Kutoka|Hadi / 16|6 / 28|84 / 87|24",
      "in other digits": "٤|١٤ / ९|३१ / １６|６ / ۲۸|۸۴ / ๘๗|๒๔",
      "with numbers spelled in other ways": `'4|14,0 / \u200e9\u00a0|+31 / 016|6. / ="28"|8.4E+01 / 87|24.00`,
      "with a type first": `Type|From|To / ${rows((f, t, k) => `${k}|${f}|${t}`)}`,
      "with a type between": `Start|Type|End / ${rows((f, t, k) => `${f}|${k}|${t}`)}`,
      "with a type and no header": rows((f, t, k) => `${k[0]}|${f}|${t}`),
      "with arrows between": rows((f, t) => `${f}|→|${t}`),
      "with words between": rows((f, t) => `from|${f}|to|${t}`),
      "with an empty column between": rows((f, t) => `${f}||${t}`),
      "with a row number and a length": `#|From|Length|To|Size / ${rows((f, t, _, n) => `${n}|${f}|${t - f}|${t}|${n * 7}`)}`,
      "with an unheaded row number": `|From|To / ${rows((f, t, _, n) => `${n - 1}|${f}|${t}`)}`,
      "with a row number and no header": rows((f, t, _, n) => `${n}|${f}|${t}`),
      "with a length last and no header": rows((f, t) => `${f}|${t}|${abs(t - f)}`),
      "with a length first and no header": rows((f, t) => `${t - f}|${f}|${t}`),
      "with both and no header": rows((f, t, k, n) => `${n}|${k}|${f}|${t}|${t - f}`),
      "with notes that sound like headers": `From|To|Note|More / ${rows((f, t) => `${f}|${t}|start|the end`)}`,
      "with notes that sound like settings": `From|To|Note / 4|14|hit / 9|31|size / 16|6 / 28|84|dice / 87|24|start`,
      "with notes that sound like a table laid across":
        "Note|From|To / start|4|14 / end|9|31 / |16|6 / |28|84 / |87|24",
      "with a note in the form of a setting":
        "From|To / 4|14|size: 10 / 9|31|start: 1 / 16|6 / 28|84 / 87|24",
      "with Start over a gap and an unknown header": `Start|Whither /  / ${ROWS}`,
      "with the kind for a From header":
        "Ladder|Goes to|Snake|Goes to / 4|14|16|6 / 9|31|87|24 / 28|84",
      "with a note that is a number": `From|To|Note / 4|14|3 / 9|31 / 16|6 / 28|84 / 87|24`,
      "with captions down the side": "Ladders|4|14 / |9|31 / |28|84 / Snakes|16|6 / |87|24",
      "in blocks above each other": `Ladders / From|To / ${LADDERS} /  / Snakes / From|To / 16|6 / 87|24`,
      "in blocks under captions alone": `Ladders / ${LADDERS} / Snakes / 16|6 / 87|24`,
      "in blocks that are not in line": `From|To / ${LADDERS} / |No.|From|To / |1|16|6 / |2|87|24`,
      "in blocks that touch": "From|To|From|To / 4|14|16|6 / 9|31|87|24 / 28|84",
      "in blocks with the shorter first": "Snakes||Ladders / 16|6|4|14 / 87|24|9|31 / ||28|84",
      "in touching blocks with no words at all": "4|14|16|6 / 9|31|87|24 / 28|84",
      "in blocks apart with no words at all": "4|14||16|6 / 9|31||87|24 / 28|84",
      "in blocks with unknown headers": "A|B|A|B / 4|14|16|6 / 9|31|87|24 / 28|84|16|6",
      "in blocks at different heights":
        "From|To / 4|14||Snakes / 9|31||Head|Tail / 28|84||16|6 / |||87|24",
      "in blocks with a row number each":
        "No|From|To|No|From|To / 1|4|14|1|16|6 / 2|9|31|2|87|24 / 3|28|84",
      "in one headed block and one captioned": "From|To||Snakes / 4|14||16|6 / 9|31||87|24 / 28|84",
      "as bottom/top beside head/tail": "Bottom|Top|Tail|Head / 4|14|6|16 / 9|31|24|87 / 28|84",
      "as top/bottom beside head/tail": "Top|Bottom|Head|Tail / 14|4|16|6 / 31|9|87|24 / 84|28",
      "as bottom/top beside top/bottom":
        "Bottom|Top||Top|Bottom / 4|14||16|6 / 9|31||87|24 / 28|84",
      "as bottom/top under captions":
        "Ladders|||Chutes / Bottom|Top||Bottom|Top / 4|14||6|16 / 9|31||24|87 / 28|84",
      "as bottom/top in sections": `Bottom|Top / Ladders / ${LADDERS} / Now the snakes / 6|16 / 24|87`,
      "as bottom/top with a type": `Bottom|Top|Kind / ${rows((f, t, k) => `${min(f, t)}|${max(f, t)}|${k}`)}`,
      "as head/tail with a type": `Type|Head|Tail / ${rows((f, t, k) => `${k}|${max(f, t)}|${min(f, t)}`)}`,
      "as head/tail for start and end": `Head|Tail / ${ROWS}`,
      "with the kind in the headers":
        "Ladder foot|Ladder top|Snake head|Snake tail / 4|14|16|6 / 9|31|87|24 / 28|84",
      "laid across": "Our board / Start|4|9|16|28|87 / End|14|31|6|84|24",
      "laid across with To first": "To|14|31|6|84|24 / From|4|9|16|28|87",
      "laid across with unknown labels": "Kutoka|4|9|16|28|87 / Hadi|14|31|6|84|24",
      "laid across in two blocks": "Bottom|4|9|28 / Top|14|31|84 /  / Head|16|87 / Tail|6|24",
      "above a total": `From|To / ${ROWS} / Total|159`,
      "above a total that looks like a jump": `|From|To / ${rows((f, t) => `|${f}|${t}`)} / Average|29|32`,
      "above remarks": `From|To / ${ROWS} / Have fun! /  / Made by|Sam / Version:|3`,
      "beside a table of scores":
        "From|To||Games|Wins / 4|14||7|3 / 9|31||8|2 / 16|6 / 28|84 / 87|24",
      "under its settings": `Size|10x10 / Start|0 / Offset|2 /  / ${ROWS}`,
    }),
  )("%s", (_, text) => {
    const { jumps, problems } = read(text);
    expect({ jumps, problems }).toEqual({ jumps: JUMPS, problems: [] });
  });

  test("with a formula's rounding noise", () => {
    const rows = [[4, 0.14 * 100]];
    expect(readTable({ top: 7, left: 30, rows }).jumps).toEqual([[4, 14]]);
  });

  test("with a stray value in the last cell of the sheet", () => {
    const cells = JUMPS.flatMap((jump, row) =>
      jump.map((value, column) => ({ row, column, value })),
    );
    const reading = readTable(gridOf([...cells, { row: 1_048_575, column: 16_383, value: 7 }]));
    expect(reading.jumps).toEqual(JUMPS);
    expect(firstCells(reading.notes)).toEqual(["XFD1048576"]);
  });

  test("where From happens to count from 1", () => {
    expect(read("1|38 / 2|20 / 3|9").jumps.flat()).toEqual([1, 38, 2, 20, 3, 9]);
    expect(read("Start|End / 1|38").jumps).toEqual([[1, 38]]);
    expect(read("End|Start / 38|1").jumps).toEqual([[1, 38]]);
    expect(read("Start|1 / End|38").jumps).toEqual([[1, 38]]);
  });

  test("with thousands separators on a large board", () => {
    expect(read("1,200|1,599 / 1 100|7 /  / Size|40x40").jumps.flat()).toEqual([
      1100, 7, 1200, 1599,
    ]);
  });
});

describe("a mistyped number is no header or note", () => {
  test.each([
    ["1O|14 / 9|31", ["A1"]],
    ["4|l4 / 9|31", ["B1"]],
    ["4a|1A / 9|31", ["A1", "B1"]],
    ["lO|lOO / 9|31", ["A1", "B1"]],
    ["four|fourteen / 9|31", ["A1", "B1"]],
    ["square 4|square 14 / 9|31", ["A1", "B1"]],
    ["x|14 / 9|31", ["A1"]],
    ["4a / 9|31", ["A1", "B1"]],
    ["4|1O", ["B1"]],
    ["From|To / abc|def / 9|31", ["A2", "B2"]],
    ["From|To / 9|31 / abc|def", ["A3", "B3"]],
    ["From|To / 9|31 / abc / 4|14", ["A3", "B3"]],
    ["From|To / 9|31 /  / 4-14", ["A4", "B4"]],
    ["From|4|9|1b / To|14||6", ["D1", "C2"]],
  ])("%s", (text, cells) => {
    const { setup, problems } = read(text);
    expect(firstCells(problems)).toEqual(cells);
    expect(setup).toBeNull();
  });
});

describe("what is ambiguous or contradictory is said to be", () => {
  test.each([
    ["4|14|7 / 9|31|50", "A1", /not clear which two/],
    ["4|9|28|16 / 14|31|84|6", "A1", /not clear which two/],
    ["From|To / 4|14||16|6", "D2", /may or may not be jumps/],
    ["Kutoka|Hadi||Mchezo|Alama / 4|14||7|3", "A2", /may or may not be jumps/],
    ["From|Length / 4|10", "A2", /not clear which two/],
    ["From|To||Mouth|Rear / 4|14||16|6", "D2", /may or may not be jumps/],
    ["Top|Bottom / 14|4", "A2", /do not say which way/],
    ["Bottom|Top||Bottom|Top / 4|14||6|16", "A2", /do not say which way/],
    ["Bottom|Top|Type / 4|14|ladder / 6|16", "A3", /do not say which way/],
    ["Bottom|Top / 4|14 / 16|6", "A3", /A1 says that this is a ladder/],
    ["Type|From|To / snake|4|14", "B2", /A2 says that this is a snake, but from 4 to 14 is up/],
    ["Ladders / 4|14 / Snakes / 6|16", "A4", /A3 says that this is a snake/],
    ["Bottom|Top|Head|Tail / 4|14|6|16", "C2", /is a snake/],
    ["4 / 9 / 16", "A1", /No table of jumps/],
    ["4-14 / 9-31", "A1", /No table of jumps/],
    ["Dear diary", "A1", /No table of jumps/],
    ["From|To / 1,000|7", "A2", /could be 1 or 1000/],
  ])("%s", (text, cell, message) => {
    const { setup, problems } = read(text);
    expect(problems[0]).toMatchObject({ message: expect.stringMatching(message) });
    expect(problems[0].cells[0]).toBe(cell);
    expect(setup).toBeNull();
  });
});

describe("what is passed over gets a note", () => {
  test.each([
    [`From|To / ${ROWS} / Total|159`, ["A7"]],
    [`From|To / ${ROWS} / Have fun!`, ["A7"]],
    ["From|To / 4|14|60", ["C2"]],
    [`Kutoka|Hadi / ${ROWS}`, ["A1"]],
    ["From|To||Games|Wins / 4|14||7|3", ["D2"]],
    [`Bottom|Top / ${LADDERS}`, ["A1"]],
    ["From|To||Size|8x8 / 4|14||Overshot|win", ["D2"]],
    [`Our board / Ladders / From|To|Length / 4|14|10`, []],
  ])("%s", (text, cells) => {
    const { notes, problems } = read(text);
    expect(problems).toEqual([]);
    expect(firstCells(notes)).toEqual(cells);
  });

  test("a table with no rows is a board with no jumps", () => {
    const { setup, notes } = read("From|To");
    expect(setup?.board.jumps.size).toBe(0);
    expect(notes[0].message).toMatch(/no ladders or snakes/);
  });
});

test.each([
  [`From|To / ${ROWS}`, { from: 0, to: 1 }],
  ["Title / |To|From / |14|4", { from: 2, to: 1 }],
  ["From|To", { from: 0, to: 1 }],
  [`From|To / ${ROWS} / Total|159`, null],
  ["From|To|From|To / 4|14|16|6", null],
  ["From|4|9 / To|14|31", null],
])("whole columns can stand for the table: %s", (text, columns) => {
  expect(read(text).columns).toEqual(columns);
});
