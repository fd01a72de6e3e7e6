import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { squareCentre, squareAt } from "../../src/core/game/squares";
import { centreOf } from "../../src/core/scene/layout";
import { AUTOSAVE_PREFIX } from "../../src/core/storage/save";
import { joinPane } from "../../src/hosts/excel/dialog";
import "../../src/hosts/big-screen/pane/launch";
import { bigScreenProbe } from "../../src/hosts/excel/check/big-screen-probe";
import { Receiver } from "../../src/hosts/big-screen/window/receiver";
import { loadDialog } from "../support/office";
import {
  expectPiecesInPlace,
  finished,
  resumed,
  started,
  until,
  useFakeTime,
  wait,
} from "./fake-time";
import { BOARD, CLASSIC, gameOf, type Playing } from "./harness";

useFakeTime();
beforeEach(() => {
  vi.stubGlobal("location", new URL("http://localhost/taskpane.html"));
  vi.stubGlobal("requestAnimationFrame", (draw: (now: number) => void) =>
    setTimeout(() => draw(performance.now()), 16),
  );
  vi.stubGlobal("cancelAnimationFrame", clearTimeout);
});
afterEach(() => void vi.unstubAllGlobals());

const NORMAL = { preferences: { speed: "normal" } } as const;
const dialogOf = ({ host }: Playing) => host.dialogs.all.value[0]!;
const isReady = ({ pane }: Playing) => pane.session.phase.value === "ready";

/** The dialog's page without its views, on an office.js of its own. */
async function loadPage({ host }: Playing): Promise<Receiver> {
  vi.stubGlobal("Office", (await loadDialog(host)).Office);
  const receiver = new Receiver((message) => post!(message));
  const post = await finished(joinPane((message) => receiver.hear(message)));
  receiver.greet();
  await wait(500);
  return receiver;
}

async function openScreen(playing: Playing): Promise<Receiver> {
  await finished(playing.pane.bigScreen.open());
  const receiver = await loadPage(playing);
  playing.host.traffic.reset();
  return receiver;
}

function squareShown({ scene }: Receiver, seat: number): number {
  const { box } = scene.value!.sprites.find(({ name }) => name === `UpDown piece ${seat + 1}`)!;
  return squareAt(centreOf(box!), CLASSIC.board) ?? 0;
}

test("it shows every square while Excel is stuck, and the sheet gets only the move's end", async () => {
  const playing = await started(NORMAL);
  const { host, pane } = playing;
  const screen = await openScreen(playing);
  expect(dialogOf(playing)).toMatchObject({
    url: "http://localhost/big-screen.html",
    height: 99.5,
  });
  const [onScreen, onSheet] = [new Set<number>(), new Set<string>()];
  screen.scene.subscribe(() => onScreen.add(squareShown(screen, 0)));
  host.watch(() => onSheet.add(host.cellUnder(BOARD, "UpDown piece 1")));
  host.conditions.latency = 5000;

  const began = performance.now();
  const rolling = pane.session.enter([6]);
  await wait(50);
  const [save, ...others] = host.traffic.log;
  expect([JSON.stringify(save!.request).includes(AUTOSAVE_PREFIX), others]).toEqual([true, []]);
  await finished(rolling);
  expect(performance.now() - began).toBeLessThan(2500);
  await wait(50);
  expect([...onScreen]).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expect(playing.sounds.filter((cue) => cue === "step")).toHaveLength(6);
  await wait(30_000);
  expect(onSheet.size).toBe(2);
  expectPiecesInPlace(playing);
});

test("a piece moves at every frame of the screen, not only at the pane's", async () => {
  const playing = await started(NORMAL);
  const screen = await openScreen(playing);
  await finished(playing.pane.session.enter([2]));
  await finished(playing.pane.session.enter([5]));
  const places = new Set<number>();
  screen.scene.subscribe((scene) => {
    const { x } = centreOf(scene!.sprites.find(({ name }) => name === "UpDown piece 1")!.box!);
    if (x > squareCentre(2, CLASSIC.board).x) places.add(x);
  });
  await finished(playing.pane.session.enter([1]));
  expect(places.size).toBeGreaterThanOrEqual(13);
});

test.each([
  ["instant", -40],
  ["instant", 0],
  ["instant", 100],
  ["normal", -40],
  ["normal", 100],
] as const)("at %s speed, presses on both screens %i ms apart roll once", async (speed, gap) => {
  const playing = await started({ preferences: { speed } });
  const screen = await openScreen(playing);
  playing.host.dialogs.delay = 15;
  const presses = [() => screen.press({ on: "roll" }), () => void playing.pane.session.roll()];
  if (gap < 0) presses.reverse();
  presses[0]!();
  await wait(Math.abs(gap));
  presses[1]!();
  await wait(10_000);
  expect(gameOf(playing).rolls).toBe(1);
});

test("a press that arrives after the next turn has begun is dropped", async () => {
  const playing = await started();
  const screen = await openScreen(playing);
  playing.host.dialogs.delay = 1000;
  screen.press({ on: "roll" });
  await finished(playing.pane.session.roll());
  await wait(5000);
  expect(gameOf(playing).rolls).toBe(1);
  screen.press({ on: "roll" });
  await wait(5000);
  expect(gameOf(playing).rolls).toBe(2);
});

