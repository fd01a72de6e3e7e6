import { describe, expect, test } from "vitest";
import { movePiece, steppedSquares } from "../../src/core/game/move";
import { pieceOn } from "../../src/core/game/piece-state";
import { plainEntrants } from "../../src/core/game/players";
import { RULE_SETS } from "../../src/core/game/rules";
import { obey } from "../../src/session/prompt";
import { spokenWords } from "../../src/session/voice/spoken-words";
import { countFrame, placeOf } from "../../src/ui/controls/board/count-framing";
import { listen } from "../support/listen";
import {
  CLASSIC,
  finished,
  gameOf,
  resumed,
  roll,
  started,
  under,
  until,
  useFakeTime,
  wait,
  type Playing,
} from "./harness";

useFakeTime();

const SHORT = { ...CLASSIC, board: { columns: 5, rows: 2, jumps: new Map() } };
const COUNTS = { countYourself: true };

describe("the voice", () => {
  test("is cut off by a skip, a new roll, Undo and its own stop", async () => {
    const playing = await started({ preferences: { speed: "normal" } });
    const { session } = playing.pane;
    const voice = listen(playing, 1500);
    void session.enter([5]);
    await until(() => voice.heard.includes("2"));
    session.skip();
    await until(() => session.phase.value === "ready");
    await roll(playing, 2);
    await finished(session.undo());
    expect(voice.cut).toEqual([
      "Player 1’s turn",
      "2",
      "Player 1 rolls 5 and moves to 5.",
      "Player 2 rolls 2 and moves to 2.",
    ]);
    expect((await voice.all()).slice(-2)).toEqual([voice.cut.at(-1), "Player 2’s turn"]);

    void session.enter([3]);
    await until(() => voice.heard.includes("1"));
    voice.narrator.stop();
    expect([await voice.all(), voice.cut.at(-1)]).toEqual([["1"], "1"]);
    expect(session.phase.value).toBe("ready");
  });

  test("keeps a BOT waiting, but not for ever", async () => {
    const playing = await started({ players: plainEntrants(2, 1) });
    listen(playing, 1e9);
    await roll(playing, 2);
    await wait(5000);
    expect(gameOf(playing).rolls).toBe(1);
    await wait(2000);
    expect(gameOf(playing).rolls).toBe(2);

    playing.pane.preferences.draft({ speed: "normal" });
    void playing.pane.session.enter([3]);
    await wait(10_000);
    expect(playing.pane.session.shown.value?.positions[0]).toBe(5);
  });

  test("reads a question and its choices, again if asked, and the answer only once shown", async () => {
    const playing = await started({
      setup: under({ ask: "every" }),
      questions: [
        ["Question", "Answer", "Wrong"],
        ["3 × 4", "12", "7"],
      ],
    });
    const voice = listen(playing);
    await voice.all();
    await roll(playing, 2);
    const [rolled, ...asked] = await voice.all();
    expect([rolled, asked[0]]).toEqual(["Player 1 rolls 2.", "A question for Player 1: 3 times 4"]);
    expect(["A: 12,B: 7", "A: 7,B: 12"]).toContain(String(asked.slice(1)));
    await obey(playing.pane, { on: "way", way: "player" });
    voice.narrator.repeat();
    expect(await voice.all()).toEqual(asked);
    await finished(obey(playing.pane, { on: "give", text: "7" }));
    expect(await voice.all()).toEqual(["Not “7”.", "Answer: 12"]);
  });

  test("reads a pick", async () => {
    const playing = await started({ setup: { ...CLASSIC, rules: RULE_SETS.choice } });
    const voice = listen(playing);
    await finished(playing.pane.session.enter([2, 4]));
    expect((await voice.all()).slice(1)).toEqual([
      "Player 1 rolls 2 and 4.",
      "Pick a die",
      "Pick the 4: Move to 4, a ladder to 14",
      "Pick the 2: Move to 2",
    ]);
  });

  test("reads what to count, its hint, and each tap", async () => {
    const playing = await started({ preferences: COUNTS });
    const { counting } = playing.pane.animator;
    const voice = listen(playing);
    await voice.all();
    void playing.pane.session.enter([2]);
    expect(await voice.all()).toEqual(["You are at the start. Count on 2. Where will you land?"]);
    counting.tap(5);
    expect(await voice.all()).toEqual([counting.question.value?.hint]);
    counting.tap(1);
    expect(await voice.all()).toEqual(["1"]);
    counting.tap(2);
    expect((await voice.all()).slice(0, 4)).toEqual(["2", "That’s right!", "1", "2"]);
  });

  test.each([
    ["12 ÷ 4 − 1", "12 divided by 4 minus 1"],
    ["3 + ? = 10", "3 plus what equals 10"],
    ["? x 4 = __", "what times 4 equals what"],
    ["What is 7 - 2?", "What is 7 minus 2?"],
    ["7-2=?", "7 minus 2 equals what"],
    ["6*7, or 8 / 2", "6 times 7, or 8 divided by 2"],
    ["True or false: 1/2 < 3/4", "True or false: 1/2 is less than 3/4"],
    ["The fox of 1914-18", "The fox of 1914-18"],
    ["\u200e\u2068مريم\u2069 wins!", "مريم wins!"],
  ])("says %s as %s", (text, words) => expect(spokenWords(text)).toBe(words));
});

