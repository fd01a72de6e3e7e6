import { expect, test } from "vitest";
import { rollsOf } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import { askingsOf } from "../../src/core/quiz/askings";
import { missedQuestions, scoresBy } from "../../src/core/quiz/results";
import { runClock } from "../../src/session/lesson-clock";
import { obey, promptOf } from "../../src/session/prompt";
import { finished, gameOf, resumed, started, under, useFakeTime, wait } from "./harness";

useFakeTime();

const QUESTIONS = [
  ["Question", "Answer", "Topic"],
  ...[2, 3, 4].map((n) => [`${n} × 7`, n * 7, n < 4 ? "Easy" : "Hard"]),
];
const TEAMS = plainEntrants(2).map((team, seat) => ({
  ...team,
  name: ["Reds", "Blues"][seat],
  members: [["Ann", "Bo", "Cy"], ["Di"]][seat],
}));

const inRounds = (options = {}) =>
  started({ setup: under({ ask: "round" }), questions: QUESTIONS, ...options });
const asked = ({ pane }) => promptOf(pane).question.text;

async function press({ pane }, ...presses) {
  for (const each of presses)
    await finished(obey(pane, typeof each === "string" ? { on: each } : each));
  await wait(30_000);
}
const round = (playing, ...seats) =>
  press(playing, "show", ...seats.map((seat) => ({ on: "tick", seat })), "ticked");
const turn = async (playing, right) => {
  await press(playing, "roll");
  const text = asked(playing);
  await press(playing, { on: "judge", right });
  return text;
};

test.each(["instant", "normal"])(
  "one press rolls for all who were right, at %s speed",
  async (speed) => {
    const playing = await inRounds({ players: plainEntrants(4), preferences: { speed }, seed: 3 });
    const first = asked(playing);
    await round(playing, 3, 1, 0, 1);
    expect(rollsOf(gameOf(playing)).map(({ seat }) => seat)).toEqual([0, 3]);
    expect(promptOf(playing.pane)).toMatchObject({
      kind: "round",
      ticked: [],
      question: { answer: null },
    });
    expect(asked(await resumed(playing))).toBe(asked(playing));

    const { positions } = gameOf(playing);
    await press(playing, "undo");
    expect([asked(playing), promptOf(playing.pane).ticked, gameOf(playing).rolls]).toEqual([
      first,
      [0, 3],
      0,
    ]);
    await press(playing, "ticked");
    expect(gameOf(playing).positions).toEqual(positions);
  },
);

test("real dice are asked for team by team, and a BOT answers for itself", async () => {
  const setup = under({ ask: "round", right: 100 });
  const playing = await inRounds({
    setup,
    players: plainEntrants(3, 1),
    preferences: { rollWay: "real" },
  });
  expect(promptOf(playing.pane).answerers).toHaveLength(2);
  await round(playing, 1);
  await press(playing, { on: "faces", faces: [3] });
  expect(rollsOf(gameOf(playing)).map(({ seat }) => seat)).toEqual([1, 2]);
});

test("BOTs on their own play to the end, and are asked nothing", async () => {
  const playing = await inRounds({ players: plainEntrants(2, 2) });
  await wait(60_000);
  expect([gameOf(playing).over, askingsOf(gameOf(playing))]).toEqual([true, []]);
});

test("a pause holds the throws, and a skipped question does not come straight back", async () => {
  const playing = await inRounds();
  const first = asked(playing);
  await press(playing, "skip-turn");
  expect(asked(playing)).not.toBe(first);
  await press(playing, "pause");
  await round(playing, 0, 1);
  expect(gameOf(playing).rolls).toBe(0);
  await press(playing, "pause");
  expect(gameOf(playing).rolls).toBe(2);
});

test("the clock ends the game with the round, before another question is put", async () => {
  const playing = await inRounds({ preferences: { hasClock: true, lessonMinutes: 1 } });
  const stop = runClock(playing.pane.session);
  await wait(61_000);
  await round(playing, 1);
  stop();
  expect(gameOf(playing)).toMatchObject({ over: true, places: [1], round: { question: null } });
});

test("it can end with the questions, and the missed ones then make a game that outlasts a reload", async () => {
  const playing = await inRounds({ players: TEAMS, preferences: { endsWithQuestions: true } });
  const missed = asked(playing);
  for (const seats of [[0], [0, 1], [0, 1]]) await round(playing, ...seats);
  expect(gameOf(playing).over).toBe(true);
  const askings = askingsOf(gameOf(playing));
  expect(scoresBy("team", askings)).toEqual([
    { name: "Blues", right: 2, wrong: 1 },
    { name: "Reds", right: 3, wrong: 0 },
  ]);

  playing.pane.preferences.set({ endsWithQuestions: false });
  await finished(playing.pane.games.playOnly(missedQuestions(askings)));
  await wait(1000);
  const next = await resumed(playing);
  expect(asked(next)).toBe(missed);
  await round(next, 0, 1);
  expect(gameOf(next).over).toBe(true);
  expect(missedQuestions([...askings, ...askingsOf(gameOf(next))])).toEqual([]);
});

test.each(["round", "every"])(
  "a fix to the open question shows at once, and is the same asking: %s",
  async (ask) => {
    const playing = await inRounds({ setup: under({ ask }) });
    await press(playing, "roll", "show");
    const [{ questions }, typo] = [playing.host.doc, asked(playing)];
    questions.value = questions.value.map((each) =>
      each.text === typo ? { ...each, text: "Mended", answer: "1" } : each,
    );
    await wait(1000);
    expect(promptOf((await resumed(playing)).pane).question).toMatchObject({
      text: "Mended",
      answer: "1",
    });
    for (let count = 0; count < 3; count++)
      await press(playing, "roll", "ticked", { on: "judge", right: false });
    const texts = askingsOf(gameOf(playing)).map(({ question }) => question.text);
    expect([texts[0], new Set(texts).size]).toEqual(["Mended", 3]);
  },
);

test("whoever was not asked goes first next time", async () => {
  const preferences = { classList: ["Ann", "Bo", "Cy", "Di"] };
  const playing = await inRounds({ setup: under({ ask: "every" }), players: TEAMS, preferences });
  for (const order of [
    ["Cy", "Ann", "Bo"],
    ["Bo", "Cy", "Ann"],
  ]) {
    for (let count = 0; count < 3; count++) await turn(playing, true);
    await press(playing, "finish");
    await finished(playing.pane.games.start({ players: TEAMS, firstSeat: 0, seed: null }));
    expect(gameOf(playing).players[0].members).toEqual(order);
  }
});

test("a player with topics is asked only those", async () => {
  const players = plainEntrants(2).map((player, seat) => ({
    ...player,
    topics: [["Easy"], ["Hard"]][seat],
  }));
  const playing = await resumed(await inRounds({ setup: under({ ask: "every" }), players }));
  const texts = [new Set(), new Set()];
  for (let count = 0; count < 6; count++) texts[count % 2].add(await turn(playing, false));
  expect(texts).toEqual([new Set(["2 × 7", "3 × 7"]), new Set(["4 × 7"])]);
});

test("a question at a ladder says what is at stake", async () => {
  const playing = await inRounds({ setup: under({ ask: "jumps" }) });
  await finished(playing.pane.session.enter([4]));
  expect(promptOf(playing.pane).question.stake).toBe("Ladder from 4 to 14. Right: 14. Wrong: 4.");
});
