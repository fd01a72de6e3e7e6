// Excel on an iPad may fail to read custom XML: office-js issue 3936.
import { expect, test } from "vitest";
import { saveGame } from "../../src/session/named-saves";
import {
  expectPiecesInPlace,
  finished,
  resumed,
  roll,
  started,
  useFakeTime,
  wait,
} from "./fake-time";
import { gameOf, makePane, open, start, withPane } from "./harness";

useFakeTime();

test.each([false, true])(
  "play goes on, and nothing is written, if it can be read later: %s",
  async (isLater) => {
    const first = await started();
    await finished(first.pane.preferences.keep({ classList: ["Asha", "Ben"] }));
    await roll(first, 4);
    await wait(2000);
    const { host } = first;
    const stored = structuredClone(host.customXml);

    host.conditions.unreadableXml = true;
    const playing = withPane(await first.reopen());
    const { pane } = playing;
    await finished(open(playing));
    expect([pane.store.isUnread.value, pane.navigation.screen.value]).toEqual([true, "setup"]);
    host.conditions.unreadableXml = !isLater;
    await finished(start(playing));
    await roll(playing, 2, 3);
    pane.preferences.set({ muted: true });
    await expect(finished(saveGame(pane, "Ours", ""))).rejects.toThrow("could not read");
    await wait(10_000);
    expect(gameOf(playing).positions).toEqual([2, 3]);
    expectPiecesInPlace(playing);
    expect(host.customXml).toEqual(stored);

    host.conditions.unreadableXml = false;
    const next = await resumed(playing);
    expect(gameOf(next).positions).toEqual([14, 0]);
    expect(next.pane.preferences.current.value.classList).toEqual(["Asha", "Ben"]);
  },
);

test("play goes on when the first read fails at some other call", async () => {
  const playing = await makePane();
  for (let tries = 0; tries < 4; tries++) playing.host.inject({ kind: "fail", atAction: 0 });
  await finished(open(playing));
  await finished(start(playing));
  await roll(playing, 2);
  await wait(2000);
  expectPiecesInPlace(playing);
  expect([playing.pane.store.isUnread.value, playing.host.customXml]).toEqual([true, []]);
});