describe("tapping the way", () => {
  async function asked(playing: Playing, face: number) {
    const { session, animator } = playing.pane;
    void session.enter([face]);
    await until(() => animator.counting.question.value);
    return animator.counting;
  }

  test("goes up to the last square and back, on a bounce", async () => {
    const setup = { ...SHORT, rules: { ...SHORT.rules, overshoot: "bounce" as const } };
    const playing = await started({ setup });
    await roll(playing, 4, 1, 4, 1);
    playing.pane.preferences.draft(COUNTS);
    const counting = await asked(playing, 3);
    for (const square of [9, 10, 10]) counting.tap(square);
    expect([counting.counted.value, counting.question.value?.hint]).toEqual([[9, 10], null]);
    counting.tap(9);
    await until(() => playing.pane.session.phase.value === "ready");
    expect([counting.remark.value, counting.counted.value]).toEqual(["That’s right!", [9, 10, 9]]);
  });

  test("follows a pick and its question", async () => {
    const playing = await started({
      setup: { ...CLASSIC, rules: { ...RULE_SETS.choice, ask: "every" } },
      questions: [
        ["Question", "Answer"],
        ["1 + 1", "2"],
      ],
      preferences: COUNTS,
    });
    const { session, animator } = playing.pane;
    await finished(session.enter([2, 5]));
    await finished(session.press({ on: "pick", face: 2 }));
    void session.press({ on: "judge", right: true });
    await until(() => animator.counting.question.value);
    for (const square of [1, 2]) animator.counting.tap(square);
    await until(() => session.phase.value === "ready");
    expect(animator.counting.remark.value).toBe("That’s right!");
    expect(gameOf(playing).positions).toEqual([2, 0]);
  });

  test.each([0, 1])("every square of it is in view, at offset %i", (offset) => {
    const cells = { columns: 10, rows: 10, offset };
    const setup = under({ overshoot: "bounce", dieFaces: 12 });
    for (let from = 0; from < 100; from++) {
      for (let steps = 1; steps <= 12; steps++) {
        const { x, y, width, height } = countFrame({ from, steps, hops: [] }, cells);
        const way = steppedSquares(setup, movePiece(setup, pieceOn(from), [steps]));
        const unseen = [from, ...way].filter((square) => {
          const at = placeOf(square, cells);
          return at.x < x || at.x > x + width || at.y < y || at.y > y + height;
        });
        expect(unseen, `${steps} from ${from}`).toEqual([]);
        if (steps <= 6) expect(width).toBeLessThanOrEqual(7);
      }
    }
  });

  test("a wrong tap gets one hint, and the destination alone will do after a reload", async () => {
    const playing = await started({ preferences: COUNTS });
    const counting = await asked(playing, 5);
    for (const square of [1, 4, 4]) counting.tap(square);
    await wait(2000);
    expect(counting.question.value?.hint).toMatch(/^So close!/);
    expect(counting.counted.value).toEqual([]);

    const { animator, session } = (await resumed(playing)).pane;
    await until(() => animator.counting.question.value);
    animator.counting.tap(5);
    await until(() => session.phase.value === "ready");
    expect(animator.counting.remark.value).toBe("That’s right!");
  });
});
