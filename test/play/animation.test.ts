import { describe, expect, test, vi } from "vitest";
import { jumpRoute } from "../../src/core/art/routes";
import { applyAction, play } from "../../src/core/game/actions";
import { newGame, rollsOf } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import { lastThrow } from "../../src/core/scene/pose";
import { BOARD, cellOfSquare, CLASSIC, gameOf, ourShapes, type Playing } from "./harness";
import {
  expectPiecesInPlace,
  finished,
  roll,
  started,
  until,
  useFakeTime,
  wait,
} from "./fake-time";

useFakeTime();

const short = (rules: object, jumps: [number, number][] = []) => ({
  ...CLASSIC,
  board: { columns: 5, rows: 2, jumps: new Map(jumps) },
  rules: { ...CLASSIC.rules, ...rules },
});

/** What `look` gives after each batch from now on, without repeats. */
function film<T>({ host }: Playing, look: () => T): T[] {
  const frames: T[] = [];
  host.watch(() => {
    const frame = look();
    if (JSON.stringify(frame) !== JSON.stringify(frames.at(-1))) frames.push(frame);
  });
  return frames;
}

function centreOfPiece({ host }: Playing, seat = 1) {
  const { left, top, width, height } = host.shape(BOARD, `UpDown piece ${seat}`);
  const origin = host.box(BOARD, "B2");
  return {
    x: (left + width / 2 - origin.left) / origin.width,
    y: (top + height / 2 - origin.top) / origin.height,
  };
}

function normalSpeed(playing: Playing) {
  playing.pane.preferences.draft({ speed: "normal" });
  playing.host.traffic.reset();
}

describe.each([0, 50, 300])("with %i ms on each batch", (latency) => {
  test("a piece is seen on every square, there and back, one batch at a time", async () => {
    const setup = short({ overshoot: "bounce" });
    const playing = await started({ setup, latency, players: plainEntrants(1) });
    await roll(playing, 6);
    normalSpeed(playing);
    const cells = film(playing, () => playing.host.cellUnder(BOARD, "UpDown piece 1"));
    const bumps = film(playing, () => playing.host.shape(BOARD, "UpDown bump").visible);
    await roll(playing, 6);
    expect(cells).toEqual([6, 7, 8, 9, 10, 9, 8].map((square) => cellOfSquare(setup, square)));
    expect(bumps).toContain(true);
    expect(playing.host.traffic.mostInFlight).toBe(1);
  });
});

test("with 300 ms on each batch, the die takes two batches and each hop one", async () => {
  const setup = { ...CLASSIC, board: { ...CLASSIC.board, jumps: new Map() } };
  const playing = await started({ setup, latency: 300, players: plainEntrants(1) });
  await wait(10_000);
  for (let rolls = 0; rolls < 5; rolls++) {
    const [from = 0] = gameOf(playing).positions;
    normalSpeed(playing);
    await finished(playing.pane.session.roll());
    const hops = gameOf(playing).positions[0]! - from;
    // The last batch tells the move, and checks the sheet.
    const drawn = playing.host.traffic.log.filter(({ calls }) => calls.includes("GetItem"));
    expect(drawn).toHaveLength(2 + hops + 1);
  }
});

