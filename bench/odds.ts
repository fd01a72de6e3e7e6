import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { GrowingRun } from "../src/core/sheets/run";
import { lastSquare, type Jump } from "../src/core/game/board";
import { RULE_SETS } from "../src/core/game/rules";
import type { BoardAndRules } from "../src/core/game/setup";
import { analyze } from "../src/core/odds/analyze";
import { Simulation } from "../src/core/odds/simulation";
import { jumpWorths } from "../src/core/odds/worth";
import { BOARDS } from "../src/core/table/boards";
import { compileBaseline } from "./baseline";
import { cpuTime, memoryInUse, warmMedians } from "./measure";
import { printFigure, printHeading, printTarget, rounded } from "./print";

const CLASSIC: BoardAndRules = BOARDS.classic.setup;
const CLI = join(__dirname, "..", "dist", "cli.js");
const GAMES = 3_000_000;
const YARDSTICK_GAMES = 50_000;
/** Compiled code comes and goes from the heap. Keeping one bit a game would add five times this. */
const NOISE_KB = 500;

export function benchOdds(): void {
  benchSpeed();
  benchExperiments();
  benchMemory();
}

function benchExperiments(): void {
  printHeading("The pane's experiment ÷ simulate, for the same games");
  for (const [name, games] of [
    ["classic", GAMES],
    ["choice", GAMES / 5],
    ["family", GAMES / 10],
  ] as const) {
    const setup = { ...CLASSIC, rules: RULE_SETS[name] };
    const { plain, counted } = warmMedians({
      plain: () => cpuTime(() => simulated(setup, 1, games)),
      counted: () =>
        cpuTime(() => {
          const run = new GrowingRun(setup, 1);
          // With the findings of each frame that the pane shows.
          for (let frame = 1; frame <= 30; frame++) {
            run.playTo((games * frame) / 30);
            run.findings();
          }
        }),
    });
    printTarget(
      `Under ${name} rules`,
      times(counted / plain),
      "at most 1.5",
      counted <= 1.5 * plain,
    );
  }
}

function benchSpeed(): void {
  const baseline = compileBaseline();
  const large = repeatedClassic(32);
  const viperBuzz = { ...CLASSIC, rules: RULE_SETS["viper-buzz"] };
  const figures = warmMedians({
    baseline: () => baseline?.(GAMES) ?? NaN,
    solo: () => gamesPerSecond(CLASSIC, 1, GAMES),
    general: () => generalGamesPerSecond(GAMES / 3),
    built: () => (existsSync(CLI) ? builtGamesPerSecond() : NaN),
    four: () => gamesPerSecond(viperBuzz, 4, GAMES / 30),
    classic: () => timeEach(200, () => analyze(CLASSIC, 2)),
    choice: () => timeEach(20, () => analyze({ ...CLASSIC, rules: RULE_SETS.choice }, 2)),
    family: () => timeEach(20, () => analyze({ ...CLASSIC, rules: RULE_SETS.family }, 2)),
    large: () => timeEach(10, () => analyze(large, 2)),
    withHits: () => timeEach(1, () => analyze(viperBuzz, 2)),
    worths: () => timeEach(50, () => jumpWorths(CLASSIC)),
  });
  const yardstick = (1000 * YARDSTICK_GAMES) / figures.baseline;

  printHeading("Baseline: baseline.c, one piece on the classic board");
  if (baseline) {
    printFigure("Games a second", rounded(figures.baseline));
    printFigure("50,000 games", `${rounded(yardstick)} ms`);
  } else {
    console.log(
      "  No C compiler (cc, gcc or clang) could build it, so its targets are not checked.",
    );
  }

  printHeading("Exact figures, for two players");
  printFigure("Classic board", `${rounded(figures.classic)} ms`);
  const share = figures.classic / yardstick;
  if (baseline) printTarget("  ÷ the baseline's 50,000 games", times(share), "under 1", share < 1);
  printFigure("32 × 32, the classic jumps in every hundred", `${rounded(figures.large)} ms`);
  const growth = figures.large / figures.classic;
  printTarget("  ÷ the classic board", times(growth), "under 50", growth < 50);
  for (const name of ["choice", "family"] as const) {
    printFigure(`Classic board under ${name} rules`, `${rounded(figures[name])} ms`);
    const cost = figures[name] / figures.classic;
    printTarget("  ÷ the classic rules", times(cost), "at most 20", cost <= 20);
  }
  printFigure("Classic board under viper-buzz rules, with hits", `${rounded(figures.withHits)} ms`);
  printFigure("The worth of every jump on the classic board", `${rounded(figures.worths)} ms`);
  const slowest = cpuTime(() => analyze(twoLongWaits(), 2)) / 1000;
  printFigure("40 × 40, two dice of 20, two long waits (one run)", `${rounded(slowest)} s`);
  const largest = cpuTime(() => analyze(mostStates(), 2)) / 1000;
  printFigure("40 × 40, two dice of 20, either and back (one run)", `${rounded(largest)} s`);

  printHeading("Simulation on one thread, in games a second");
  const printSpeed = (label: string, speed: number): void => {
    printFigure(label, rounded(speed));
    const ratio = speed / figures.baseline;
    if (baseline) printTarget("  ÷ the baseline", times(ratio), "at least 1", ratio >= 1);
  };
  printSpeed("One piece, classic board", figures.solo);
  if (existsSync(CLI)) printSpeed("The same in dist/cli.js, less its start-up", figures.built);
  else printFigure("The same in dist/cli.js", "not built: run npm run build");
  printFigure("The same by the general simulator", rounded(figures.general));
  if (baseline) printFigure("  ÷ the baseline", times(figures.general / figures.baseline));
  printFigure("Four players under viper-buzz rules", rounded(figures.four));
}

