import fs from "node:fs/promises";
import { expect, it, vi } from "vitest";
import { plainEntrants } from "../../src/core/game/players";
import { DEFAULT_PREFERENCES } from "../../src/core/storage/preferences";
import { openWithWorkbook } from "../../src/excel/classroom/auto-show";
import { ClassroomBook } from "../../src/excel/classroom/classroom-book";
import { prepareForPupils } from "../../src/taskpane/classroom/prepare";
import { readXlsx } from "../../src/tools/files/xlsx";
import { makePane, open, start, withPane } from "../play/harness";
import { openExcel } from "../support/office";
import { little, openClassroom } from "./workbook";

const AUTO_SHOW = "Office.AutoShowTaskpaneWithDocument";

it("puts Start here first, and hands out nothing of the teacher's trial", async () => {
  const playing = await makePane({ setup: little });
  const { pane, host } = playing;
  await open(playing, { rollWay: "real", zoom: 2, countYourself: true });
  await start(playing, { players: [{ ...plainEntrants(1)[0]!, name: "Teacher" }], seed: 7 });
  await pane.store.flush();
  expect(JSON.stringify(host.book)).toContain("Teacher");
  await prepareForPupils(pane, new ClassroomBook(pane.queue));

  expect(host.sheetNames[0]).toBe("Start here");
  expect(host.values("Start here").join()).toContain("The first to reach 30 wins.");
  expect(host.settings[AUTO_SHOW]).toBe(true);
  expect(JSON.stringify(host.book)).not.toContain("Teacher");
  const handedOn = { ...DEFAULT_PREFERENCES, seed: null, countYourself: true };
  expect(pane.preferences.current.value).toEqual(handedOn);
});

it("hands a version 1 workbook's pictures and seed to another installation", async () => {
  const book = await readXlsx(await fs.readFile("test/storage/version-1.xlsx"));
  const teacher = withPane(await openExcel({ book }));
  await open(teacher, { predictFirst: true });
  const { pane, host } = teacher;
  const { seed } = pane.preferences.current.value;
  const photos = pane.pictures.photos.value;
  expect([seed, photos.board]).not.toContain(null);
  const handout = await prepareForPupils(pane, new ClassroomBook(pane.queue), { keepsSeed: true });
  expect(handout).toMatchObject({ played: 1, leftovers: ["Start here", "UpDown log"] });

  host.reinstall();
  const pupil = withPane(await teacher.reopen());
  await open(pupil);
  expect(pupil.pane.pictures.photos.value).toEqual(photos);
  expect(pupil.pane.preferences.current.value).toMatchObject({ seed, predictFirst: true });
});

it("opens the pane with the workbook, and keeps what a co-author writes meanwhile", async () => {
  const { queue, library, host } = await openClassroom();
  const { settings } = library.Office.context.document;
  const refresh = settings.refreshAsync.bind(settings);
  const refreshAsync = (done: (result: unknown) => void) =>
    refresh((result: unknown) => {
      host.book.settings.theirs = '"kept"';
      done(result);
    });
  const saveAsync = vi.fn((done) => done({}));
  const through = (members: object) => {
    const document = {
      settings: { get: (key: string) => settings.get(key), saveAsync, ...members },
    };
    return Object.create(queue, {
      library: { value: { ...library, Office: { context: { document } } } },
    });
  };
  await openWithWorkbook(through({ refreshAsync }));
  expect(host.settings).toEqual({ [AUTO_SHOW]: true, theirs: "kept" });
  expect(saveAsync).not.toHaveBeenCalled();

  // An Excel in which `document.settings` is a store of its own.
  const own = new Map();
  await openWithWorkbook(through({ refreshAsync, get: () => null, set: own.set.bind(own) }));
  expect([own.get(AUTO_SHOW), saveAsync.mock.calls.length]).toEqual([true, 1]);
});