describe("at normal speed", () => {
  test("the die shows several faces and turns, and ends upright on the roll", async () => {
    const playing = await started({ preferences: { speed: "normal" } });
    const dice = film(playing, () =>
      ourShapes(playing.host)
        .filter(({ name, visible }) => visible && name.startsWith("UpDown die"))
        .map(({ name, rotation }) => ({ name, rotation })),
    );
    await finished(playing.pane.session.roll());
    const { event } = gameOf(playing);
    expect(dice.every((shown) => shown.length === 1)).toBe(true);
    expect(new Set(dice.flat().map(({ name }) => name)).size).toBeGreaterThan(4);
    expect(new Set(dice.flat().map(({ rotation }) => rotation)).size).toBeGreaterThan(8);
    expect(dice.at(-1)).toEqual([
      { name: `UpDown die ${event?.kind === "roll" && event.faces}`, rotation: 0 },
    ]);
  });

  test("a piece slides down the snake's own curve, in small frames without ranges", async () => {
    const playing = await started({ players: plainEntrants(1) });
    await roll(playing, 1, 6);
    normalSpeed(playing);
    const places = film(playing, () => centreOfPiece(playing));
    await roll(playing, 5);

    const route = jumpRoute(CLASSIC.board, 49);
    const distance = ({ x, y }: { x: number; y: number }) =>
      Math.min(...route.map((point) => Math.hypot(point.x - x, point.y - y)));
    const slide = places.slice(places.findIndex((place) => distance(place) < 0.15));
    expect(slide.length).toBeGreaterThan(20);
    expect(Math.max(...slide.map(distance))).toBeLessThan(0.2);
    expect(playing.sounds.slice(-6)).toEqual(["step", "step", "step", "step", "step", "snake"]);

    const frames = playing.host.traffic.log.slice(1, -1);
    expect(Math.max(...frames.map(({ bytes }) => bytes))).toBeLessThan(2000);
    // Until the snake's moment is shown, only the piece moves.
    const moving = frames.slice(
      0,
      frames.findIndex(({ calls }) => calls.includes("Visible")),
    );
    expect(moving.length).toBeGreaterThan(slide.length / 2);
    expect(new Set(moving.flatMap(({ calls }) => calls))).toEqual(
      new Set(["GetItem", "Left", "Top"]),
    );
  });

  test("a hit is shown, and the other piece flies back to square 1", async () => {
    const playing = await started({ setup: short({ hit: true }) });
    await roll(playing, 4);
    normalSpeed(playing);
    const cells = film(playing, () => playing.host.cellUnder(BOARD, "UpDown piece 1"));
    await roll(playing, 4);
    expect([cells[0], cells.at(-1)]).toEqual(["E3", "B3"]);
    expect(cells.length).toBeGreaterThan(3);
    expect(playing.sounds.at(-1)).toBe("hit");
  });

  test("a second press during a move does not roll, and a skip ends the move", async () => {
    const playing = await started({ preferences: { speed: "normal" } });
    const { session } = playing.pane;
    void session.roll();
    await wait(300);
    void session.roll();
    session.skip();
    await wait(100);
    expect([session.phase.value, gameOf(playing).rolls]).toEqual(["ready", 1]);
    expectPiecesInPlace(playing);
  });

  test("a win is told as its celebration begins, and gets no fanfare if it is undone", async () => {
    const playing = await started({
      setup: short({}, [[2, 10]]),
      preferences: { speed: "normal" },
    });
    const { session } = playing.pane;
    const undone = session.enter([2]);
    await wait(500);
    await finished(Promise.all([session.undo(), undone]));
    expect(playing.sounds).not.toContain("win");

    void session.enter([2]);
    await until(() => playing.sounds.includes("win"));
    expect([session.shown.value?.over, session.phase.value]).toEqual([true, "moving"]);
    session.skip();
    await until(() => session.phase.value === "over");
    expect(playing.sounds.filter((cue) => cue === "win")).toHaveLength(1);
  });

  test("with reduced motion nothing turns, and a piece is only ever on a square", async () => {
    const playing = await started({
      still: true,
      preferences: { speed: "normal" },
      players: plainEntrants(1),
    });
    const places = film(playing, () => centreOfPiece(playing));
    const turns = film(playing, () => ourShapes(playing.host).map(({ rotation }) => rotation));
    await roll(playing, 4);
    expect(places.map(({ x, y }) => [Math.floor(x), Math.floor(y)].join())).toEqual([
      "-1,9",
      "0,9",
      "1,9",
      "2,9",
      "3,9",
      "6,8",
    ]);
    await finished(playing.pane.session.roll());
    expect(new Set(turns.flat())).toEqual(new Set([0]));
  });

  test("muted, it makes no sound", async () => {
    const playing = await started({ preferences: { speed: "normal", muted: true } });
    await roll(playing, 4);
    expect(playing.sounds).toEqual([]);
  });
});