function benchMemory(): void {
  printHeading("Memory that a simulation holds");
  const [few, many] = [kilobytesHeld(20_000), kilobytesHeld(20_000_000)];
  printFigure("After 20,000 games", `${rounded(few)} KB`);
  printTarget("After 20,000,000 games", `${rounded(many)} KB`, "no growth", many < few + NOISE_KB);
  if (existsSync(CLI)) {
    const peak = (games: number): string => `${rounded(builtUsage(games).peakMegabytes)} MB`;
    printFigure(
      "Peak of dist/cli.js, at 1 and at 30 million games",
      `${peak(1e6)} and ${peak(3e7)}`,
    );
  }
}

function repeatedClassic(side: number): BoardAndRules {
  const size = { columns: side, rows: side };
  const hundreds = Array.from({ length: Math.ceil(lastSquare(size) / 100) }, (_, n) => 100 * n);
  const jumps = hundreds
    .flatMap((base) => [...CLASSIC.board.jumps].map(([from, to]): Jump => [base + from, base + to]))
    .filter((jump) => Math.max(...jump) <= lastSquare(size));
  return { ...CLASSIC, board: { ...size, jumps: new Map(jumps) } };
}

/** Among the slowest known: a rare face to enter and a rare one to finish, so it never settles. */
function twoLongWaits(): BoardAndRules {
  const weights = [0.1, 2e-4, ...new Array<number>(18).fill(1)];
  return {
    board: { columns: 40, rows: 40, jumps: new Map([[1599, 1598]]) },
    rules: { ...CLASSIC.rules, dice: 2, dieFaces: 20, weights, enterOn: [2], againOn: [20] },
  };
}

/** A run remembers where it began, so there are some sixty states to a square. */
function mostStates(): BoardAndRules {
  const { board } = repeatedClassic(40);
  return { board, rules: { ...RULE_SETS.choice, dieFaces: 20, againOn: [20], three: "back" } };
}

function timeEach(repeats: number, job: () => unknown): number {
  const total = cpuTime(() => {
    for (let repeat = 0; repeat < repeats; repeat++) job();
  });
  return total / repeats;
}

function simulated(setup: BoardAndRules, players: number, games: number): Simulation {
  const simulation = new Simulation(setup, { games, players, seed: 1 });
  simulation.run();
  return simulation;
}

function gamesPerSecond(setup: BoardAndRules, players: number, games: number): number {
  return (1000 * games) / cpuTime(() => simulated(setup, players, games));
}

/** Equal weights make the same game, but one that the fast path passes over. */
function generalGamesPerSecond(games: number): number {
  const weights = new Array<number>(CLASSIC.rules.dieFaces).fill(1);
  return gamesPerSecond({ ...CLASSIC, rules: { ...CLASSIC.rules, weights } }, 1, games);
}

/** What a fresh process uses to play this many games in dist/cli.js. */
function builtUsage(games: number): { seconds: number; peakMegabytes: number } {
  const hook = "process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))";
  const args = ["--import", `data:text/javascript,${hook}`, CLI, "simulate", `--games=${games}`];
  const { stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr) as NodeJS.ResourceUsage;
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: maxRSS / 1024 };
}

function builtGamesPerSecond(): number {
  const games = 3 * GAMES;
  return games / (builtUsage(games).seconds - builtUsage(1).seconds);
}

function kilobytesHeld(games: number): number {
  const before = memoryInUse();
  const simulation = simulated(CLASSIC, 1, games);
  const held = memoryInUse() - before;
  // Used once more, so that it cannot be collected before it is weighed.
  simulation.summary();
  return held / 1024;
}

function times(ratio: number): string {
  return `${rounded(ratio)} ×`;
}
