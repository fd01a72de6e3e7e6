import { delay } from "es-toolkit";
import { rollsOf } from "../src/core/game/game";
import { steppedSquares } from "../src/core/game/move";
import { plainEntrants } from "../src/core/game/players";
import type { Speed } from "../src/core/storage/preferences";
import { BOARDS } from "../src/core/table/boards";
import {
  BOARD,
  cellOfSquare,
  CLASSIC,
  gameOf,
  makePane,
  open,
  start,
  type Playing,
} from "../test/play/harness";
import { liveData, memoryInUse } from "./measure";
import { printFigure, printHeading, printTarget, rounded } from "./print";

const SEED = 2;
const ANIMATED_ROLLS = 20;
const GAMES = { warmUp: 100, measured: 1000 };

async function startAlone(latency: number, speed: Speed): Promise<Playing> {
  const playing = await makePane();
  await open(playing, { speed });
  await start(playing, { players: plainEntrants(1), seed: SEED });
  // The new sheet makes the pane read the table once more, which is no part of a turn.
  await delay(2000);
  playing.host.conditions.latency = latency;
  playing.host.traffic.reset();
  return playing;
}

interface Animated {
  readonly playing: Playing;
  readonly secondsARoll: number;
  /** The longest wait from a press until the pane's die spins. */
  readonly slowestAnswer: number;
  readonly squaresMissed: number;
}

async function animateRolls(playing: Playing): Promise<Animated> {
  const { host, pane } = playing;
  let seen = new Set<string>();
  host.watch(() => seen.add(host.cellUnder(BOARD, "UpDown piece 1")));
  let [pressed, slowestAnswer, squaresMissed] = [0, 0, 0];
  pane.animator.dice.subscribe((dice) => {
    if (dice === "spinning") slowestAnswer = Math.max(slowestAnswer, performance.now() - pressed);
  });

  const began = performance.now();
  while (gameOf(playing).rolls < ANIMATED_ROLLS && !gameOf(playing).over) {
    seen = new Set();
    pressed = performance.now();
    await pane.session.roll();
    const squares = steppedSquares(CLASSIC, rollsOf(gameOf(playing)).at(-1)!);
    squaresMissed += squares.filter((square) => !seen.has(cellOfSquare(CLASSIC, square))).length;
  }
  const secondsARoll = (performance.now() - began) / 1000 / gameOf(playing).rolls;
  return { playing, secondsARoll, slowestAnswer, squaresMissed };
}

async function benchAnimation(): Promise<void> {
  printHeading(`The same ${ANIMATED_ROLLS} rolls at normal speed, side by side`);
  const panes = await Promise.all([0, 50, 300].map((latency) => startAlone(latency, "normal")));
  const [prompt, slow, crawling] = (await Promise.all(panes.map(animateRolls))) as [
    Animated,
    Animated,
    Animated,
  ];

  const seconds = prompt.secondsARoll;
  printTarget("An average roll", `${rounded(seconds)} s`, "under 3 s", seconds < 3);
  const ratio = slow.secondsARoll / seconds;
  printTarget("With 50 ms on each batch", `${rounded(ratio)} ×`, "at most 1.15 ×", ratio <= 1.15);
  const worst = crawling.secondsARoll / seconds;
  printTarget("With 300 ms on each batch", `${rounded(worst)} ×`, "at most 1.7 ×", worst <= 1.7);
  const { squaresMissed } = crawling;
  printTarget("  squares not shown", String(squaresMissed), "none", squaresMissed === 0);
  const { mostInFlight } = crawling.playing.host.traffic;
  printTarget("  most batches in flight", String(mostInFlight), "1", mostInFlight === 1);
  const answer = crawling.slowestAnswer / 300;
  printTarget("  slowest answer to Roll, in round trips", rounded(answer), "at once", answer < 0.5);

  const pieceFrames = prompt.playing.host.traffic.log.filter(
    ({ calls }) =>
      calls.filter((call) => call === "GetItem").length === 2 && calls.includes("Left"),
  );
  const bytes = Math.max(...pieceFrames.map((batch) => batch.bytes));
  printTarget(
    "The largest frame that moves one piece",
    `${bytes} B`,
    "under 2 KB",
    bytes > 0 && bytes < 2000,
  );
}

async function benchInstant(): Promise<void> {
  printHeading("A whole game at instant speed");
  const playing = await startAlone(0, "instant");
  while (!gameOf(playing).over) await playing.pane.session.roll();
  const trips = playing.host.traffic.count / gameOf(playing).rolls;
  printTarget("Round trips a turn, its save included", rounded(trips), "1", trips === 1);
}

async function benchGrowth(): Promise<void> {
  printHeading(`${rounded(GAMES.measured)} quick games, after ${GAMES.warmUp} to warm up`);
  const playing = await makePane({ setup: BOARDS.little.setup, log: false });
  const { host, pane } = playing;
  await open(playing, { muted: true });
  const census = async (games: number): Promise<Record<string, number>> => {
    for (let game = 0; game < games; game++) {
      await start(playing);
      while (!gameOf(playing).over) await pane.session.roll();
    }
    return {
      heap: memoryInUse(),
      data: await liveData(),
      Shapes: host.sheet(BOARD).shapes.length,
      "Tracked objects": host.trackedObjects,
      "Stored keys": Object.keys(host.settings).length + host.customXml.length,
    };
  };
  const before = await census(GAMES.warmUp);
  const { heap = NaN, data = NaN, ...counts } = await census(GAMES.measured);
  const ratio = data / before.data!;
  printTarget(
    "Live data, after against before",
    `${ratio.toFixed(3)} ×`,
    "within 1%",
    ratio < 1.01,
  );
  printFigure(
    "The whole heap, with the engine's compiled code",
    `${rounded(heap / before.heap!)} ×`,
  );
  for (const [name, count] of Object.entries(counts)) {
    printTarget(name, `${before[name]} → ${count}`, "no growth", count === before[name]);
  }
}

export async function benchPlay(): Promise<void> {
  await benchInstant();
  await benchAnimation();
  await benchGrowth();
}
