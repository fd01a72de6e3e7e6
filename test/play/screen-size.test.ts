import { describe, expect, test } from "vitest";
import { plainEntrants } from "../../src/core/game/players";
import {
  DEFAULT_PREFERENCES,
  makePreferences,
  parsePreferences,
} from "../../src/core/storage/preferences";
import { finished, roll, started, useFakeTime, wait } from "./fake-time";
import { BOARD, CLASSIC, gameOf, ourShapes, type Playing } from "./harness";

useFakeTime();

const PROJECTOR = { width: 1920, height: 1080 };
const boardPixels = ({ host }: Playing) => Math.round(host.shape(BOARD, BOARD).height / 0.75);

describe("the first size", () => {
  test.each([
    [1366, 768, 385],
    [1920, 1080, 642],
    [1024, 600, 385],
  ])("at %i × %i makes the board %i pixels high", async (width, height, pixels) => {
    expect(boardPixels(await started({ screen: { width, height } }))).toBe(pixels);
  });

  test("keeps all within what Excel leaves of a projector", async () => {
    const shapes = ourShapes((await started({ screen: PROJECTOR })).host).filter(
      (each) => each.visible,
    );
    expect(Math.max(...shapes.map(({ left, width }) => left + width)) / 0.75).toBeLessThan(1504);
    expect(Math.max(...shapes.map(({ top, height }) => top + height)) / 0.75).toBeLessThan(732);
  });

  test("gives way to a size that was stored, even the old default", async () => {
    const stored = (zoom: number | null) =>
      parsePreferences(makePreferences({ ...DEFAULT_PREFERENCES, zoom }));
    expect([stored(0), stored(null)]).toMatchObject([{ zoom: 0 }, { zoom: null }]);
    expect(boardPixels(await started({ screen: PROJECTOR, preferences: { zoom: 0 } }))).toBe(385);
  });

  test("can be enlarged to the screen's height, once", async () => {
    const playing = await started({ screen: PROJECTOR, preferences: { zoom: 0 } });
    playing.host.user.switchTo("UpDown");
    for (let times = 0; times < 2; times++) {
      await finished(playing.pane.drawing.enlarge());
      expect([boardPixels(playing), playing.host.activeSheet.name]).toEqual([728, BOARD]);
    }
  });
});

describe("a board that is larger than the screen", () => {
  const setup = { ...CLASSIC, board: { columns: 40, rows: 40, jumps: new Map([[3, 820]]) } };
  const selected = ({ host }: Playing) => {
    const { top, left } = host.sheet(BOARD).selection;
    return { row: top, column: left };
  };

  test("scrolls along with the piece, a little ahead of it", async () => {
    const playing = await started({
      setup,
      players: plainEntrants(1),
      preferences: { speed: "normal" },
    });
    const gaps: number[] = [];
    playing.host.watch(() => {
      const { left, top } = playing.host.shape(BOARD, "UpDown piece 1");
      const { row, column } = selected(playing);
      gaps.push(Math.max(Math.abs(row - top / 18), Math.abs(column - left / 18)));
    });
    await roll(playing, 3);
    expect(gameOf(playing).positions).toEqual([820]);
    expect(gaps.length).toBeGreaterThan(20);
    expect(Math.max(...gaps)).toBeLessThan(3);
    expect(playing.host.trackedObjects).toBe(0);
  });

  test("pulls nobody away from another sheet", async () => {
    const playing = await started({
      setup,
      players: plainEntrants(2, 2),
      preferences: { speed: "fast" },
    });
    playing.host.user.switchTo("UpDown");
    const { rolls } = gameOf(playing);
    await wait(10_000);
    expect(gameOf(playing).rolls).toBeGreaterThan(rolls + 2);
    expect(playing.host.activeSheet.name).toBe("UpDown");
  });

  test.each(["instant", "normal"] as const)(
    "comes back to the Roll cell for whoever uses it: %s",
    async (speed) => {
      const playing = await started({ setup, preferences: { speed } });
      const { user } = playing.host;
      for (const rolls of [1, 2, 3]) {
        user.select(BOARD, "AQ7");
        await wait(100);
        user.endClick(BOARD, "AQ7");
        await wait(8000);
        expect(gameOf(playing).rolls).toBe(rolls);
        expect(selected(playing).row).toBeLessThan(7);
      }
    },
  );
});

test("a board that fits leaves the selection alone", async () => {
  const playing = await started({ preferences: { speed: "normal" } });
  playing.host.user.select(BOARD, "C20");
  await roll(playing, 4, 3);
  expect(playing.host.sheet(BOARD).selection).toMatchObject({ top: 19, left: 2 });
});
