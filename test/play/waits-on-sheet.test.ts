import { describe, expect, test } from "vitest";
import { plainEntrants } from "../../src/core/game/players";
import { RULE_SETS, type Rules } from "../../src/core/game/rules";
import { BOARDS } from "../../src/core/table/boards";
import { cellAddress } from "../../src/core/table/grid";
import { obey } from "../../src/session/prompt";
import {
  expectPiecesInPlace,
  finished,
  resumed,
  roll,
  started,
  useFakeTime,
  wait,
} from "./fake-time";
import { BOARD, cellOfSquare, CLASSIC, gameOf, ourShapes, type Playing } from "./harness";

useFakeTime();

const under = (rules: Partial<Rules>) => ({ ...CLASSIC, rules: { ...CLASSIC.rules, ...rules } });
const cell = (square: number) => cellOfSquare(CLASSIC, square);

/** The cell under each visible shape of a kind. */
function showing({ host }: Playing, kind: string) {
  const shapes = ourShapes(host).filter(
    ({ name, visible }) => visible && name.startsWith(`UpDown ${kind}`),
  );
  return Object.fromEntries(shapes.map(({ name }) => [name, host.cellUnder(BOARD, name)]));
}

describe("an open pick", () => {
  test("lights both squares, and selecting one picks it, in one round trip each", async () => {
    const playing = await started({ setup: under(RULE_SETS.choice) });
    const { host, pane } = playing;
    for (const positions of [
      [5, 0],
      [5, 5],
    ]) {
      await finished(pane.session.enter([2, 5]));
      expect(showing(playing, "pick")).toEqual({
        "UpDown pick 2": cell(2),
        "UpDown pick 5": cell(5),
      });
      host.user.selectShape(BOARD, "UpDown pick 5");
      await wait(1000);
      expect([gameOf(playing).positions, showing(playing, "pick")]).toEqual([positions, {}]);
    }
    expect(host.traffic.count).toBe(4);
  });

  test("can still be picked on the sheet after a reload", async () => {
    const playing = await started({ setup: under(RULE_SETS.choice) });
    await finished(playing.pane.session.enter([2, 5]));
    const next = await resumed(playing);
    next.host.user.selectShape(BOARD, "UpDown pick 2");
    await wait(1000);
    expect(gameOf(next).positions).toEqual([2, 0]);
  });
});

