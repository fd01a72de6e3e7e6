import { describe, expect, test } from "vitest";
import { applyAction } from "../../src/core/game/actions";
import { newGame } from "../../src/core/game/game";
import { PIECES, plainEntrants, withPiece } from "../../src/core/game/players";
import { BOARDS } from "../../src/core/table/boards";
import { Scenes } from "../../src/session/scenes";
import { lastRoll } from "../../src/session/showing";
import { framedBoard } from "../../src/ui/controls/board/framing";

const CLASSIC = BOARDS.classic.setup;
const scenes = new Scenes(() => ({ zoom: 0, photos: { board: null, pieces: {}, faces: {} } }));
const sized = (columns, rows, offset = 1) => ({
  ...CLASSIC,
  offset,
  board: { columns, rows, jumps: new Map() },
});
const SIZES = [
  [10, 10, 1],
  [10, 10, 0],
  [6, 5, 1],
  [2, 2, 1],
  [2, 2, 0],
  [40, 40, 1],
  [40, 40, 0],
  [40, 2, 1],
  [2, 40, 0],
];
const after = (game, ...actions) => actions.reduce(applyAction, game);
const thrown = (face) => ({ kind: "throw", faces: [face] });

const shown = ({ sprites }, kind) =>
  sprites.filter(({ name, box }) => box && name.startsWith(`UpDown ${kind}`));
const SLACK = 1e-9;
const overlap = (one, other) =>
  Math.min(
    one.x + one.width - other.x,
    other.x + other.width - one.x,
    one.y + one.height - other.y,
    other.y + other.height - one.y,
  ) > SLACK;
const holds = (outer, inner) =>
  Math.min(
    inner.x - outer.x,
    inner.y - outer.y,
    outer.x + outer.width - inner.x - inner.width,
    outer.y + outer.height - inner.y - inner.height,
  ) > -SLACK;

describe("waiting pieces", () => {
  test.each(SIZES)(
    "on %i × %i at offset %i lie apart, and whole in the page's frame",
    (columns, rows, offset) => {
      for (const count of [1, 2, 5, 8]) {
        const scene = scenes.sceneOf(
          newGame(sized(columns, rows, offset), plainEntrants(count)),
          null,
          true,
        );
        const onPage = framedBoard(scene);
        for (const view of [scene, onPage]) {
          const boxes = shown(view, "piece").map(({ box }) => box);
          expect(boxes).toHaveLength(count);
          expect(
            boxes.filter((box, at) => boxes.slice(at + 1).some((other) => overlap(box, other))),
          ).toEqual([]);
        }
        expect(shown(onPage, "piece").filter(({ box }) => !holds(onPage.frame, box))).toEqual([]);
        // A shape cannot lie beyond the sheet's first row or column.
        expect(
          Math.min(...shown(scene, "piece").flatMap(({ box }) => [box.x, box.y])),
        ).toBeGreaterThanOrEqual(-offset);
      }
    },
  );

  test("the one whose turn it is stands beside square 1", () => {
    const scene = scenes.sceneOf(newGame(CLASSIC, plainEntrants(4), 2), null, true);
    const fromFoot = shown(scene, "piece").sort((one, other) => other.box.y - one.box.y);
    expect(fromFoot.map(({ name }) => name.at(-1)).join()).toBe("3,4,1,2");
  });
});

describe("a moment on the board", () => {
  /** Those at the ends of the beats, which are all that a slow host or reduced motion shows. */
  const momentsOf = (game, beats) =>
    beats.flatMap((beat) =>
      shown(scenes.sceneOf(game, beat.poseAt(1), true), "moment").map(
        ({ name }) => name.split(" ")[2],
      ),
    );
  const ofRoll = (game) => {
    const roll = lastRoll(game);
    return momentsOf(roll.before, [...scenes.answerBeats(roll), ...scenes.moveBeats(roll)]);
  };
  const asking = (ask) =>
    newGame({ ...CLASSIC, rules: { ...CLASSIC.rules, ask } }, plainEntrants(2));

  test("comes of a ladder, a snake and a right answer, and of nothing less", () => {
    const alone = newGame(CLASSIC, plainEntrants(1));
    expect([[2], [4], [4, 2]].map((faces) => ofRoll(after(alone, ...faces.map(thrown))))).toEqual([
      [],
      ["ladder"],
      ["snake"],
    ]);
    const answered = (right) =>
      ofRoll(after(asking("every"), thrown(4), { kind: "answer", right }));
    expect([answered(true), answered(false)]).toEqual([["right", "ladder"], []]);
    const inRound = (right) => {
      const game = after(asking("round"), { kind: "answers", right });
      return momentsOf(game, scenes.changeBeats(game));
    };
    expect([inRound([1]), inRound([])]).toEqual([["right"], []]);
  });

  test("of a tie has every winner's piece, and no other", () => {
    const game = after(newGame(CLASSIC, plainEntrants(3)), thrown(3), thrown(2), thrown(3), {
      kind: "finish",
    });
    const scene = scenes.sceneOf(game, scenes.celebrationBeats(game)[0].poseAt(1), true);
    const [{ look }] = shown(scene, "moment win");
    expect(shown(scene, "piece").map((piece) => look.svg.includes(piece.look.svg))).toEqual([
      true,
      false,
      true,
    ]);
    expect(shown(scenes.sceneOf(game, null, true), "moment")).toEqual([]);
  });

  test.each(SIZES)(
    "of a win on %i × %i at offset %i has confetti over no words",
    (columns, rows, offset) => {
      const game = after(newGame(sized(columns, rows, offset), plainEntrants(2)), {
        kind: "finish",
      });
      for (const progress of [0, 0.3, 0.6, 0.99]) {
        const scene = scenes.sceneOf(game, scenes.celebrationBeats(game)[0].poseAt(progress), true);
        const [[confetti], words] = [
          shown(scene, "confetti"),
          [...shown(scene, "banner"), ...shown(scene, "story")],
        ];
        expect(words.map(({ box }) => overlap(box, confetti.box))).toEqual([false, false]);
      }
    },
  );
});

test("the question mark lies under the pieces", () => {
  const game = after(
    newGame({ ...CLASSIC, rules: { ...CLASSIC.rules, ask: "every" } }, plainEntrants(2)),
    thrown(2),
  );
  const names = shown(scenes.sceneOf(game, null, true), "").map(({ name }) => name);
  expect(names.filter((name) => /stake|piece/.test(name))).toEqual([
    "UpDown stake",
    "UpDown piece 1",
    "UpDown piece 2",
  ]);
});

test("a team that has no name of its own follows its piece", () => {
  const team = { name: "Stars", piece: "star", bot: false, members: ["Sam"] };
  expect(PIECES.map((piece) => withPiece(team, piece).name.toLowerCase())).toEqual(
    PIECES.map((piece) => `${piece}s`),
  );
  expect(withPiece({ ...team, name: "Table 3" }, "frog").name).toBe("Table 3");
});
