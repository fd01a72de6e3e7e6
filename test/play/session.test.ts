// The session with no Excel at all: three small interfaces, kept in memory.
import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { plainEntrants } from "../../src/core/game/players";
import { seededRandom } from "../../src/core/game/random";
import type { Scene } from "../../src/core/scene/scene";
import { BOARDS } from "../../src/core/table/boards";
import { OwnPictures } from "../../src/session/own-pictures";
import { loadPlay, makePlay, type PlayHost } from "../../src/session/play";

async function openPlay(
  entries: Map<string, string | Promise<string>>,
  playSound = () => undefined,
) {
  const scenes: Scene[] = [];
  const show = async (scene: Scene) => void scenes.push(scene);
  const nothing = async () => undefined;
  const { setup } = BOARDS.little;
  const host: PlayHost = {
    view: { frame: show, settle: show, revealNext: nothing, stop: nothing },
    doc: {
      lastGood: signal(setup),
      questions: signal([]),
      forNewGame: async () => setup,
      pictures: new OwnPictures({ change: nothing }),
    },
    store: {
      read: async () =>
        new Map(
          await Promise.all([...entries].map(async ([key, text]) => [key, await text] as const)),
        ),
      change: async (changes) =>
        changes.forEach(([key, text]) => (text ? entries.set(key, text) : entries.delete(key))),
      autosave(entry) {
        entry?.replaces.forEach((key) => entries.delete(key));
        if (entry) entries.set(entry.key, entry.text);
      },
      flush: nothing,
      autosaveState: signal("stored"),
    },
  };
  const device = { random: seededRandom(1), playSound, prefersStillness: () => false };
  const play = makePlay(host, { isPlayShown: () => true, showPlay: nothing }, device);
  await loadPlay(play);
  play.preferences.draft({ speed: "instant" });
  return { ...play, scenes };
}

const LINE_UP = { players: plainEntrants(2), firstSeat: 0, seed: null };

test("a game is started, resumed and played to its banner", async () => {
  const entries = new Map();
  const first = await openPlay(entries);
  await first.games.start(LINE_UP);
  await first.session.enter([2]);

  const { games, session, scenes } = await openPlay(entries);
  await games.resume();
  expect(session.game.value?.positions).toEqual([14, 0]);
  while (session.phase.value !== "over") await session.roll();
  expect(scenes.at(-1)?.sprites.at(-1)?.words).toMatch(/^Player \d wins in \d+ moves!$/);
});

test("an error in mid-move reaches the caller, and the game goes on", async () => {
  const { games, session } = await openPlay(new Map(), () => {
    throw new TypeError("no sound");
  });
  await games.start(LINE_UP);
  await expect(session.enter([2])).rejects.toThrow("no sound");
  expect([session.phase.value, session.shown.value?.positions]).toEqual(["ready", [14, 0]]);
});
