// The session with no host at all: a view, a store and a document, kept in memory.
import { signal } from "@preact/signals";
import { plainEntrants } from "../../src/core/game/players";
import { seededRandom } from "../../src/core/game/random";
import { BOARDS } from "../../src/core/table/boards";
import { readQuestions } from "../../src/core/table/questions/read";
import { OwnPictures } from "../../src/session/own-pictures";
import { loadPlay, makePlay, type PlayHost } from "../../src/session/play";
import { finished, wait } from "../support/fake-time";

export * from "../support/fake-time";

export const CLASSIC = BOARDS.classic.setup;
export const under = (rules) => ({ ...CLASSIC, rules: { ...CLASSIC.rules, ...rules } });

const nothing = async () => undefined;

/** `questions` are rows, as a teacher would type them. `entries` are what an earlier visit stored. */
async function opened({
  setup = CLASSIC,
  questions = [],
  preferences = {},
  random = seededRandom(1),
  entries = new Map(),
  playSound = null,
}) {
  const [scenes, sounds] = [[], []];
  const show = async (scene) => void scenes.push(scene);
  const host: PlayHost = {
    view: { frame: show, settle: show, revealNext: nothing, stop: nothing },
    doc: {
      lastGood: signal(setup),
      questions: signal(readQuestions({ top: 0, left: 0, rows: questions }).questions),
      forNewGame: async () => setup,
      pictures: new OwnPictures({ change: nothing }),
    },
    store: {
      read: async () =>
        new Map(await Promise.all([...entries].map(async ([key, text]) => [key, await text]))),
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
  const pane = makePlay(
    host,
    { isPlayShown: () => true, showPlay: nothing },
    { random, playSound: playSound ?? ((cue) => sounds.push(cue)), prefersStillness: () => false },
  );
  await finished(loadPlay(pane));
  pane.preferences.draft({ speed: "instant", ...preferences });
  return { pane, host, scenes, sounds, entries, setup, questions };
}

export type Playing = Awaited<ReturnType<typeof opened>>;

/** A game of two people at instant speed, unless told otherwise. */
export async function started(options = {}): Promise<Playing> {
  const { players = plainEntrants(2), firstSeat = 0, seed = null } = options;
  const playing = await opened(options);
  await finished(playing.pane.games.start({ players, firstSeat, seed }));
  await wait(2000);
  return playing;
}

/** A new visit finds what was stored, and Resume is pressed. */
export async function resumed({ entries, setup, questions }: Playing): Promise<Playing> {
  const next = await opened({ entries: new Map(entries), setup, questions });
  await finished(next.pane.games.resume());
  return next;
}

export const gameOf = ({ pane }: Playing) => pane.session.game.value!;
