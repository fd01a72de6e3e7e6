import { readFileSync, truncateSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import published from "../cases/files/expected.json";
import expected from "../cases/tables/expected.json";
import { csvOf, fileOf, updown } from "./updown";

const casePath = (name) => fileURLToPath(new URL(`../cases/${name}`, import.meta.url));

test.each(Object.entries(expected))("%s", async (name, { jumps, faults = [] }) => {
  const { code, json } = await updown("check", casePath(`tables/${name}`), "--json");
  expect(json().problems.flatMap(({ cells }) => cells)).toEqual(faults);
  expect(code).toBe(jumps ? 0 : 2);
  if (jumps) expect(json().jumps).toEqual(jumps);
});

test.each(Object.entries(published))("%s", async (name, { jumps, orRefusal }) => {
  const path = casePath(`files/${name}`);
  const { code, json, err } = await updown("check", path, "--json");
  if (code !== 0 && orRefusal) {
    expect([code, err.replace(path, "")]).toEqual([2, expect.stringMatching(orRefusal)]);
  } else expect([code, json().jumps]).toEqual([0, jumps]);
});

describe("a .csv gives the same board", () => {
  const clean = readFileSync(casePath("tables/plain.csv"), "utf8");
  test.each(
    Object.entries({
      "with semicolons": clean.replaceAll(",", ";"),
      "with tabs": clean.replaceAll(",", "\t"),
      "with bars": clean.replaceAll(",", "|"),
      "as a Markdown table": clean
        .replaceAll(",", " | ")
        .replace(/.+/g, "| $& |")
        .replace("\n", "\n|:--|--:|\n"),
      "with bars in its title": `1|2|3|4|5|6|7|8|9|10|11|12\n${clean}`,
      "with a quotation in its title": `"Big" board\n${clean.replaceAll(",", ";")}`,
      "with an open quotation mark in its title": `"Big board\n${clean.replace(/\w+/g, '"$&"')}`,
      "with a quotation in a note": clean.replace("9,31", '9,31,"long" way'),
      "with a byte-order mark and no header": `\ufeff${clean.replace(/.*\n/, "")}`,
      "with Windows line ends": clean.replaceAll("\n", "\r\n"),
      "with mixed line ends": clean.replace("\n", "\r\n").replace("31\n", "31\r"),
      "with padded cells": clean.replace(/\w+/g, "  $& "),
      "with quoted cells": clean.replace(/\w+/g, '"$&"').replaceAll(",", ", "),
      "with title rows": `Class 4; Mrs Lee; 2026\n\n${clean}`,
      "with commas in its title": `Snakes, ladders, 1, 2\n${clean.replaceAll(",", ";")}`,
      "with decimal commas": clean.replaceAll(",", ";").replace(/\d+/g, "$&,00"),
      "with a note over two lines": clean.replace("4,14", '4,14,"up,\n""high"""'),
    }),
  )("%s", async (_, text) => {
    const { json } = await updown("check", fileOf(text), "--json");
    expect(json()).toMatchObject({ ...expected["plain.csv"], problems: [] });
  });
});

test("it describes a board for people", async () => {
  const { out } = await updown(
    "check",
    csvOf([
      [4, 14],
      [16, 6],
      [9, 31],
    ]),
    "--hit",
  );
  expect(out.split("\n")).toEqual([
    expect.stringContaining(".csv: 10 × 10 squares"),
    "2 ladders: 4→14 9→31",
    "1 snake: 16→6",
    "Hit: yes",
    "No problems.",
  ]);
});

describe("flags", () => {
  const settings = async (...args) => (await updown("check", ...args, "--json")).json().settings;

  test("come before the jumps are checked", async () => {
    const big = csvOf([[4, 140]]);
    expect(await updown("check", big)).toMatchObject({
      code: 2,
      err: expect.stringContaining("B2: Square 140"),
    });
    expect((await updown("check", big, "--size", "12x12")).code).toBe(0);
  });

  test("override a rule set, which overrides the board's rules", async () => {
    expect(
      await settings("--enter", "none", "--rules", "viper-buzz", "--no-hit", "--chain"),
    ).toMatchObject({ enterOn: [], againOn: [1, 6], hit: false, chain: true });
    expect(await settings("viper-buzz")).toMatchObject({ hit: true });
    expect(await settings("viper-buzz", "--rules", "classic")).toMatchObject({
      hit: false,
      theme: "viper",
    });
  });

  test("override a file's settings", async () => {
    const file = fileOf("From,To,,Die weights,1 1 1 1 1 5\n4,14,,Start,1");
    expect(await settings(file)).toMatchObject({ weights: [1, 1, 1, 1, 1, 5], start: 1 });
    expect(await settings(file, "--weights", "fair")).toMatchObject({ weights: null, start: 1 });
  });
});

test("nepal is the board in its file", async () => {
  const listed = await updown("check", casePath("nepal-9x8.csv"), "--size", "9x8", "--json");
  expect((await updown("check", "nepal", "--json")).json()).toEqual(listed.json());
});

describe("bad input exits with 2 and a message", () => {
  const huge = fileOf("");
  truncateSync(huge, 20 * 2 ** 20 + 1);
  test.each([
    [["chek"], /unknown command 'chek'\n\(Did you mean check/],
    [["board.csv"], /unknown command.*\nAdd --help/],
    [["check", "--sise", "8x8"], /unknown option/],
    [["check", "--size", "1x9"], /each from 2 to 40/],
    [["check", "--size", "50"], /10x5 for 50 squares/],
    [["check", "--weights", "0,0,0,0,0,0"], /all 0/],
    [["check", "--weights", "1,,1,1,1,1"], /as in 1,1,1,1,1,5/],
    [["check", "--enter", "7"], /only 6 faces/],
    [["check", "--again", "doubles"], /one die/],
    [["check", "--dice", "2"], /Two dice cannot roll the 1 needed on 99/],
    [["check", "--rules", "ludo"], /classic, viper-buzz/],
    [["check", "constructor"], /no board called "constructor"/],
    [["check", "absent.csv"], /absent.csv: There is no such file/],
    [["check", "."], /not a .csv or .xlsx/],
    [["check", fileOf("", "xls")], /not a .csv or .xlsx/],
    [["check", fileOf("From,To", "xlsx")], /xlsx: /],
    [["check", fileOf(Buffer.from("4,14", "utf16le"))], /Save it as CSV UTF-8/],
    [["check", fileOf('4,14\n9,31,"oops\n16,6')], /Row 2 has a quotation mark/],
    [["check", fileOf(readFileSync(casePath("tables/plain.xlsx")))], /end its name with \.xlsx/],
    [["check", fileOf("\n")], /The file is empty/],
    [["check", fileOf("4,14\n".repeat(60_000))], /at most 5,000 rows/],
    [["check", huge], /over 20 MB/],
    [["preview", huge], /over 20 MB/],
    [["preview", "--size", "5x5"], /has 1 problem:\n.*need more than 25 squares/],
  ])("case %#", async (args, message) => {
    const { code, err } = await updown(...args);
    expect(err).toMatch(message);
    expect(code).toBe(2);
  });
});