test("reloaded or closed in mid-move, it loses nothing", async () => {
  const playing = await started(NORMAL);
  const { host, pane } = playing;
  await openScreen(playing);
  void pane.session.enter([6]);
  await wait(600);
  const reloaded = await loadPage(playing);
  await until(() => isReady(playing));
  await wait(50);
  expect(squareShown(reloaded, 0)).toBe(6);
  expect(reloaded.scene.value!.sprites[0]!.look).toHaveProperty("svg");
  expect(reloaded.panel.value!.prompt).toEqual({ kind: "roll" });

  void pane.session.enter([5]);
  await wait(600);
  host.dialogs.dismiss(dialogOf(playing));
  await until(() => isReady(playing));
  expect([pane.bigScreen.state.value, pane.notice.text.value]).toEqual(["closed", null]);
  expectPiecesInPlace(playing);
  expect(squareShown(await openScreen(playing), 1)).toBe(5);
  expect(gameOf(await resumed(playing)).positions).toEqual([6, 5]);
});

test("it keeps time when the covered pane's timers fire only once a second", async () => {
  const playing = await started(NORMAL);
  await openScreen(playing);
  const prompt = setTimeout;
  // Messages take no time here, and a frame 16 ms.
  vi.stubGlobal("setTimeout", (act: () => void, delay = 0) =>
    prompt(act, delay > 16 ? 1000 : delay),
  );
  const began = performance.now();
  await finished(playing.pane.session.enter([6]));
  expect(performance.now() - began).toBeLessThan(2000);
});

test.each([
  [12004, "HTTPS"],
  [12007, "already has a window"],
  [12009, "choose Allow"],
  [12011, "Allow pop-ups"],
  [12010, "error 12010"],
])("refused with %i, it says why, and play goes on", async (code, words) => {
  const playing = await started();
  playing.host.dialogs.refusal = code;
  await finished(playing.pane.bigScreen.open());
  expect(playing.pane.notice.text.value).toContain(words);
  await finished(playing.pane.session.roll());
  expectPiecesInPlace(playing);
  playing.host.dialogs.refusal = null;
  expect((await openScreen(playing)).panel.value).not.toBeNull();
});

test("a page that does not load is closed, and two presses open one window", async () => {
  const playing = await started();
  const { host, pane } = playing;
  await finished(Promise.all([pane.bigScreen.open(), pane.bigScreen.open()]));
  expect([host.dialogs.all.value.length, pane.notice.text.value]).toEqual([1, null]);
  host.dialogs.raise(dialogOf(playing), 12002);
  await wait(100);
  expect(pane.notice.text.value).toContain("did not load");
  expect(host.dialogs.all.value).toEqual([]);
});

test("without DialogApi 1.2 the sheet's board grows instead", async () => {
  const playing = await started({ dialogApi: "1.1" });
  const height = () =>
    playing.host.sheet(BOARD).shapes.find(({ name }) => name === "UpDown board")!.height;
  const before = height();
  await finished(playing.pane.bigScreen.open());
  await wait(1000);
  expect(playing.host.dialogs.all.value).toEqual([]);
  expect(height()).toBeGreaterThan(before);
  expectPiecesInPlace(playing);
  expect(await bigScreenProbe(playing.library).run()).toMatchObject({ verdict: "skipped" });
});

test("neither side acts on a message that it does not know", async () => {
  const playing = await started();
  const screen = await openScreen(playing);
  const { moment } = screen.panel.value!;
  const press = (press: object) => JSON.stringify({ kind: "press", moment, press });
  const strays = ["", "{", "null", '{"kind":"scene","scene":7}', press({ on: "win" })];
  for (const message of [...strays, press({ on: "faces", faces: [6] }), press({ on: "rematch" })]) {
    playing.host.dialogs.messageParent(dialogOf(playing), message);
    screen.hear(message);
  }
  dialogOf(playing).toOpener(0, press({ on: "roll" }), "https://elsewhere.example");
  await wait(1000);
  expect([gameOf(playing).rolls, playing.pane.notice.text.value]).toEqual([0, null]);
  expect(screen.scene.value).not.toBeNull();

  const children = [
    { tag: "script", attributes: {}, children: ["1"] },
    { tag: "img", attributes: { src: "picture.png", onerror: "1", alt: "" }, children: [] },
  ];
  const chart = { title: "", markup: { tag: "div", attributes: {}, children } };
  screen.hear(JSON.stringify({ kind: "chart", chart }));
  expect(screen.chart.value!.markup).toMatchObject({ children: ["", { tag: "img" }] });
  expect(JSON.stringify(screen.chart.value)).not.toMatch(/src|onerror/);
});

test("it waits while the pane is elsewhere, and says so when the pane is gone", async () => {
  const playing = await started();
  const screen = await openScreen(playing);
  playing.pane.navigation.go("menu");
  await wait(50);
  screen.press({ on: "roll" });
  await wait(500);
  expect([screen.panel.value!.isAway, gameOf(playing).rolls]).toEqual([true, 0]);
  screen.press({ on: "game" });
  await wait(50);
  expect(screen.panel.value).toMatchObject({ isAway: false, prompt: { kind: "roll" } });
  playing.close();
  screen.press({ on: "roll" });
  await wait(4000);
  expect(screen.isCutOff.value).toBe(true);
});

test("a chart may hold a board's picture, and no address", async () => {
  const screen = await openScreen(await started());
  const image = (href) => ({ tag: "image", attributes: { href }, children: [] });
  const board = image("data:image/svg+xml,board");
  const markup = { tag: "svg", attributes: {}, children: [board, image("board.svg")] };
  screen.hear(JSON.stringify({ kind: "chart", chart: { title: "Map", markup } }));
  expect(screen.chart.value!.markup).toEqual({
    ...markup,
    children: [board, { ...board, attributes: {} }],
  });
});
