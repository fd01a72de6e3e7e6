import { expect, test, vi } from "vitest";
import { throwDice } from "../../src/core/game/dice";
import { applyAction } from "../../src/core/game/actions";
import { newGame, rollsOf, type Game } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import { seededRandom, randomBelow } from "../../src/core/game/random";
import type { Question } from "../../src/core/quiz/question";
import { RULE_SETS } from "../../src/core/game/rules";
import { answerRound, decide } from "../../src/session/decide";
import type { Host } from "../../src/tools/preview/host/host";
import { Refusal } from "../../src/tools/preview/host/refusal";
import { listSaves, openSave } from "../../src/core/storage/save";
import { BOARDS } from "../../src/core/table/boards";
import { cellAddress } from "../../src/core/table/grid";
import { storedIn } from "../support/stored";
import { expectPiecesInPlace, finished, opened, until, useFakeTime, wait } from "./fake-time";
import { boardSheet, gameOf, open, ourShapes, start, withPane } from "./harness";

const GAMES = 200;
const { little, nepal, classic } = BOARDS;
const SETUPS = [
  little.setup,
  { ...little.setup, rules: BOARDS["viper-buzz"].setup.rules, offset: 0 },
  { ...little.setup, rules: { ...little.setup.rules, dice: 2, overshoot: "bounce" }, offset: 3 },
  { ...nepal.setup, rules: { ...nepal.setup.rules, overshoot: "win" } },
  classic.setup,
  { ...little.setup, rules: { ...little.setup.rules, ask: "every" } },
  {
    ...little.setup,
    rules: { ...little.setup.rules, ask: "round", againOn: [6], miss: [9], hit: true },
  },
  {
    ...little.setup,
    rules: {
      ...RULE_SETS.choice,
      overshoot: "win",
      ask: [4, 6, 12],
      againOn: "doubles",
      three: "back",
      miss: [10],
      bonus: [11],
    },
  },
] as const;

const QUESTIONS = [3, 4, 5, 6].map((n): Question => ({
  text: `${n} × 7`,
  answer: `${n * 7}`,
  wrong: [],
  square: null,
  topic: "",
}));

useFakeTime();

/** What the people do about an open throw, the same with faults and without. */
const decisionIn = ({ pending, rolls }: Game) =>
  pending?.waitsFor === "pick"
    ? ({ kind: "pick", face: pending.faces[rolls % 2]! } as const)
    : ({ kind: "answer", right: rolls % 4 > 0 } as const);

const rightIn = ({ round, players }: Game) =>
  [...players.keys()].filter((seat) => !players[seat]!.bot && (round!.number + seat) % 4 > 0);

type Below = (count: number) => number;
type Fault = (host: Host, below: Below) => void;

const onBoard =
  (act: (host: Host, sheet: string, below: Below) => void): Fault =>
  (host, below) => {
    const sheet = boardSheet(host);
    if (sheet) act(host, sheet.id, below);
  };
const onShape = (act: (host: Host, sheet: string, shape: string, below: Below) => void): Fault =>
  onBoard((host, sheet, below) => {
    const shapes = ourShapes(host).filter(({ name }) => /piece|board/.test(name));
    if (shapes.length > 0) act(host, sheet, shapes[below(shapes.length)]!.id, below);
  });
const onTable =
  (act: (host: Host, sheet: string) => void): Fault =>
  (host) => {
    if (host.sheetNames.includes("UpDown")) act(host, "UpDown");
  };
const row = (below: Below) =>
  Array(2)
    .fill(1 + below(8))
    .join(":");

/** The ids of the user's copies of our shapes. */
const copies: string[] = [];

