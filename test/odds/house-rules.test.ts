import { describe, expect, it, vi } from "vitest";
import { seededRandom } from "../../src/core/game/random";
import { boardLabel } from "../../src/core/sheets/board-label";
import { figuresOf } from "../../src/core/sheets/figures";
import { gameLogPlan } from "../../src/core/sheets/game-log";
import { reportPlan } from "../../src/core/sheets/report";
import { curvesOf } from "../../src/core/sheets/tally";
import { workingPlan } from "../../src/core/sheets/working";
import { applyAction } from "../../src/core/game/actions";
import { RULE_SETS } from "../../src/core/game/rules";
import { designBoard } from "../../src/core/odds/design";
import { rollDistribution } from "../../src/core/odds/lengths";
import { canPlaySolo } from "../../src/core/odds/solo";
import { explainTraps } from "../../src/core/table/explain-traps";
import { run } from "../../src/hosts/cli/program";
import { classic, makeBoard, wall, withRules } from "./boards";
import { opening } from "./reference";

const setupOf = (each, rules = {}) => ({ ...classic, ...withRules(each, rules) });
const rowsOf = (plan, id) => plan.blocks.find((block) => block.id === id).rows;

describe("a trap names the setting that is to blame", () => {
  const cells = { ask: "E1", right: "E2", three: "E3", moveBy: "E4" };
  const always = { dieFaces: 2, weights: [0, 1], againOn: [2] };
  it.each([
    [
      "E1",
      /1 needed on 11.*Or change Ask on/,
      makeBoard(4, 3, [[11, 2]], { dice: 2, ask: "jumps" }),
    ],
    [
      "E3",
      /three throws in a row.*Three in a row/,
      makeBoard(4, 2, [], { ...always, three: "back" }),
    ],
    [
      "E4",
      /block the way.*Or set Move by to total/,
      makeBoard(5, 5, wall(12, 6, 2), { dice: 2, moveBy: "either", overshoot: "win" }),
    ],
    [
      "E2",
      /Or set Right answers below 100/,
      makeBoard(
        4,
        2,
        [
          [4, 5],
          [5, 2],
        ],
        { ...always, chain: true, ask: "jumps", right: 100 },
      ),
    ],
  ])("%s", (cell, message, each) => {
    const [problem] = explainTraps(setupOf(each), [], cells);
    expect(problem).toMatchObject({ cells: [cell], message: expect.stringMatching(message) });
  });
});

it("a designed board keeps clear of miss and extra-roll squares", () => {
  const every = (first) => Array.from({ length: 7 }, (_, n) => first + 5 * n);
  const rules = { ...RULE_SETS.family, miss: every(2), bonus: every(4), ask: [5, 10] };
  const wish = { rolls: 25, ladders: 3, snakes: 3 };
  const { kind, board } = designBoard({ columns: 6, rows: 6 }, rules, wish, seededRandom(1));
  expect(kind).toBe("found");
  expect([...board.jumps].flat().filter((end) => [2, 4].includes(end % 5))).toEqual([]);
  expect(designBoard({ columns: 5, rows: 5 }, rules, wish, seededRandom(1)).message).toMatch(
    /at least 35 squares/,
  );
});

describe("the classroom's sheets", () => {
  it("take no notice of Right answers while nothing is asked", () => {
    const unused = setupOf(classic, { right: 50 });
    expect(boardLabel(unused)).toBe(boardLabel(classic));
    expect(canPlaySolo(unused.rules)).toBe(true);
    expect(() => workingPlan(unused)).not.toThrow();
    const asking = (right) => boardLabel(setupOf(classic, { ask: "every", right }));
    expect(asking(50)).not.toBe(asking(75));
  });

  it.each([
    ["Ask on", { ask: "every", right: 50 }],
    ["Three in a row", RULE_SETS.family],
    ["Miss a turn on", { miss: [13] }],
    ["Extra roll on", { bonus: [13] }],
    ["Move by", RULE_SETS.choice],
  ])("say that the working cannot follow %s", (label, rules) => {
    expect(() => workingPlan(setupOf(classic, rules))).toThrow(`cannot follow the rule “${label}”`);
  });

  it("give races no exact curve where a turn is not one roll", () => {
    const curves = (rules) => curvesOf(setupOf(classic, rules), rollDistribution(classic)).length;
    expect([{ miss: [13] }, { bonus: [13] }, { ask: "every" }].map(curves)).toEqual([1, 1, 8]);
  });

  it("report questions, turns, a whole game and what is left from each square", () => {
    const setup = setupOf(classic, { ...RULE_SETS.choice, ask: "every", miss: [13] });
    const plan = reportPlan(setup, figuresOf(setup, 3));
    expect(rowsOf(plan, "summary").map(([label]) => label)).toEqual(
      expect.arrayContaining(["Mean turns", "Mean questions", "Game of 3: mean rolls"]),
    );
    expect(rowsOf(plan, "fromHere")[1]).toEqual([
      "Start",
      expect.closeTo(figuresOf(setup, 1).analysis.rolls.mean, 8),
      7,
    ]);
    expect(rowsOf(plan, "title").join()).toMatch(/75% right answers.*best pick/);
  });

  it("log picks and answers", () => {
    const game = [
      { kind: "throw", faces: [2, 5] },
      { kind: "pick", face: 2 },
      { kind: "ask", question: { text: "=1+1", answer: "2", wrong: [] } },
      { kind: "answer", right: false },
    ].reduce(applyAction, opening(setupOf(classic, { ...RULE_SETS.choice, ask: "every" }), 1));
    const rows = rowsOf(
      gameLogPlan(game, () => "#000000"),
      "log",
    );
    expect(rows.map((row) => row.slice(2, 8))).toEqual([
      ["Throw", "Pick", "Question", "Answer", "From", "To"],
      ["2 and 5", 2, "=1+1", "Wrong", 0, 0],
    ]);
  });
});

it("a terminal shows progress only after a second, and clears it", async () => {
  const statuses = async (millisecondsEach) => {
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += millisecondsEach));
    const lines = [];
    const terminal = {
      out() {},
      err() {},
      openKeyboard: () => null,
      status: (line) => lines.push(line),
    };
    await run(["analyze", "--rules", "family"], terminal);
    clock.mockRestore();
    return lines;
  };
  expect(await statuses(0)).toEqual([""]);
  const slow = await statuses(300);
  expect(slow).toContainEqual(
    expect.stringMatching(/^Weighing each jump: \d+% \(Ctrl\+C stops\)$/),
  );
  expect(slow.at(-1)).toBe("");
});
