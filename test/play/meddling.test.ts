// Users type, copy sheets and undo while two panes are at work, and nothing of theirs is lost.
import { expect, test, vi } from "vitest";
import { seededRandom, randomBelow } from "../../src/core/game/random";
import { figuresOf } from "../../src/core/sheets/figures";
import { reportPlan } from "../../src/core/sheets/report";
import { plainEntrants } from "../../src/core/game/players";
import { randomBoard } from "../../src/core/odds/design";
import { BOARDS } from "../../src/core/table/boards";
import { cellAddress } from "../../src/core/table/grid";
import { drillQuestions } from "../../src/core/table/questions/ready-made";
import { ClassroomBook } from "../../src/hosts/excel/classroom/classroom-book";
import { removeDrawing } from "../../src/hosts/excel/parts";
import { addQuestions } from "../../src/hosts/excel/questions/question-sheet";
import { pickBoard } from "../../src/session/edit-document";
import { namedSaves, saveGame } from "../../src/session/named-saves";
import { prepareForPupils } from "../../src/hosts/excel/classroom/prepare";
import "../../src/hosts/excel/classroom/record-result";
import type { Sheet } from "../../src/files/xlsx/book";
import type { Host, Mishap } from "../../src/tools/preview/host/host";
import { Refusal } from "../../src/tools/preview/host/refusal";
import { openPane } from "../support/office";
import { finished, opened, until, useFakeTime, wait } from "./fake-time";
import { open, withPane, type Playing } from "./harness";

const [FIRST = 0, LAST = 0] = (process.env.SEEDS ?? "0-99").split("-").map(Number);
const JOBS_A_PANE = 2;
/** Users type in the top six rows, and inserted rows push that down. */
const ROWS_WATCHED = 40;
const { little, nepal } = BOARDS;
/** Small, so that a game is won in a roll or two, and a report is short. */
const TINY = {
  ...little.setup,
  board: { columns: 2, rows: 2, jumps: new Map([[1, 4]]) },
  rules: { ...little.setup.rules, dieFaces: 2 },
};
const FIGURES = figuresOf(TINY, 2);

useFakeTime();

type Below = (count: number) => number;
const oneOf = <T>(items: readonly T[], below: Below): T => items[below(items.length)]!;

const topCells = ({ cells }: Sheet) =>
  Array.from({ length: ROWS_WATCHED }, (_, row) => Object.values(cells[row] ?? {})).flat();

/** What the users have made, and what they have been told is saved. */
class Belongings {
  /** Each typed word, with the sheets that held it after the last act of a user. */
  private words = new Map<string, Set<string>>();
  private readonly copies = new Map<string, string>();
  /** By name, the throws of the last save that was confirmed. */
  readonly saves = new Map<string, number>();
  readonly losses: string[] = [];

  constructor(private readonly host: Host) {}

  noteCopy({ id }: Sheet): void {
    this.copies.set(id, "");
  }

  /** After a user's own act, which may overwrite or undo what it likes. */
  takeStock(): void {
    this.words = this.wordsNow();
    for (const id of this.copies.keys()) this.copies.set(id, this.contentsOf(id));
  }

  /** After batches. Only the UpDown sheet may hand a word on, and only to a new sheet. */
  check(): void {
    const now = this.wordsNow();
    const table = this.host.book.sheets.find(({ name }) => name === "UpDown")?.id;
    for (const [word, before] of this.words) {
      const after = now.get(word) ?? new Set();
      const isBackedUp = [...after].some((id) => !before.has(id));
      const left = [...before].filter((id) => !after.has(id) && !(id === table && isBackedUp));
      if (left.length > 0) this.losses.push(`${word} has gone from a sheet`);
    }
    for (const [id, contents] of this.copies) {
      if (this.contentsOf(id) !== contents) this.losses.push("a copy has changed");
    }
  }

  private contentsOf(id: string): string {
    const sheet = this.host.book.sheets.find((each) => each.id === id);
    const shapes = sheet?.shapes.map(({ id, left, top, visible }) => [id, left, top, visible]);
    return JSON.stringify([
      sheet?.name,
      sheet?.visibility,
      sheet && topCells(sheet),
      shapes,
      sheet?.charts.length,
    ]);
  }

  private wordsNow(): Map<string, Set<string>> {
    const words = new Map<string, Set<string>>();
    for (const sheet of this.host.book.sheets) {
      for (const { value } of topCells(sheet)) {
        if (typeof value !== "string" || !value.startsWith("mine ")) continue;
        words.set(value, (words.get(value) ?? new Set()).add(sheet.id));
      }
    }
    return words;
  }
}

interface Worker extends Playing {
  readonly book: ClassroomBook;
  readonly saveName: string;
}

async function play({ pane }: Worker): Promise<void> {
  if (pane.session.phase.value !== "ready") {
    await pane.games.start({ players: plainEntrants(1), firstSeat: 0, seed: null }, TINY);
  }
  await pane.session.roll();
}

