import { describe, expect, test } from "vitest";
import { RULE_SETS } from "../../src/core/game/rules";
import { BOARDS } from "../../src/core/table/boards";
import { filledCells, gridOf } from "../../src/core/table/grid";
import { pickUnder } from "../../src/core/table/picking";
import { readTable } from "../../src/core/table/read";
import {
  DEFAULT_SETTINGS,
  parseSetting,
  SETTING_KEYS,
  SETTINGS,
  settingsOf,
  setupOf,
} from "../../src/core/table/settings";
import { writeTable } from "../../src/core/table/write";
import { writeSettings } from "../../src/core/table/write-settings";
import { read } from "./sheet";

const { classic, little } = BOARDS;
const beside = (settings: string) =>
  read(["From|To", ...settings.split(" / ").map((line) => `4|14||${line}`)].join(" / "));

test.each([
  ["Ask on|Every move", { ask: "every" }],
  ["ask on:|15, 5 and 10, 5", { ask: [5, 10, 15] }],
  ["Ask on|100", { ask: [100] }],
  ["Ask on|no", { ask: "never" }],
  ["Right answers|60%", { right: 60 }],
  ["Right answers|0.57", { right: 57 }],
  ["Roll again on|6 / Three in a row|Back", { three: "back" }],
  ["Roll again on|6 / Three in a row|Start", { three: "start", start: 0 }],
  ["Three in a row|start / Roll again on|6 / Start|1", { three: "start", start: 1 }],
  ["Miss a turn on|٧ ١٤ / Extra roll on|9", { miss: [7, 14], bonus: [9] }],
  ["Dice|2 / Move by|either", { moveBy: "either" }],
])("%s is read", (settings, rules) => {
  expect(beside(settings)).toMatchObject({ setup: { rules }, problems: [], notes: [] });
});

test.each([
  ["Ask on|5 101", "E2", /lists 101, but the board ends at 100/],
  ["Ask on|5.1", "E2", /list of squares such as 5 10 15/],
  ["Ask on|5|10", "E2", /runs on into F2/],
  ["Right answers|0", "E2", /from 1 to 100/],
  ["Three in a row|pass", "E2", /Set Roll again on/],
  ["Move by|either", "E2", /needs two dice/],
  ["Miss a turn on|100", "E2", /where the game is won/],
  ["Extra roll on|4", "E2", /where a jump starts/],
  ["Miss a turn on|9 / Extra roll on|9", "E3", /Take it off one of the lists/],
])("%s is a problem in %s", (settings, cell, message) => {
  const { problems } = beside(settings);
  expect(problems.map(({ cells, message }) => [cells[0], message])).toEqual([
    [cell, expect.stringMatching(message)],
  ]);
});

test("100%, which Excel keeps as 1, is not taken for 1% in silence", () => {
  expect(beside("Right answers|1").ignored).toMatchObject([{ cells: ["E2"] }]);
});

test.each([
  "From|To|Move by / 4|14|10 / 16|6|-10",
  "Move by|From|To / 10|4|14 / -10|16|6",
  "From|To||Pupil|Right answers / 4|14||Amira|12 / 16|6||Ben|0",
  "From|To||Right answers|Pupil / 4|14||0|Amira / 16|6||12|Ben",
])("a column that is headed like a setting is still a column: %s", (table) => {
  const { setup, problems } = read(table);
  expect([problems, setup?.rules, setup?.board.jumps.get(16)]).toEqual([[], RULE_SETS.classic, 6]);
});

const everyChoice = SETTING_KEYS.flatMap((key) =>
  (SETTINGS[key].choices ?? SETTINGS[key].examples ?? []).map((text) => [key, text] as const),
);

test.each(everyChoice)("%s = %s reads back as it was written", (key, text) => {
  const base = {
    ...DEFAULT_SETTINGS,
    dice: key === "overshoot" ? 1 : 2,
    againOn: [5],
    overshoot: "win",
  } as const;
  const setup = setupOf({ ...base, [key]: parseSetting(key, text) }, [[4, 14]]);
  expect(readTable(gridOf(writeTable(setup)))).toMatchObject({ setup, problems: [], notes: [] });
});

describe("a sheet", () => {
  test("lists none of them until it is used, and then only that one", () => {
    const sheet = gridOf(writeTable(classic.setup));
    const family = { ...classic.setup, rules: RULE_SETS.family };
    const after = readTable(gridOf([...filledCells(sheet), ...writeSettings(sheet, family)]));
    const added = Object.keys(after.settingCells).filter(
      (key) => !(key in readTable(sheet).settingCells),
    );
    expect([after.setup, added]).toEqual([family, ["three"]]);
  });

  test("keeps its quiz on another board, and leaves the old board's own squares", () => {
    const hers = { ...DEFAULT_SETTINGS, ask: [5, 50], right: 60, miss: [7], bonus: [8] };
    const { setup } = pickUnder(hers, little.setup);
    expect(settingsOf(setup)).toMatchObject({ ask: [5], right: 60, miss: [], bonus: [] });
  });
});