describe("what looks live on the sheet", () => {
  const click = async (playing: Playing, name: string) => {
    playing.host.user.selectShape(BOARD, `UpDown ${name}`);
    await wait(3000);
  };
  /** Whether the card that says what to do lies over all of the Roll cell. */
  const isRollCovered = ({ host, pane }: Playing) => {
    const { row, column } = pane.view.rollCell!;
    const [cell, card] = [
      host.box(BOARD, cellAddress(row, column)),
      host.shape(BOARD, "UpDown prompt"),
    ];
    const spans = (start, size) =>
      card[start] <= cell[start] && card[start] + card[size] >= cell[start] + cell[size];
    return card.visible && spans("left", "width") && spans("top", "height");
  };

  test("the die rolls, again and again", async () => {
    const playing = await started();
    for (const rolls of [1, 2, 3]) {
      const [die] = Object.keys(showing(playing, "die"));
      await click(playing, die.replace("UpDown ", ""));
      expect(gameOf(playing).rolls).toBe(rolls);
    }
  });

  test.each([
    [10, 10],
    [4, 4],
    [20, 20],
  ])(
    "during a pick on %i × %i, Roll is covered and a die picks its face",
    async (columns, rows) => {
      const board = { columns, rows, jumps: new Map() };
      const playing = await started({ setup: { ...under(RULE_SETS.choice), board } });
      expect(isRollCovered(playing)).toBe(false);
      await finished(playing.pane.session.enter([2, 5]));
      expect(isRollCovered(playing)).toBe(true);
      await click(playing, "die 5b");
      expect([gameOf(playing).positions, isRollCovered(playing)]).toEqual([[5, 0], false]);
    },
  );

  test("the squares take a child's count, and the piece's own is no mistake", async () => {
    const playing = await started({
      players: plainEntrants(1),
      preferences: { countYourself: true },
    });
    const { host, pane } = playing;
    const story = () => host.shape(BOARD, "UpDown story").altTextDescription;
    await finished(pane.session.rule({ kind: "place", seat: 0, square: 10 }));
    void pane.session.enter([3]);
    await wait(1000);
    expect([story(), isRollCovered(playing)]).toEqual([
      "You are on 10. Count on 3. Where will you land?",
      true,
    ]);
    expect(Object.values(showing(playing, "tap"))).toEqual(
      [10, 11, 12, 13, 14, 15, 16, 17, 18].map(cell),
    );
    await click(playing, "tap 1");
    expect(pane.animator.counting.question.value.hint).toBeNull();
    await click(playing, "board");
    expect(story()).toBe("Good try! Start with 11, and count on.");
    await click(playing, "tap 2");
    await click(playing, "tap 3");
    expect(showing(playing, "hop")).toEqual({ "UpDown hop 1": cell(11), "UpDown hop 2": cell(12) });
    await click(playing, "tap 4");
    expect([pane.animator.counting.remark.value, showing(playing, "tap")]).toEqual([
      "That’s right!",
      {},
    ]);
    expectPiecesInPlace(playing);
  });

  test("a die that is pressed from another screen throws nothing, and leads to the game or says where it is", async () => {
    const playing = await started();
    const { navigation, notice } = playing.pane;
    navigation.go("editor");
    await click(playing, "die 0");
    expect([navigation.screen.value, notice.text.value]).toEqual([
      "editor",
      "The game is waiting. Choose Resume in the menu.",
    ]);
    navigation.go("menu");
    await click(playing, "die 0");
    expect([navigation.screen.value, gameOf(playing).rolls]).toEqual(["play", 0]);
  });
});

describe("an open question", () => {
  const quiz = (row: string[], speed: "fast" | "instant") =>
    started({
      setup: under({ ask: "every" }),
      sheets: { Questions: [["Question", "Answer", "Wrong"], row] },
      preferences: { speed },
    });
  const card = ({ host }: Playing, name: string) => host.shape(BOARD, `UpDown ${name}`);

  test("shows large, with its square, and has its answer only once that is shown", async () => {
    const playing = await quiz(["<b>7 × 8</b>", "fifty-six"], "fast");
    await roll(playing, 3);
    expect(card(playing, "question")).toMatchObject({
      visible: true,
      text: "<b>7 × 8</b>",
      fontSize: 40,
    });
    expect(showing(playing, "stake")).toEqual({ "UpDown stake": cell(3) });
    const [turn, die, question] = ["turn", "die 3", "question"].map((name) => card(playing, name));
    expect(die.visible).toBe(true);
    expect(die.left).toBeGreaterThan(turn.left + turn.width);
    expect(die.top + die.height).toBeLessThan(question.top);
    expect(JSON.stringify(ourShapes(playing.host))).not.toContain("fifty-six");

    await finished(obey(playing.pane, { on: "show" }));
    await wait(1000);
    expect(card(playing, "answer")).toMatchObject({ visible: true, text: "fifty-six" });
    await finished(obey(playing.pane, { on: "judge", right: true }));
    expect(["question", "answer", "stake"].map((name) => card(playing, name).visible)).toEqual([
      false,
      false,
      false,
    ]);
  });

  test("of 500 characters is whole, with its choices, in the turn's one round trip", async () => {
    const text = "Which of these words is the odd one out, and why? ".repeat(10).trim();
    const playing = await quiz([text, "Apple", "Brick"], "instant");
    await roll(playing, 3);
    const [first, choices] = card(playing, "question").text.split("\n");
    expect([
      first,
      choices!
        .split(/ +/)
        .map((each) => each.slice(4))
        .sort(),
    ]).toEqual([text, ["Apple", "Brick"]]);
    expect(card(playing, "question").fontSize).toBeGreaterThanOrEqual(14);
    expect(playing.host.traffic.count).toBe(1);
  });
});

