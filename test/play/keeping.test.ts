// What users made stays, whatever is copied, undone, refused or late.
import { describe, expect, test, vi } from "vitest";
import { plainEntrants } from "../../src/core/game/players";
import { removeDrawing } from "../../src/hosts/excel/parts";
import { BATCH_TIMEOUT_MS } from "../../src/hosts/excel/queue";
import { deleteSave, namedSaves, saveGame } from "../../src/session/named-saves";
import { openPane, TINY_PNG } from "../support/office";
import { storedIn } from "../support/stored";
import {
  expectPiecesInPlace,
  finished,
  opened,
  roll,
  started,
  useFakeTime,
  wait,
} from "./fake-time";
import {
  answering,
  BOARD,
  boardSheet,
  gameOf,
  open,
  start,
  withPane,
  type Playing,
} from "./harness";

useFakeTime();

const LATE = { kind: "late", milliseconds: 3 * BATCH_TIMEOUT_MS } as const;
const PHOTO = { dataUrl: `data:image/png;base64,${TINY_PNG}`, width: 1, height: 1 };

const savesOf = async ({ pane }: Playing) => namedSaves(await finished(pane.store.read()));
const throwsOf = ({ host }: Playing) =>
  Object.entries(storedIn(host))
    .filter(([key]) => key.startsWith("UpDown.game."))
    .map(([, text]) => JSON.parse(String(text)).game.events[0]?.throws ?? "")
    .sort();

async function exitAndRemove({ pane }: Playing) {
  await finished(pane.games.exit());
  await finished(removeDrawing(pane));
}

async function anotherPane({ host }: Playing, person: "user" | "coauthor" = "coauthor") {
  const other = withPane(await openPane(host, person));
  await finished(open(other));
  return other;
}

/** Holds back the first batch from now on that makes this call. */
function delay({ host }: Playing, call: string) {
  const submit = host.submit.bind(host);
  const spy = vi.spyOn(host, "submit").mockImplementation((pane, text, answer) => {
    if (text.includes(`"${call}"`)) {
      host.inject(LATE);
      spy.mockRestore();
    }
    submit(pane, text, answer);
  });
}

describe("a copy of the board's sheet", () => {
  test.each(["hidden", "deleted", "deleted, and its name given to the copy"])(
    "is never drawn on or removed, when ours is %s",
    async (fate) => {
      const playing = await started();
      const { host } = playing;
      await roll(playing, 4);
      host.user.copySheet(BOARD);
      const { id } = host.activeSheet;
      host.user.renameSheet(id, "Poster");
      await exitAndRemove(playing);
      if (fate !== "hidden") host.user.deleteSheet(BOARD);
      if (fate.endsWith("copy")) host.user.renameSheet(id, BOARD);
      const poster = structuredClone(host.sheet(id));

      const next = await anotherPane(playing, "user");
      await finished(answering(next, [true], start(next)));
      await roll(next, 2);
      expectPiecesInPlace(next);
      expect(host.activeSheet).toBe(boardSheet(host));
      await exitAndRemove(next);
      expect(host.sheet(id)).toEqual(poster);
    },
  );

  test("from version 1, which had marks alone, is told by its name", async () => {
    const playing = await started();
    const { host } = playing;
    host.book.names = [];
    host.user.copySheet(BOARD);
    const copy = structuredClone(host.activeSheet);
    const next = await anotherPane(playing, "user");
    await finished(start(next));
    await roll(next, 2);
    expect(boardSheet(host)?.name).toBe(BOARD);
    expect(host.sheet(copy.id)).toEqual(copy);
  });
});

describe("a batch that lands late", () => {
  test.each(["ReplaceAll", "Visibility"])(
    "with Exit's %s takes no cell typed since",
    async (call) => {
      const playing = await started();
      const { host } = playing;
      delay(playing, call);
      await exitAndRemove(playing);
      host.user.unhideSheet(BOARD);
      host.user.type(BOARD, "M5", "Mine");
      await wait(LATE.milliseconds);
      expect(host.values(BOARD, "M5")).toEqual([["Mine"]]);
    },
  );

  test("with the Roll cell overwrites no cell typed since", async () => {
    const playing = await opened();
    delay(playing, "Insert");
    void start(playing);
    await wait(1000);
    playing.host.user.type(BOARD, "M5", "Mine");
    await wait(2 * LATE.milliseconds);
    expect(playing.host.values(BOARD).flat().filter(Boolean).sort()).toEqual(["Mine", "► Roll"]);
  });

  test("with a save does not undo a newer one of that name, nor outlive its deletion", async () => {
    const playing = await started({ players: plainEntrants(1) });
    const { pane } = playing;
    await roll(playing, 2);
    delay(playing, "Add");
    await finished(saveGame(pane, "Friday", ""));
    await roll(playing, 3);
    await finished(answering(playing, [true], saveGame(pane, "Friday", "")));
    await wait(2 * LATE.milliseconds);
    const parts = () =>
      playing.host.customXml.filter(({ xml }) => xml.includes('key="UpDown.save.'));
    expect(parts()).toHaveLength(2);
    const saves = await savesOf(playing);
    expect(saves).toMatchObject([{ record: { game: { events: [{ throws: "2,3" }] } } }]);
    await finished(answering(playing, [true], deleteSave(pane, saves[0]!)));
    expect(parts()).toEqual([]);
  });

  test("with a picture does not undo a newer one", async () => {
    const playing = await opened();
    delay(playing, "Add");
    await finished(playing.pane.pictures.setPiece("frog", PHOTO));
    await finished(playing.pane.pictures.setPiece("frog", { ...PHOTO, width: 2 }));
    await wait(LATE.milliseconds);
    expect((await anotherPane(playing)).pane.pictures.photos.value.pieces.frog?.width).toBe(2);
  });
});