describe("BOTs", () => {
  test("on their own stop after 100,000 rolls", async () => {
    const setup = short({ weights: [1, 0, 0, 0, 0, 0] }, [[2, 1]]);
    const { pane } = await started();
    let game = newGame(setup, plainEntrants(1, 1));
    while (game.rolls < 99_997) game = play(game, [1]);
    void pane.session.open({ id: "", seed: null, game, lock: null }, () => [1]);
    await wait(5000);
    expect([pane.session.phase.value, pane.session.game.value?.rolls]).toEqual([
      "exhausted",
      100_000,
    ]);
  });

  test("roll by themselves, wait while paused or in the menu, and finish", async () => {
    const playing = await started({ players: plainEntrants(3, 3), preferences: { speed: "fast" } });
    const { pane } = playing;
    for (const hold of [
      () => (pane.session.isPaused.value = true),
      () => pane.navigation.go("menu"),
    ]) {
      await wait(5000);
      hold();
      const { rolls } = gameOf(playing);
      await wait(20_000);
      expect(gameOf(playing).rolls).toBe(rolls);
      expect(rolls).toBeGreaterThan(3);
      pane.session.isPaused.value = false;
      pane.navigation.go("play");
    }
    await until(() => pane.session.phase.value === "over");
    expectPiecesInPlace(playing);
    expect(playing.sounds.at(-1)).toBe("win");
  });
});

describe("Undo and Redo", () => {
  test("leave a seed's game as it would have been, and BOTs on their own paused", async () => {
    const playing = await started({ players: plainEntrants(2, 2), seed: 7 });
    const { session } = playing.pane;
    await until(() => session.phase.value === "over");
    const whole = gameOf(playing);
    for (let times = 0; times < 4; times++) await finished(session.undo());
    await finished(session.redo());
    await wait(5000);
    expect(gameOf(playing)).toBe(whole.before?.before?.before);

    session.isPaused.value = false;
    await until(() => session.phase.value === "over");
    expect(rollsOf(gameOf(playing))).toEqual(rollsOf(whole));
    expect(session.canRedo.value).toBe(false);
  });
});

test("after a change of board the dice lie as they were thrown, unless they are other dice", () => {
  const game = play(newGame(short({ dieFaces: 8 }), plainEntrants(2)), [7]);
  const after = (dieFaces: number) =>
    lastThrow(applyAction(game, { kind: "new-board", setup: short({ dieFaces }) })!);
  expect([after(12), after(6)]).toEqual([[7], []]);
});

test("a name that is being typed is stored once, when the typing pauses", async () => {
  const { pane } = await started();
  const change = vi.spyOn(pane.store, "change");
  for (const name of ["S", "Sa", "Sam"]) {
    pane.preferences.setSoon({ players: [{ name, piece: "pawn", bot: false }] });
    await wait(200);
  }
  await wait(2000);
  expect(change).toHaveBeenCalledTimes(1);
  expect((await finished(pane.store.read())).get("UpDown.preferences")).toContain('"Sam"');
});

describe("Count it yourself", () => {
  test("cannot be skipped, gives a hint, then counts the hops out", async () => {
    const playing = await started({ preferences: { countYourself: true } });
    const { session, animator } = playing.pane;
    void session.enter([3]);
    session.skip();
    await until(() => animator.counting.question.value);
    expect(playing.host.cellUnder(BOARD, "UpDown piece 1")).toBe("A11");

    animator.counting.answer(2);
    expect(animator.counting.question.value?.hint).toMatch(/first hop lands on 1/);
    animator.counting.answer(9);
    await until(() => session.phase.value === "ready");
    expect(animator.counting.counted.value).toEqual([1, 2, 3]);
    expect(animator.counting.remark.value).toBe("Let’s count together.");
    expectPiecesInPlace(playing);
  });
});
