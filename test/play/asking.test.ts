import { expect, test } from "vitest";
import { RULE_SETS, type Rules } from "../../src/core/game/rules";
import { BOARDS } from "../../src/core/table/boards";
import { tellCoaching } from "../../src/session/coach";
import { pickBoard } from "../../src/session/edit-document";
import { obey, promptOf, type Press } from "../../src/session/prompt";
import {
  expectPiecesInPlace,
  finished,
  resumed,
  roll,
  started,
  useFakeTime,
  wait,
} from "./fake-time";
import { answering, CLASSIC, gameOf, type Playing } from "./harness";

useFakeTime();

const under = (rules: Partial<Rules>) => ({ ...CLASSIC, rules: { ...CLASSIC.rules, ...rules } });
const quiz = (options = {}, rows = [["Half of 1?", "1/2"]]) =>
  started({
    setup: under({ ask: "every" }),
    sheets: { Questions: [["Question", "Answer", "Wrong"], ...rows] },
    ...options,
  });
const shown = ({ pane }: Playing) => promptOf(pane)?.question ?? null;
const act = ({ pane }: Playing, what: Press) => finished(obey(pane, what));

test.each([true, false])(
  "picking a board that lacks the question squares asks first, and takes %s",
  async (yes) => {
    const playing = await quiz({ setup: under({ ask: [40, 90] }) });
    const { pane } = playing;
    const asked = await finished(answering(playing, [yes], pickBoard(pane, BOARDS.little.setup)));
    expect([asked, pane.table.lastGood.value!.rules.ask]).toEqual([
      ["Change where questions are asked?"],
      yes ? "every" : [40, 90],
    ]);
  },
);

test("a question takes one round trip, and one more for its answer", async () => {
  const playing = await quiz();
  const trips = async (work: () => Promise<unknown>) => {
    playing.host.traffic.reset();
    await work();
    await wait(5000);
    return playing.host.traffic.log.length;
  };
  for (const right of [true, false, true]) {
    expect(await trips(() => roll(playing, 2))).toBe(1);
    expect(await trips(() => act(playing, { on: "show" }))).toBe(0);
    expect(await trips(() => act(playing, { on: "judge", right }))).toBe(1);
  }
  expect(gameOf(playing).positions).toEqual([14, 0]);
  expectPiecesInPlace(playing);
});

test("a question is judged once, however often Right is pressed", async () => {
  const playing = await quiz({ latency: 300 });
  await roll(playing, 2);
  await finished(
    Promise.all(
      [true, true, false].map((right) => playing.pane.session.press({ on: "judge", right })),
    ),
  );
  expect(gameOf(playing)).toMatchObject({ positions: [2, 0], pending: null, seat: 1 });
});

test("a question survives a reload, whatever the sheet says by then", async () => {
  const playing = await quiz();
  await roll(playing, 2);
  playing.host.user.deleteSheet("Questions");
  await wait(2000);
  const next = await resumed(playing);
  expect(shown(next)?.text).toBe("Half of 1?");
  await act(next, { on: "judge", right: true });
  await roll(next, 3);
  expect(shown(next)).toMatchObject({ text: "", way: "teacher" });
});

test("a pick of real dice survives a reload, and the coach says what it cost", async () => {
  const playing = await started({ setup: under(RULE_SETS.choice) });
  await finished(playing.pane.session.enter([1, 2]));
  await wait(2000);
  const next = await resumed(playing);
  expect(promptOf(next.pane).picks).toMatchObject([
    { face: 2, outcome: "Move to 2" },
    { face: 1, outcome: "Move to 1, a ladder to 38" },
  ]);
  await finished(next.pane.session.press({ on: "pick", face: 2 }));
  expect(tellCoaching(gameOf(next))).toMatch(/^The 1 would have saved \d\.\d turns over the 2/);
  expectPiecesInPlace(next);
});
