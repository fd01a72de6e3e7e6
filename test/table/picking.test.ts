import { expect, test } from "vitest";
import { BOARDS } from "../../src/core/table/boards";
import { earlierBoards, isWorthOffering } from "../../src/core/table/earlier-boards";
import { gridOf } from "../../src/core/table/grid";
import { isMadeFor, pickUnder } from "../../src/core/table/picking";
import { DEFAULT_SETTINGS } from "../../src/core/table/settings";
import { writeTable } from "../../src/core/table/write";

const { classic, little, nepal } = BOARDS;
const HERS = { ...DEFAULT_SETTINGS, hit: true, theme: "contrast", offset: 3 };

const under = (settings, { setup }) => pickUnder(settings, setup).setup;
const backups = (...tables) =>
  tables.map((cells, at) => ({ id: `${at}`, name: `${at}`, grid: gridOf(cells) }));

test("rules that would trap a piece give way, and the look stays", () => {
  const { setup, misfit } = pickUnder({ ...HERS, dice: 2 }, classic.setup);
  expect(misfit).toBe("A piece would get stuck on square 99.");
  expect(setup).toEqual({ ...classic.setup, theme: "contrast", offset: 3 });
});

test("built-in boards are listed only for rules that nothing else would bring back", () => {
  const looked = [little, nepal, classic, BOARDS["viper-buzz"]];
  expect(earlierBoards(backups([], ...looked.map(({ setup }) => writeTable(setup))))).toEqual([]);

  const listed = earlierBoards(backups(...looked.map((board) => writeTable(under(HERS, board)))));
  expect(listed.map(({ builtIn }) => builtIn)).toEqual(["Quick game"]);
  expect([HERS, DEFAULT_SETTINGS].map((now) => isWorthOffering(listed[0], now))).toEqual([
    false,
    true,
  ]);
});

test("a built-in board with a note is the user's, and its newest copy is listed once", () => {
  const noted = [...writeTable(classic.setup), { row: 1, column: 9, value: "Ask Gran" }];
  expect(earlierBoards(backups(noted, writeTable(nepal.setup), noted))).toMatchObject([
    { sheet: { id: "2" }, builtIn: undefined },
  ]);
});

test("a designed board is out of date after a change of size or rules", () => {
  const others = [
    under({ ...DEFAULT_SETTINGS, theme: "viper" }, classic),
    little.setup,
    under(HERS, classic),
  ];
  expect(others.map((other) => isMadeFor(classic.setup, other))).toEqual([true, false, false]);
});
