import type { Command } from "commander";
import { sum } from "../../core/game/dice";
import type { BoardAndRules } from "../../core/game/setup";
import { plural } from "../../core/text/english";
import {
  MAX_GAMES,
  Simulation,
  SimulationError,
  type SimulationPlan,
} from "../../core/odds/simulation";
import type { Summary } from "../../core/odds/tally";
import { report } from "../../core/odds/progress";
import { assumptionWords, decimalsFor, figure, percent } from "../../core/odds/words";
import { boardCommand, boardOf, loadSetup } from "./board";
import { seatTable, tabulate, showingProgress, BadInput, type Terminal } from "./terminal";
import { jsonOption, playersOption, randomFor, seedOption, wholeNumber } from "./options";

interface SimulateFlags {
  readonly games: number;
  readonly players: number;
  readonly seed?: number;
  readonly json?: boolean;
}

type TimedSummary = Summary & { readonly seed: number; readonly gamesPerSecond: number };

const ROLLS_BETWEEN_REPORTS = 20_000_000;
const MOST_BARS = 16;
const LONGEST_BAR = 40;
/** Games longer than this share of the others are gathered in one last bar. */
const CHARTED_SHARE = 0.99;

export function addSimulate(program: Command, terminal: Terminal): void {
  const command = boardCommand(program, "simulate", "play many games and count how they went")
    .requiredOption("--games <n>", "how many, up to 100 million", wholeNumber(1, MAX_GAMES))
    .addOption(playersOption(1))
    .addOption(seedOption())
    .addOption(jsonOption());
  command.action(async (_, { games, players, seed, json }: SimulateFlags) => {
    const setup = await loadSetup(command, terminal, "refuse traps");
    const plan = { games, players, seed: seed ?? randomFor(undefined)() };
    const result = showingProgress(terminal, () => simulate(setup, plan));
    const lines = json ? [JSON.stringify(result)] : describe(result, boardOf(command), setup);
    lines.forEach(terminal.out);
  });
}

function simulate(setup: BoardAndRules, experiment: SimulationPlan): TimedSummary {
  try {
    const simulation = new Simulation(setup, experiment);
    const began = performance.now();
    while (!simulation.done) {
      simulation.run(ROLLS_BETWEEN_REPORTS);
      report("Playing the games", simulation.progress);
    }
    const gamesPerSecond = Math.round((1000 * experiment.games) / (performance.now() - began));
    return { ...simulation.summary(), seed: experiment.seed, gamesPerSecond };
  } catch (error) {
    throw error instanceof SimulationError ? new BadInput(error.message) : error;
  }
}

function describe(result: TimedSummary, board: string, { rules }: BoardAndRules): string[] {
  const assumed = assumptionWords(rules);
  const { games, meanRolls, margin, winShareBySeat: shares } = result;
  const places = decimalsFor(margin);
  const interval = games > 1 ? [`± ${figure(margin, places)} (95% confidence)`] : [];
  const [mean, ...others] = tabulate([
    ["Mean", figure(meanRolls, places)],
    ...(games > 1 ? [["Standard deviation", figure(result.sd, 2)]] : []),
    ["Shortest", figure(result.shortest, 0)],
    ["Longest", figure(result.longest, 0)],
  ]);
  return [
    `${board}: ${plural(games, "game")}, ${plural(shares.length, "player")}, seed ${result.seed}`,
    ...(assumed ? [assumed] : []),
    "",
    `Rolls in a game${shares.length > 1 ? ", by all its players" : ""}:`,
    [mean, ...interval].join(" "),
    ...others,
    "",
    ...chart(result),
    ...(shares.length > 1 ? ["", "Games won:", ...seatTable(shares)] : []),
    "",
    `${plural(result.gamesPerSecond, "game")} a second.`,
  ];
}

function chart({ games, shortest, histogram: { binWidth, counts } }: Summary): string[] {
  const first = Math.floor((shortest - 1) / binWidth);
  let within = 0;
  const end = counts.findIndex((count) => (within += count) >= CHARTED_SHARE * games) + 1;
  const binsInBar = Math.ceil((end - first) / MOST_BARS);

  const bars: { label: string; count: number }[] = [];
  for (let bin = first; bin < counts.length; bin += binsInBar) {
    const [low, high] = [bin * binWidth + 1, (bin + binsInBar) * binWidth];
    if (bin >= end) {
      bars.push({ label: `${low} or more`, count: sum(counts.slice(bin)) });
      break;
    }
    const label = low === high ? `${low}` : `${low} to ${high}`;
    bars.push({ label, count: sum(counts.slice(bin, bin + binsInBar)) });
  }
  const tallest = Math.max(...bars.map(({ count }) => count));
  const labels = tabulate(bars.map(({ label, count }) => [label, percent(count / games, 2)]));
  return bars.map(({ count }, n) =>
    `${labels[n]}  ${"█".repeat(Math.round((LONGEST_BAR * count) / tallest))}`.trimEnd(),
  );
}