const FAULTS: Record<string, Fault> = {
  fail: (host, below) => host.inject({ kind: "fail", atAction: below(below(2) ? 12 : 150) }),
  hang: (host, below) => host.inject({ kind: "hang", applied: below(2) === 0 }),
  late: (host, below) => host.inject({ kind: "late", milliseconds: 10_001 + below(3000) }),
  editing: ({ conditions }) => void (conditions.editing = true),
  readOnly: ({ conditions }) => void (conditions.readOnly = true),
  full: ({ conditions }) => void (conditions.storageFull = true),
  protectSheet: onBoard(({ user }, sheet) => user.protectSheet(sheet)),
  protectWorkbook: ({ user }) => user.protectWorkbook(),
  drag: onShape(({ user }, sheet, shape, below) =>
    user.moveShape(sheet, shape, { left: below(400), top: below(300) }),
  ),
  resize: onShape(({ user }, sheet, shape, below) =>
    user.moveShape(sheet, shape, { width: 5 + below(400) }),
  ),
  copy: onShape(({ user }, sheet, shape) => copies.push(user.copyShape(sheet, shape).id)),
  remove: onShape(({ user }, sheet, shape) => user.deleteShape(sheet, shape)),
  insertRow: onBoard(({ user }, sheet, below) => user.insertLines(sheet, row(below))),
  resizeRow: onBoard(({ user }, sheet, below) => user.resizeLines(sheet, row(below), below(90))),
  renameBoard: onBoard(({ user }, sheet, below) => user.renameSheet(sheet, `Game ${below(1e6)}`)),
  deleteBoard: onBoard(({ user }, sheet) => user.deleteSheet(sheet)),
  renameTable: onTable(({ user }, sheet) => user.renameSheet(sheet, "Table")),
  deleteTable: onTable(({ user }, sheet) => user.deleteSheet(sheet)),
  switchSheet: (host, below) => host.user.switchTo(host.sheetNames[below(host.sheetNames.length)]!),
  undo: ({ user }) => user.undo(),
  type: onBoard(({ user }, sheet, below) =>
    user.type(sheet, cellAddress(below(12), below(14)), "Mine"),
  ),
  addNamesake: onBoard(({ user }, sheet, below) =>
    user.addShape(sheet, {
      name: "UpDown piece 1",
      altTextTitle: "Mine",
      left: below(400),
      placement: "Absolute",
    }),
  ),
};

function calm(host: Host): void {
  Object.assign(host.conditions, { editing: false, readOnly: false, storageFull: false });
  if (host.book.isProtected) host.user.protectWorkbook(false);
  for (const { id, isProtected } of host.book.sheets)
    if (isProtected) host.user.protectSheet(id, false);
}

/** Every cell and shape that is not ours. */
function belongings(host: Host): string[] {
  return host.book.sheets.flatMap(({ id, shapes }) => [
    ...host
      .values(id)
      .flatMap((cells, row) =>
        cells.flatMap((value, column) =>
          value === "" || value === "► Roll" ? [] : `${id} ${cellAddress(row, column)} ${value}`,
        ),
      ),
    ...shapes
      .filter(({ altTextTitle }) => altTextTitle === "Mine")
      .map((shape) => JSON.stringify(shape)),
  ]);
}

