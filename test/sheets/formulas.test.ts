import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { readXlsxGrid } from "../../src/files/sheet-grid";
import { writeXlsx } from "../../src/files/xlsx/write-book";
import { countGames } from "../../src/core/sheets/class-games";
import { storyOf } from "../../src/core/game/story";
import { analyze } from "../../src/core/odds/analyze";
import { chanceBetween } from "../../src/core/odds/distribution";
import { rollDistribution } from "../../src/core/odds/lengths";
import { beside, classic, little, openClassroom, record, wonGame } from "../classroom/workbook";
import { makeBoard, playablePlainBoard, wall, withRules } from "../odds/boards";
import { lacksLibreOffice, recalculate } from "./libreoffice";

const WORKING = "UpDown working";
const TALLY = "Results counted";

/** The downloaded workbook, after the working was shown and then the user made an edit. */
async function working(board, edit = undefined) {
  const { book, table, host } = await openClassroom({ log: false });
  await table.readOrCreate({ ...classic, ...board });
  await book.showWorking(table);
  edit?.(host.user);
  return { bytes: writeXlsx(host.book), now: (await table.read()).setup };
}

const type = (rows, address) => (user) => user.paste("UpDown", address, rows);

const EDITS = {
  "a jump is edited": [classic, type([[28, 55]], "A7")],
  "rows are added, repeated, typed as text, inserted, deleted and sorted": [
    little,
    (user) => {
      user.sort("UpDown", "A2:B8", 1, true);
      user.deleteLines("UpDown", "3:3");
      user.insertLines("UpDown", "1:2");
      user.type("UpDown", "A1", "Our board");
      const added = [["'3", "'20"], ["' 28\u00a0", "' 9 "], [], [2, 14], [2, 14]];
      type(added, "A30")(user);
      type([[25, 5]], "A7000")(user);
    },
  ],
  "a square is reached only by a snake": [
    makeBoard(6, 5, []),
    type([...wall(2, 6, 20), [25, 12], [13, 8]], "A2"),
  ],
  "a long chain is typed": [
    makeBoard(6, 5, [], { chain: true }),
    type(
      Array.from({ length: 12 }, (_, n) => [2 * n + 2, 2 * n + 4]),
      "A2",
    ),
  ],
};

const RULES = {
  "a dead end that no piece reaches": makeBoard(6, 5, [[29, 3]], { dice: 2 }),
  "a trap that ladders keep pieces from": makeBoard(6, 5, [...wall(2, 6, 20), ...wall(10, 6, 9)]),
  "doubles to enter and to roll again": withRules(little, {
    dice: 2,
    overshoot: "bounce",
    enterOn: "doubles",
    againOn: "doubles",
  }),
  ...Object.fromEntries(
    fc
      .sample(playablePlainBoard, { seed: 5, numRuns: 12 })
      .map((each, n) => [`random rules ${n}`, each]),
  ),
};

describe.skipIf(lacksLibreOffice)("the working, recalculated by LibreOffice", () => {
  const cases = {
    classic: [classic],
    trap: [little, type(wall(7, 5, 1).concat([[12, 1]]), "A2")],
    "off the board": [little, type([[31]], "B2")],
    "half a row": [little, type([[""]], "B2")],
    "a new size": [little, type([["6x6"]], "G1")],
    ...EDITS,
    ...Object.fromEntries(Object.entries(RULES).map(([name, board]) => [name, [board]])),
  };
  const results = {};

  beforeAll(async () => {
    const made = [];
    for (const [board, edit] of Object.values(cases)) made.push(await working(board, edit));
    const computed = await recalculate(made.map(({ bytes }) => bytes));
    for (const [index, name] of Object.keys(cases).entries()) {
      const { rows } = readXlsxGrid(computed[index], WORKING);
      const [[rolls], [turns]] = [beside(rows, "Expected rolls"), beside(rows, "Expected turns")];
      results[name] = {
        rolls,
        turns,
        isStale: rows.flat().join().includes("out of date"),
        now: made[index].now,
      };
    }
  });

  it("gives 39.2251223 on the classic board", () => {
    expect(results.classic.rolls).toBeCloseTo(39.2251223, 7);
  });

  it("warns when a setting has changed, and not when a jump has", () => {
    expect(results["a new size"].isStale).toBe(true);
    expect(results["a jump is edited"].isStale).toBe(false);
  });

  it.each(Object.keys(EDITS))("gives our own figure after %s", (name) => {
    const { rolls, now } = results[name];
    expect(rolls).toBeCloseTo(analyze(now, 1).rolls.mean, 8);
    expect(rolls).not.toBeCloseTo(analyze(EDITS[name][0], 1).rolls.mean, 1);
  });

  it.each(Object.keys(RULES))("gives our own rolls and turns with %s", (name) => {
    const { rolls, turns = rolls } = results[name];
    const exact = analyze(RULES[name], 1);
    expect(rolls / exact.rolls.mean).toBeCloseTo(1, 9);
    expect(turns / exact.turns.mean).toBeCloseTo(1, 9);
  });

  it.each([
    ["trap", "None: a piece can get trapped"],
    ["off the board", "A jump does not lead to a square"],
    ["half a row", "A jump does not lead to a square"],
  ])("gives words, not a wrong number, for %s", (name, words) => {
    expect(results[name].rolls).toBe(words);
  });
});