describe("a co-author's Start game", () => {
  test.each([
    ["a finished game", async (first: Playing) => roll(first, 1, 6, 6, 1, 4, 6, 3)],
    ["a game with no roll", async () => undefined],
  ])("spares what was played after their pane saw %s", async (_, before) => {
    const first = await started({ players: plainEntrants(1) });
    await before(first);
    const second = await anotherPane(first);
    if (gameOf(first).over) await finished(start(first));
    await roll(first, 5);
    expect(await finished(answering(second, [], start(second)))).toEqual([]);
    expect(throwsOf(first)).toEqual(["", "5"]);
  });

  test("spares it after Exit too, and Load lists it", async () => {
    const first = await opened();
    const second = await anotherPane(first);
    await finished(start(second));
    await finished(start(first));
    await roll(first, 5);
    await finished(second.pane.games.exit());
    await finished(start(second));
    expect(throwsOf(first)).toEqual(["", "5"]);
    const others = second.pane.autosave.othersIn(await finished(second.pane.store.read()));
    expect(others).toMatchObject([{ record: { game: { events: [{ throws: "5" }] } } }]);
  });
});

describe("saves, pictures and the class's choices", () => {
  const NAME = `<a & "b">\uffff`;
  async function stocked() {
    const playing = await started();
    const { pane } = playing;
    await finished(saveGame(pane, NAME, ""));
    await finished(pane.pictures.setPiece("frog", PHOTO));
    await finished(pane.preferences.keep({ seed: 7, predictFirst: true }));
    return playing;
  }

  test.each<[string, (playing: Playing) => unknown]>([
    ["Ctrl+Z", ({ host }) => Array.from({ length: 20 }, () => host.user.undo())],
    ["another installation", ({ host }) => host.reinstall()],
  ])("outlast %s", async (_, befall) => {
    const playing = await stocked();
    befall(playing);
    const next = await anotherPane(playing);
    expect(await savesOf(next)).toMatchObject([{ record: { name: NAME } }]);
    expect(next.pane.pictures.photos.value.pieces.frog).toEqual(PHOTO);
    expect(next.pane.preferences.current.value).toMatchObject({ seed: 7, predictFirst: true });
  });

  test.each([{ muted: true }, { liveChances: true }])(
    "are not overwritten by a co-author who chooses %o",
    async (choice) => {
      const teacher = await opened();
      const pupil = await anotherPane(teacher);
      await finished(teacher.pane.preferences.keep({ seed: 7, countYourself: true }));
      await finished(pupil.pane.preferences.keep(choice));
      const { current } = (await anotherPane(teacher)).pane.preferences;
      expect(current.value).toMatchObject({ seed: 7, countYourself: true, ...choice });
    },
  );

  test("end as they were last chosen, when a switch is flicked faster than Excel answers", async () => {
    const playing = await opened({ latency: 300 });
    playing.pane.preferences.set({ liveChances: true });
    await wait(400);
    playing.pane.preferences.set({ liveChances: false });
    await wait(10_000);
    expect((await anotherPane(playing)).pane.preferences.current.value.liveChances).toBe(false);
  });

  test("reach a pane that is open already: at its menu, or when a sheet is added", async () => {
    const teacher = await opened();
    const { pane } = await anotherPane(teacher);
    await finished(teacher.pane.preferences.keep({ seed: 7 }));
    pane.navigation.go("menu");
    await wait(1000);
    expect(pane.preferences.current.value.seed).toBe(7);

    await finished(teacher.pane.preferences.keep({ collectResults: true }));
    teacher.host.user.addSheet("Results");
    await wait(1000);
    expect(pane.preferences.current.value.collectResults).toBe(true);
  });
});

test.each(["readOnly", "storageFull"] as const)(
  "after Exit with %s the game counts as unsaved, until the workbook takes it",
  async (condition) => {
    const playing = await started();
    const { host, pane } = playing;
    host.conditions[condition] = true;
    await roll(playing, 4);
    await finished(pane.games.exit());
    await wait(5000);
    expect(pane.store.autosaveState.value).not.toBe("stored");
    host.conditions[condition] = false;
    await wait(5000);
    expect([pane.store.autosaveState.value, throwsOf(playing)]).toEqual(["stored", ["4"]]);
  },
);