/** Plays one game to its end. Gives the faults that struck, and the errors that Excel answered. */
async function playRoughly(seed: number): Promise<string[]> {
  const random = seededRandom(seed + 1_000_000);
  const below: Below = (count) => randomBelow(count, random);
  const setup = SETUPS[seed % SETUPS.length]!;
  const count = 1 + below(3);
  const players = plainEntrants(count, below(count + 1));
  const preferences = { speed: seed % 10 === 0 ? "fast" : "instant", rollWay: "button" } as const;
  const sheets = {
    Notes: [["Mine", 1]],
    Questions: QUESTIONS.map(({ text, answer }) => [text, answer]),
    ...(below(4) === 0 && { "UpDown board": [["Mine too"]] }),
  };
  const scaling = [1, 1.25, 1.5][below(3)];

  let playing = await opened({ setup, sheets, scaling, preferences, latency: 20 + below(100) });
  const { host } = playing;
  const struck: string[] = [];
  let theirs = belongings(host);
  void start(playing, { players, seed });
  await until(() => playing.pane.session.game.value);

  while (!gameOf(playing).over) {
    expect(belongings(host), `game ${seed}, after ${struck}`).toEqual(theirs);
    if (below(4) === 0) calm(host);
    if (below(5) === 0 && host.mishaps.length === 0) {
      const [name, fault] = Object.entries(FAULTS)[below(Object.keys(FAULTS).length)]!;
      try {
        fault(host, below);
        struck.push(name);
      } catch (error) {
        // Excel would not let the user do it just now.
        if (!(error instanceof Refusal)) throw error;
      }
      theirs = belongings(host);
    }
    if (below(150) === 0) {
      calm(host);
      await wait(60_000);
      await finished(playing.pane.session.close());
      playing = withPane(await playing.reopen());
      await finished(open(playing, preferences).then(() => playing.pane.games.resume()));
      struck.push("reopen");
      theirs = belongings(host);
    }
    const { session } = playing.pane;
    const decision = decisionIn(gameOf(playing));
    void (decision.kind === "pick"
      ? session.press({ on: "pick", face: decision.face })
      : session.press({ on: "judge", right: decision.right }));
    if (gameOf(playing).round) {
      session.ticked.value = rightIn(gameOf(playing));
      void session.endAnswers();
    }
    void session.roll();
    await wait(playing.pane.queue.waiting.value || host.traffic.inFlight === 0 ? 1000 : below(250));
  }
  calm(host);
  await wait(60_000);

  let expected = newGame(setup, players);
  for (const dice = seededRandom(seed); !expected.over;) {
    if (expected.round && !expected.round.toGo) {
      expected = answerRound({ seed, game: expected }, rightIn(expected), random)!;
      continue;
    }
    const action = expected.pending
      ? decisionIn(expected)
      : ({ kind: "throw", faces: throwDice(setup.rules, dice) } as const);
    const game = applyAction(expected, action)!;
    expected = decide({ id: "", seed, game }, { questions: QUESTIONS, easyBots: false, random });
  }
  const context = `game ${seed}, after ${struck}`;
  const entries = new Map(Object.entries(storedIn(host)));
  const stored = await openSave(listSaves(entries, "UpDown.game.")[0]!);
  expect(rollsOf(gameOf(playing)), context).toEqual(rollsOf(expected));
  expect(rollsOf(stored.game), context).toEqual(rollsOf(expected));
  expect(playing.pane.session.phase.value, context).toBe("over");
  expectPiecesInPlace(playing, context);
  const names = ourShapes(host).map(({ name }) => name);
  expect(names, context).toEqual([...new Set(names)]);
  expect(names, context).toEqual(expect.arrayContaining(["UpDown board", "UpDown banner"]));
  const strays = boardSheet(host)!.shapes.filter(
    ({ id, altTextTitle }) => altTextTitle === "" && !copies.includes(id),
  );
  expect(strays, context).toEqual([]);
  expect(belongings(host), context).toEqual(theirs);
  vi.clearAllTimers();
  if (rollsOf(stored.game).some(({ question }) => question)) struck.push("question");
  if (stored.game.round) struck.push("round");
  return [...struck, ...host.traffic.log.flatMap(({ error }) => error ?? [])];
}

test(`${GAMES} games with random faults match their fault-free replays`, async () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < GAMES; seed++)
    (await playRoughly(seed)).forEach((each) => seen.add(each));
  const errors = [
    "AccessDenied",
    "ItemNotFound",
    "InvalidOperationInCellEditMode",
    "GeneralException",
  ];
  expect([...seen]).toEqual(
    expect.arrayContaining([...Object.keys(FAULTS), "reopen", "question", "round", ...errors]),
  );
  expect(seen).not.toContain("ApiNotFound");
}, 600_000);