test("the longest names of a team and its member are whole on the turn's card", async () => {
  const [name, member] = ["Marmosets ".repeat(4), "Wolfeschlegelstein ".repeat(3) + "Ann"].map(
    (text) => text.trim(),
  );
  const players = [{ name, piece: plainEntrants(1)[0].piece, bot: false, members: [member] }];
  for (const { setup } of [BOARDS.classic, BOARDS.little]) {
    const { host } = await started({ setup, players });
    const { text, fontSize } = ourShapes(host).find((shape) => shape.name === "UpDown turn");
    expect(text).toBe(`${name}: ${member}’s go`);
    expect(fontSize).toBeGreaterThanOrEqual(8);
  }
});

test("a piece that will miss its turn has a badge until that turn has gone by", async () => {
  const playing = await started({ setup: under({ miss: [3] }) });
  await roll(playing, 3);
  expect(showing(playing, "rest")).toEqual({ "UpDown rest 1": cell(3) });
  await roll(playing, 2);
  expect(showing(playing, "rest")).toEqual({});
});

describe("at normal speed", () => {
  /** The cells that piece 1 passes through. */
  async function way(playing: Playing, work: () => Promise<unknown>) {
    const cells = new Set<string>();
    playing.pane.preferences.draft({ speed: "normal" });
    playing.host.watch(() => cells.add(playing.host.cellUnder(BOARD, "UpDown piece 1")));
    await finished(work());
    expectPiecesInPlace(playing);
    return [...cells];
  }

  test("three in a row flies the piece back", async () => {
    const playing = await started({ setup: under({ againOn: [5], three: "back" }) });
    await roll(playing, 5, 5);
    const cells = await way(playing, () => playing.pane.session.enter([5]));
    expect([cells[0], cells.at(-1), cells.length > 5]).toEqual([cell(10), cell(0), true]);
  });

  test.each([
    ["slips back off a ladder that it may not climb", 0, 4, false],
    ["leaps clear of a snake that it has escaped", 12, 4, true],
  ])("a piece %s", async (_, from, face, right) => {
    const sheets = {
      Questions: [
        ["Question", "Answer"],
        ["7 × 8", "56"],
      ],
    };
    const playing = await started({
      setup: under({ ask: "jumps" }),
      sheets,
      players: plainEntrants(1),
    });
    const { host, pane } = playing;
    if (from > 0) await finished(pane.session.rule({ kind: "place", seat: 0, square: from }));
    await roll(playing, face);
    const square = host.box(BOARD, cell(from + face));
    // Across and up from the square's corner, in squares, from the moment that the piece is there.
    const spots: [number, number][] = [];
    host.watch(() => {
      const { left, top } = host.shape(BOARD, "UpDown piece 1");
      spots.push([(left - square.left) / square.width, (square.top - top) / square.height]);
    });
    await way(playing, () => pane.session.press({ on: "judge", right }));

    expect(gameOf(playing).positions).toEqual([from + face]);
    const [x, y] = spots.at(-1)!;
    const dodge = spots.slice(spots.findIndex(([a, b]) => Math.hypot(a - x, b - y) < 0.01));
    const [across, up] = [
      Math.max(...dodge.map(([a]) => a - x)),
      Math.max(...dodge.map(([, b]) => b - y)),
    ];
    // The ladder from 4 to 14 leans three squares right for one up. A leap goes straight up.
    expect([across, up]).toEqual(
      (right ? [0, 0.4] : [0.43, 0.14]).map((squares) => expect.closeTo(squares, 1)),
    );
  });

  test("a piece that the teacher moves flies there", async () => {
    const playing = await started();
    const cells = await way(playing, () =>
      playing.pane.session.rule({ kind: "place", seat: 0, square: 50 }),
    );
    expect([cells.at(-1), cells.length > 5]).toEqual([cell(50), true]);
  });
});
