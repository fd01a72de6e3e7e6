import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { listJumps } from "../../src/core/game/board";
import { randomBelow, seededRandom } from "../../src/core/game/random";
import { getrowcol } from "../../src/core/game/squares";
import { BOARDS } from "../../src/core/table/boards";
import { parseAddress } from "../../src/core/table/grid";
import { readTable } from "../../src/core/table/read";
import { gameBook } from "../../src/files/game-book";
import { gridOfSheet } from "../../src/files/sheet-grid";
import { mapArea, parseArea, splitAddress } from "../../src/files/xlsx/area";
import { newBook } from "../../src/files/xlsx/blank";
import { cellAt, cellsIn, putCell } from "../../src/files/xlsx/cells";
import { readXlsx } from "../../src/files/xlsx/read-book";
import { writeXlsx } from "../../src/files/xlsx/write-book";
import { fileOf, updown } from "../cli/updown";
import { lacksLibreOffice, recalculate } from "./libreoffice";

const { classic, little } = BOARDS;
const under = ({ setup }, rules, more = {}) => ({
  ...setup,
  ...more,
  rules: { ...setup.rules, ...rules },
});
const sheetOf = (book, name) => book.sheets.find((sheet) => sheet.name === name);

function placeOf(book, name) {
  const { sheetName, address } = splitAddress(
    book.names.find((each) => each.name === name).formula.slice(1),
  );
  return [sheetOf(book, sheetName), parseArea(address)];
}

function valuesOf(book, name) {
  const [sheet, area] = placeOf(book, name);
  return mapArea(area, (row, column) => cellAt(sheet, row, column).value ?? "");
}

function statusOf(book) {
  const [sheet, { top, left }] = placeOf(book, "Names");
  return cellAt(sheet, top - 2, left).value;
}

/** Every third is a letter, for the sheet to throw. */
function someThrows(faces, seed) {
  const random = seededRandom(seed);
  return Array.from({ length: 400 }, (_, at) =>
    at % 3 === 2 ? "xQé"[((at % 9) - 2) / 3] : 1 + randomBelow(faces, random),
  );
}

/** A workbook as someone has typed in it, without the values that LibreOffice would trust. */
function typedIn({
  setup,
  players = 2,
  throws = [],
  table = {},
  seed = 1,
  keepsExperiment = false,
}) {
  const book = gameBook(setup, players, seededRandom(seed));
  const [game, { top, left }] = placeOf(book, "Throws");
  throws.forEach((value, at) => value !== "" && putCell(game, top + at, left, { value }));
  const updown = sheetOf(book, "UpDown");
  const { settingCells } = readTable(gridOfSheet(updown));
  for (const [key, value] of Object.entries(table)) {
    const { row, column } = parseAddress(settingCells[key] ?? key);
    putCell(updown, row, column, { value });
  }
  if (!keepsExperiment) book.sheets = book.sheets.filter(({ name }) => name !== "Experiment");
  for (const sheet of book.sheets)
    for (const { row, column, cell } of cellsIn(sheet))
      if (cell.formula) putCell(sheet, row, column, { formula: cell.formula });
  return book;
}

const GAMES = {
  classic: { setup: classic.setup, players: 4, throws: someThrows(6, 1) },
  "Viper Buzz": { setup: BOARDS["viper-buzz"].setup, players: 3, throws: someThrows(6, 2) },
  "bounces and hits": {
    setup: under(little, { overshoot: "bounce", start: 1, hit: true, dieFaces: 8 }, { offset: 0 }),
    players: 4,
    throws: someThrows(8, 3),
  },
  "alone, with an edited and an added jump": {
    setup: under(little, { overshoot: "win" }, { offset: 3 }),
    players: 1,
    throws: [2, 1, ...someThrows(6, 4)],
    table: { B2: 8, A20: 9, B20: 21 },
  },
  "edited rules": {
    setup: classic.setup,
    throws: someThrows(4, 5),
    table: { dieFaces: 4, enterOn: "1, 4", againOn: 4, overshoot: "Bounce ", hit: "yes" },
  },
};
const stuck = under(little, { enterOn: [6] });
const SAID = [
  [{ throws: [4, 7, 2] }, "Roll 2: type 1 to 6, or one letter."],
  [{ throws: [4, 3, "four"] }, "Roll 3: type 1 to 6, or one letter."],
  [{ throws: [4, "", 2] }, "Roll 2 is empty. Type it first."],
  [{ throws: [" 4 "] }, "★ Player 2’s turn"],
  [{ setup: stuck, throws: Array(500).fill(1) }, "The list is full. Clear it to start again."],
  [{ table: { B2: 99 } }, "On UpDown, mend the jump from 2."],
  [{ table: { A20: "3I", B20: 9 } }, "On UpDown, give each jump two squares of this board."],
  [
    { table: { size: "8x8", chain: "yes" } },
    "On UpDown, put Size back to 6x5. On UpDown, put Chain back to no.",
  ],
  [
    { table: { againOn: "doubles" } },
    "On UpDown, set Roll again on to none, or faces such as 1 6.",
  ],
];
const LETTERS = Array.from({ length: 6 }, (_, seed) => ({
  setup: classic.setup,
  seed: seed + 10,
  throws: Array(500).fill("x"),
}));
const LONG = {
  setup: under(classic, { dieFaces: 2 }),
  table: { dieFaces: 2, A30: 99, B30: 2 },
  keepsExperiment: true,
};