describe.skipIf(lacksLibreOffice)("the class's tally, recalculated by LibreOffice", () => {
  const hitting = { ...little, rules: { ...little.rules, hit: true } };
  const race = wonGame(little);
  const sheets = [];
  const inPane = [];

  async function results(setup) {
    const classroom = await openClassroom();
    const { book, host } = classroom;
    await book.showResults(setup, rollDistribution(setup));
    await record(classroom, wonGame(setup), "race");
    host.user.paste("Results", "A3", [[30, 1, "Pasted", "100 squares #other1"]]);
    host.user.paste("Results", "A4", [
      [7],
      ["'7"],
      [99],
      ["' 500\u00a0", 1],
      ["seven"],
      [5, "'3"],
      [4],
      [2.5],
      [0],
      [2],
      host.values("Results", "A2:E2")[0],
      ["=MAX(A2:A3)"],
    ]);
    host.user.deleteLines("Results", "6:6");
    const list = await book.readResults(setup);
    inPane.push(countGames(list, setup, rollDistribution(setup)));
    return writeXlsx(host.book);
  }

  beforeAll(async () => {
    for (const bytes of await recalculate([await results(little), await results(hitting)])) {
      const { rows } = readXlsxGrid(bytes, TALLY);
      const counts = rows.slice(5, 11).map((row) => row[1]);
      const bars = rows
        .slice(16)
        .filter(([label]) => label)
        .map(([label, games, share, exact]) => {
          const [low, high = label.endsWith("+") ? Infinity : low] = label
            .match(/\d+/g)
            .map(Number);
          return { low, high, games, share, exact };
        });
      sheets.push({ counts, bars });
    }
  });

  it("counts typed, pasted and recorded games alike, and says what it left out", () => {
    const [{ counts, bars }] = sheets;
    const rolls = [storyOf(race, race.places[0]).rolls, 7, 7, 500, 5, 4];
    expect(counts).toEqual([6, 1, 0, 1, 1, 4]);
    for (const { low, high, games, share } of bars) {
      expect(games).toBe(rolls.filter((count) => count >= low && count <= high).length);
      expect(share).toBeCloseTo(games / 6, 12);
    }
  });

  it("holds each winner against the quickest of that many pieces", () => {
    const outlasts = (rolls) => chanceBetween(rollDistribution(little), rolls, Infinity);
    const mixed = (chance) => (4 * chance + chance ** 2 + chance ** 3) / 6;
    for (const { low, high, exact } of sheets[0].bars) {
      const beyond = high === Infinity ? 0 : outlasts(high + 1);
      expect(exact).toBeCloseTo(mixed(outlasts(low)) - mixed(beyond), 10);
    }
  });

  it("agrees with the pane's own count and curve", () => {
    for (const [index, { counts, bars }] of sheets.entries()) {
      const { games, bins } = inPane[index];
      expect(games).toBe(counts[0]);
      expect(bins.map((bin) => bin.games)).toEqual(bars.map((bar) => bar.games));
      bins.forEach(({ chance }, at) => expect(chance).toBeCloseTo(bars[at].exact, 10));
    }
    expect(inPane[1].exactMean).toBeCloseTo(analyze(hitting, 1).rolls.mean, 9);
  });

  it("leaves out races with hits, which have no exact curve", () => {
    expect(sheets[1].counts).toEqual([4, 1, 2, 1, 1, 4]);
  });
});