const WORK: Record<string, (worker: Worker, below: Below, theirs: Belongings) => Promise<unknown>> =
  {
    play,
    async save(worker, _, theirs) {
      await play(worker);
      const rolls = worker.pane.session.game.value!.rolls;
      theirs.saves.delete(worker.saveName);
      if (await saveGame(worker.pane, worker.saveName, ""))
        theirs.saves.set(worker.saveName, rolls);
    },
    pick: ({ pane }, below) => pickBoard(pane, oneOf([little, nepal], below).setup),
    design({ pane }, below) {
      const board = randomBoard(little.setup.board, little.setup.rules, seededRandom(below(1000)));
      return pickBoard(pane, { ...little.setup, board });
    },
    async questions({ pane }, below) {
      await addQuestions(pane.table.sheet, drillQuestions({ kind: "bonds", limit: 2 + below(2) }));
      // As the Questions screen does, so that the typing falls there.
      await pane.table.sheet.select(undefined, "questions");
      await addQuestions(pane.table.sheet, drillQuestions({ kind: "adding", limit: 3 }));
    },
    prepare: ({ pane, book }) => prepareForPupils(pane, book),
    report: ({ book }) => book.show("report", reportPlan(TINY, FIGURES)),
    async results(worker) {
      await worker.book.showResults(TINY, FIGURES.distribution!);
      await play(worker);
    },
    async exit(worker) {
      await play(worker);
      await worker.pane.games.exit();
      await removeDrawing(worker.pane);
    },
  };

let wordsTyped = 0;

const MEDDLING: Record<string, (host: Host, below: Below, theirs: Belongings) => void> = {
  type(host, below) {
    const inSight = host.book.sheets.filter(({ visibility }) => visibility === "Visible");
    const sheet = below(2) ? host.activeSheet : oneOf(inSight, below);
    // Mostly where UpDown writes, but seldom in the table, which would leave nothing to prepare.
    const column = sheet.name === "UpDown" && below(4) > 0 ? 8 : below(6);
    const person = oneOf([host.user, host.coauthor], below);
    person.type(sheet.id, cellAddress(below(6), column), `mine ${++wordsTyped}`);
  },
  copy(host, _, theirs) {
    host.user.copySheet(host.activeSheet.id);
    theirs.noteCopy(host.activeSheet);
  },
  undo: ({ user }) => user.undo(),
  mishap(host, below) {
    const mishaps: Mishap[] = [
      { kind: "fail", atAction: below(below(2) ? 12 : 150) },
      { kind: "hang", applied: below(2) === 0 },
      { kind: "late", milliseconds: 10_001 + below(3000) },
    ];
    host.inject(oneOf(mishaps, below));
  },
};

/** Gives each kind of meddling that struck, with the work that it struck during. */
async function meddle(seed: number): Promise<string[]> {
  const random = seededRandom(seed);
  const below: Below = (count) => randomBelow(count, random);
  const preferences = { collectResults: true };
  const first = await opened({ setup: TINY, latency: 20 + below(300), log: false, preferences });
  const { host } = first;
  const second = withPane(await openPane(host, "coauthor"));
  await finished(open(second, preferences));

  const theirs = new Belongings(host);
  const underWay = new Map<Worker, string>();
  const story: string[] = [];
  const faults: unknown[] = [];

  const work = async (playing: Playing, seat: number): Promise<void> => {
    const { pane } = playing;
    const worker = { ...playing, book: new ClassroomBook(pane.queue), saveName: `Save ${seat}` };
    pane.dialogs.current.subscribe((dialog) => dialog?.answer(true as never));
    for (let step = 0; step < JOBS_A_PANE; step++) {
      // A tally is thousands of formulas, and would take most of the time.
      const jobs = Object.keys(WORK).filter((name) => name !== "results" && name !== "questions");
      const opening = seed % 25 === 0 ? "results" : seed % 5 === 2 ? "questions" : null;
      const name = opening && step === 0 ? opening : oneOf(jobs, below);
      const act = WORK[name]!;
      underWay.set(worker, name);
      story.push(name);
      await act(worker, below, theirs).catch((error) => {
        if (error instanceof TypeError || error instanceof RangeError) faults.push(error);
      });
    }
    underWay.delete(worker);
  };
  [first, second].forEach((playing, seat) => void work(playing, seat));

  const struck: string[] = [];
  while (underWay.size > 0) {
    const batches = host.traffic.count + 1 + below(6);
    await until(() => host.traffic.count >= batches || underWay.size === 0);
    const name = oneOf(["type", "type", "type", "type", "copy", "undo", "undo", "mishap"], below);
    if (name === "copy" && host.book.sheets.length > 6) continue;
    theirs.check();
    try {
      MEDDLING[name]!(host, below, theirs);
      struck.push(...[...underWay.values()].map((during) => `${name} during ${during}`));
    } catch (error) {
      // Excel would not let the user do it just now.
      if (!(error instanceof Refusal)) throw error;
    }
    theirs.takeStock();
  }
  host.mishaps.length = 0;
  await wait(60_000);

  theirs.check();
  const context = `seed ${seed}: ${story}`;
  expect([...faults, ...theirs.losses], context).toEqual([]);
  const saves = namedSaves(await finished(first.pane.store.read()));
  // Prepare deletes saves, as it says that it will.
  for (const [name, rolls] of story.includes("prepare") ? [] : theirs.saves) {
    const { record } = saves.find((save) => save.record.name === name) ?? {};
    expect(record?.game.events[0].throws.split(","), context).toHaveLength(rolls);
  }
  vi.clearAllTimers();
  return struck;
}

test(`seeds ${FIRST} to ${LAST} lose no typed cell, copied sheet or save`, async () => {
  const seen = new Set<string>();
  for (let seed = FIRST; seed <= LAST; seed++)
    (await meddle(seed)).forEach((each) => seen.add(each));
  const all = Object.keys(MEDDLING).flatMap((name) =>
    Object.keys(WORK).map((work) => `${name} during ${work}`),
  );
  // A few seeds cannot meet every pair.
  if (LAST - FIRST >= 99) expect([...seen].sort()).toEqual(all.sort());
}, 7_200_000);