/** The lesson's table of cells and formulas, each filled down. */
function lessonBook() {
  const book = newBook({ Mine: [], UpDown: [["From", "To"], ...listJumps(classic.setup.board)] });
  const lesson = readFileSync("docs/teachers/lessons.md", "utf8").split("## Build it yourself")[1];
  for (const [, address, formula] of lesson.matchAll(/^ *\| ([A-Z]\d) +\| `(.+?)`/gm)) {
    const { row, column } = parseAddress(address);
    for (let down = 0; down < (row === 2 ? 500 : 1); down++) {
      const filled = formula.replace(
        /\b([A-Z])([23])\b/g,
        (_, letter, number) => letter + (Number(number) + down),
      );
      putCell(
        book.sheets[0],
        row + down,
        column,
        formula.startsWith("=") ? { formula: filled } : { value: Number(formula) },
      );
    }
  }
  return book;
}

describe.skipIf(lacksLibreOffice)("the game in cells, as LibreOffice computes it", () => {
  const cases = [...Object.values(GAMES), ...SAID.map(([given]) => given), ...LETTERS, LONG];
  const FRESH = { setup: under(BOARDS["viper-buzz"], {}), keepsExperiment: true };
  const results = new Map();
  let lesson;
  beforeAll(async () => {
    const all = [...cases, FRESH];
    const books = [...all.map((given) => typedIn({ setup: little.setup, ...given })), lessonBook()];
    const files = await recalculate(books.map((book) => writeXlsx(book)));
    all.forEach((given, at) =>
      results.set(given, { file: files[at], book: readXlsx(files[at], "") }),
    );
    lesson = readXlsx(files.at(-1), "").sheets[0];
  });

  it.each(Object.entries(GAMES))("agrees with replay at every roll: %s", async (_, given) => {
    const { file, book } = results.get(given);
    const dice = valuesOf(book, "Thrown").flat().filter(Boolean);
    const { players = 2, setup } = given;
    const { moves, positions, winner } = (
      await updown(
        "replay",
        fileOf(file, "xlsx"),
        "--players",
        String(players),
        "--throws",
        dice.join(),
        "--json",
      )
    ).json();
    const [turns, ends] = ["Turns", "Ends"].map((name) => valuesOf(book, name).flat());
    expect(dice.map((face, at) => [turns[at], face, ends[at]])).toEqual(
      moves.map(({ seat, faces, to }) => [seat, faces[0], to]),
    );
    expect(dice.filter((_, at) => typeof given.throws[at] === "number")).toEqual(
      given.throws.slice(0, dice.length).filter(Number),
    );
    expect([valuesOf(book, "Positions").flat(), statusOf(book)]).toEqual([
      positions,
      expect.stringContaining(`Player ${winner} wins!`),
    ]);

    const [sheet, { top, left }] = placeOf(book, "Ends");
    moves.forEach(({ to }, at) => {
      const [row, column] = [1, 2].map((beside) => cellAt(sheet, top + at, left + beside).value);
      if (to > 0) expect({ row, column }).toEqual(getrowcol(to, setup.board, setup.offset));
    });
    positions.filter(Boolean).forEach((square) => {
      const { row, column } = getrowcol(square, setup.board, setup.offset);
      expect(cellAt(sheetOf(book, "Game"), row - 1, column - 1).value).toMatch(
        new RegExp(`^${square}\\b.*\n[●★♦♥]`),
      );
    });
  });

  it.each(SAID)("says in words what is wrong: %#", (given, words) => {
    expect(statusOf(results.get(given).book).trim()).toBe(words);
  });

  it("throws a fair die, with no pattern from one throw to the next", () => {
    const lists = LETTERS.map((given) => {
      const [sheet, { top, left }] = placeOf(results.get(given).book, "Typed");
      return Array.from({ length: 500 }, (_, at) => cellAt(sheet, top + at, left + 2).value);
    });
    const chiSquared = (keys, kinds) => {
      const counts = Object.values(
        keys.reduce((all, key) => ({ ...all, [key]: (all[key] ?? 0) + 1 }), {}),
      );
      expect(counts).toHaveLength(kinds);
      return counts.reduce(
        (total, count) => total + (count - keys.length / kinds) ** 2 / (keys.length / kinds),
        0,
      );
    };
    // The 99.9% points for 5 and 35 degrees of freedom.
    expect(chiSquared(lists.flat(), 6)).toBeLessThan(20.52);
    expect(
      chiSquared(
        lists.flatMap((list) =>
          list.flatMap((face, at) => (at % 2 ? `${list[at - 1]}${face}` : [])),
        ),
        36,
      ),
    ).toBeLessThan(66.62);
  });

  it("carries the values that its formulas give", () => {
    const written = gameBook(FRESH.setup, 2, seededRandom(1));
    for (const name of ["Game", "Moves", "Rules"]) {
      const computed = sheetOf(results.get(FRESH).book, name);
      const differing = cellsIn(sheetOf(written, name)).filter(
        ({ row, column, cell }) =>
          cell.formula && cell.value !== (cellAt(computed, row, column).value ?? ""),
      );
      expect(differing.slice(0, 3)).toEqual([]);
    }
  });

  it("plays 100 games by the rules, and tells of those that outlast their cells", () => {
    for (const given of [FRESH, LONG]) {
      const { book } = results.get(given);
      const [{ rows }, next] = [
        gridOfSheet(sheetOf(book, "Experiment")),
        valuesOf(book, "NextSquare"),
      ];
      const games = rows.slice(-100).map((row) => row.slice(4).filter((cell) => cell !== ""));
      expect(
        games.filter((squares) =>
          squares.slice(1).some((to, at) => !next[squares[at]].includes(to)),
        ),
      ).toEqual([]);
      expect(rows.slice(-100).map((row) => row[1])).toEqual(games.map(({ length }) => length - 1));
      const unfinished = games.filter((squares) => !squares.includes(100)).length;
      expect([rows[5][1], /Too low/.test(rows[3][2])]).toEqual([unfinished, unfinished > 0]);
      expect(rows[4][1]).toEqual(given === LONG ? "?" : expect.any(Number));
    }
  });

  it("has a lesson whose formulas play the classic board", async () => {
    const rows = gridOfSheet(lesson).rows.slice(-500);
    const replayed = await updown("replay", "--throws", rows.map(([die]) => die).join(), "--json");
    const squares = replayed.json().moves.map(({ to }) => to);
    expect(rows.slice(0, squares.length).map((row) => row[3])).toEqual(squares);
    expect(cellAt(lesson, 0, 5).value).toBe(squares.includes(100) ? squares.length : "not yet");
  });
});

