import { describe, expect, test } from "vitest";
import { askingsOf } from "../../src/core/quiz/askings";
import { questionOutcomes } from "../../src/core/quiz/results";
import { gameLogPlan } from "../../src/core/sheets/game-log";
import { history, rollsOf } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import { RULE_SETS } from "../../src/core/game/rules";
import { bestPlay } from "../../src/core/odds/best-play";
import { pieceOn } from "../../src/core/game/piece-state";
import { tell } from "../../src/core/game/telling";
import { obey, promptOf, type Press } from "../../src/session/prompt";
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
  type Playing,
} from "./harness";

useFakeTime();

const quiz = (options = {}, rows = [["Half of 1?", "1/2"]]) =>
  started({
    setup: under({ ask: "every" }),
    questions: [["Question", "Answer", "Wrong"], ...rows],
    ...options,
  });
const shown = ({ pane }: Playing) => promptOf(pane)?.question ?? null;
const act = ({ pane }: Playing, what: Press) => finished(obey(pane, what));

test.each(["instant", "normal"])("Finish now has one fanfare at %s speed", async (speed) => {
  const playing = await quiz({ preferences: { speed } });
  await finished(playing.pane.session.rule({ kind: "finish" }));
  expect(playing.sounds).toEqual(["win"]);
});

test.each([
  ["every", "every"],
  ["jumps", "jumps"],
  [[40, 90], "every"],
])("a quick game of a quiz that asks on %s asks on %s", async (ask, quickAsk) => {
  const playing = await quiz({ setup: under({ ask }) });
  const { games } = playing.pane;
  const lineUp = { players: plainEntrants(2), firstSeat: 0, seed: null };
  await finished(games.start(lineUp, games.quickGame()));
  expect(gameOf(playing).setup).toMatchObject({ board: { columns: 6 }, rules: { ask: quickAsk } });
  expect(games.otherBoard.value).toBeNull();
});

test("a quick game keeps the chosen rules and theme, and is not offered where it cannot", async () => {
  const rules = { ...RULE_SETS.family, hit: true };
  const { games } = (await started({ setup: { ...CLASSIC, rules, theme: "playground" } })).pane;
  expect(games.quickGame()).toMatchObject({ board: { columns: 6 }, rules, theme: "playground" });
  const large = await started({ setup: under({ dice: 2, dieFaces: 20, overshoot: "win" }) });
  expect(large.pane.games.quickGame()).toBeNull();
});

describe("a question", () => {
  test("keeps its answer back until it is shown, and no roll gets past it", async () => {
    const playing = await quiz();
    await roll(playing, 2, 5);
    await finished(playing.pane.session.roll());
    expect([gameOf(playing).rolls, shown(playing)]).toMatchObject([
      1,
      { text: "Half of 1?", answer: null },
    ]);
    await act(playing, { on: "show" });
    expect(shown(playing)?.answer).toBe("1/2");
  });

  test("takes a typed answer, and a wrong one waits to be overruled", async () => {
    const playing = await quiz();
    await roll(playing, 2);
    await act(playing, { on: "give", text: " 1 / 2" });
    await roll(playing, 3);
    await act(playing, { on: "give", text: "1/3" });
    await act(playing, { on: "give", text: "1/2" });
    expect(shown(playing)).toMatchObject({ reply: { text: "1/3" }, answer: "1/2" });
    await act(playing, { on: "judge", right: true });
    expect(gameOf(playing).positions).toEqual([2, 3]);
  });

  test("that is almost right gets a hint and one more try, even over a reload", async () => {
    let playing = await quiz();
    await roll(playing, 2);
    await act(playing, { on: "give", text: "0.5" });
    playing = await resumed(playing);
    expect(shown(playing)).toMatchObject({ reply: { hint: "fraction" }, answer: null });
    await act(playing, { on: "give", text: "50%" });
    playing = await resumed(playing);
    await act(playing, { on: "give", text: "1/2" });
    expect(shown(playing)).toMatchObject({
      reply: { text: "50%", verdict: "wrong" },
      answer: "1/2",
    });
    await act(playing, { on: "judge", right: false });
    expect(questionOutcomes(askingsOf(gameOf(playing)))).toMatchObject([
      { wrong: ["Player 1: “0.5” → “50%”"] },
    ]);
    expect(history(gameOf(playing)).slice(3, 5).map(tell)).toEqual([
      "Player 1 answers “0.5”. Almost! Try it as one fraction.",
      "Player 1 answers “50%”.",
    ]);
    expect(gameLogPlan(gameOf(playing), String).blocks[1].rows[1]).toContain("0.5 → 50%");
  });

  test("that was marked right can be overruled after Undo", async () => {
    const playing = await quiz();
    await roll(playing, 2);
    await act(playing, { on: "give", text: "1/2" });
    await finished(playing.pane.session.undo());
    await act(playing, { on: "judge", right: false });
    expect(gameOf(playing)).toMatchObject({ positions: [0, 0], seat: 1 });
  });

  test.each([{ on: "show" }, { on: "give", text: "?" }])(
    "is not put to the next player after %j and a skip",
    async (reveal) => {
      const playing = await quiz({}, [
        ["a?", "1"],
        ["b?", "2"],
        ["c?", "3"],
      ]);
      const asked = new Set();
      for (let turn = 0; turn < 3; turn++) {
        await roll(playing, 2);
        asked.add(shown(playing)!.text);
        await act(playing, reveal);
        await finished(playing.pane.session.rule({ kind: "skip" }));
      }
      expect(asked.size).toBe(3);
    },
  );

  test("tells apart choices that typing would not", async () => {
    const playing = await quiz({}, [["Which is a name?", "May", "may"]]);
    await roll(playing, 2);
    await act(playing, { on: "give", text: "may" });
    expect(shown(playing)?.reply).toEqual({ text: "may", verdict: "wrong" });
  });

  test("comes back when its judgement is undone", async () => {
    const playing = await quiz();
    await roll(playing, 2);
    await act(playing, { on: "show" });
    await act(playing, { on: "judge", right: false });
    await finished(playing.pane.session.undo());
    expect(shown(playing)).toMatchObject({ text: "Half of 1?", answer: "1/2" });
    await act(playing, { on: "judge", right: true });
    expect(gameOf(playing).positions).toEqual([2, 0]);
  });

  test("is answered by a BOT as often as Right answers says", async () => {
    const setup = under({ ask: "every", right: 20 });
    const playing = await quiz({ setup, players: plainEntrants(4, 4), seed: 3 });
    await until(() => gameOf(playing).over || gameOf(playing).rolls >= 300);
    const answers = rollsOf(gameOf(playing)).filter(({ right }) => right !== null);
    expect(answers.length).toBeGreaterThan(100);
    expect(answers.filter(({ right }) => right).length / answers.length).toBeCloseTo(0.2, 1);
  });
});

describe("a pick", () => {
  const setup = under(RULE_SETS.choice);

  test.each([false, true])(
    "by a BOT is always the best unless it is easy: %s",
    async (easyBots) => {
      const playing = await started({
        setup,
        players: plainEntrants(3, 3),
        seed: 1,
        preferences: { easyBots },
      });
      await until(() => gameOf(playing).over);
      const areBest = rollsOf(gameOf(playing))
        .filter(({ pick }) => pick !== null)
        .map(({ from, faces, pick }) => pick === bestPlay(setup).face(pieceOn(from), faces));
      expect(new Set(areBest)).toEqual(new Set(easyBots ? [true, false] : [true]));
    },
  );
});