describe("updown export to a workbook", () => {
  it("is under 1 MB, has short formulas of common functions, and spares the board's own file", async () => {
    const out = fileOf("", "xlsx");
    expect((await updown("export", "--players", "4", "--out", out)).err).toContain("--force");
    expect((await updown("export", "--players", "4", "--out", out, "--force")).out).toContain(
      "for 4 players",
    );
    const bytes = readFileSync(out);
    expect(bytes.length).toBeLessThan(1e6);
    const book = readXlsx(bytes, "");
    const formulasOf = (sheet) => cellsIn(sheet).flatMap(({ cell }) => cell.formula ?? []);
    expect(
      Math.max(...formulasOf(sheetOf(book, "Moves")).map(({ length }) => length)),
    ).toBeLessThanOrEqual(106);
    const used = new Set(
      book.sheets.flatMap(formulasOf).flatMap((formula) => formula.match(/[A-Z]+(?=\()/g) ?? []),
    );
    expect([...used].sort().join(" ")).toBe(
      "AND AVERAGE CHAR COUNT COUNTA COUNTIF COUNTIFS EXACT IF IFERROR INDEX INT ISNUMBER ISODD LEN LOWER MATCH MAX MID MIN MOD N NOT OR RANDBETWEEN ROWS SEARCH SUBSTITUTE SUM SUMPRODUCT TRIM UPPER VALUE",
    );
    expect((await updown("export", out, "--out", out, "--force")).err).toContain("own file");
  });

  it.each([
    [["--rules", "choice"], "cannot play Dice or Move by"],
    [["--chain", "--miss", "5"], "cannot play Chain or Miss a turn on"],
    [["--size", "13x10"], "up to 12 × 12"],
    [["--players", "5"], "from 1 to 4"],
  ])("refuses %s by name", async (flags, words) => {
    expect(await updown("export", ...flags, "--out", fileOf("", "xlsx"), "--force")).toMatchObject({
      code: 2,
      err: expect.stringContaining(words),
    });
  });
});
