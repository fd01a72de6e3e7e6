import type { Setup } from "../game/setup";
import { sum } from "../game/dice";
import { plural } from "../text/english";
import type { Distribution } from "../odds/distribution";
import { countInBins } from "./bins";
import type { Frequency } from "../odds/dice-playout";
import { intervalOf, type Estimate } from "./estimates";
import { CHART_AREA, summaryBlock, tableHome, titleBlock } from "./report-layout";
import { CHART_COLOURS, tableBlock, type PlanBlock, type PlanCell, type SheetPlan } from "./plan";
import { diceRemark, type RunFindings } from "./run";

/** Simulated games of one piece, and the exact figures that they are held against. */
export interface Trial extends RunFindings {
  readonly setup: Setup;
  readonly seed: number;
  readonly distribution: Distribution;
  readonly exactMean: number;
}

const NONE = "none";

export function experimentPlan(trial: Trial): SheetPlan {
  const { setup, summary, firstGames, dice } = trial;
  const { games, meanRolls } = summary;
  const [low, high] = endsOf(summary);
  const bars = countInBins(trial.distribution, summary.histogram).map((bin) => [
    bin.label,
    bin.games,
    bin.chance * games,
  ]);
  const histogram = tableBlock(
    "histogram",
    tableHome(0),
    [["Rolls", "Games played", "Exact curve"], ...bars],
    [{ width: 66 }, { width: 84, format: "#,##0" }, { width: 78, format: "#,##0.0" }],
  );
  const listed =
    firstGames.length < games ? `The first ${plural(firstGames.length, "game")}` : "The games";

  return {
    blocks: [
      titleBlock(
        "Experiment against theory",
        setup,
        `One piece plays alone. ${listed} are listed to the right. ${diceRemark(games)}`.trim(),
      ),
      summaryBlock([
        ["Figure", "Value"],
        ["Games", games],
        ["Seed", trial.seed],
        ["Mean rolls", meanRolls],
        ["95% confidence interval, from", low],
        ["95% confidence interval, to", high],
        ["Exact mean", trial.exactMean],
        ["Standard deviation", games > 1 ? summary.sd : NONE],
        ["Shortest game", summary.shortest],
        ["Longest game", summary.longest],
      ]),
      histogram,
      tableBlock("games", tableHome(4), [
        ["Game", "Rolls"],
        ...firstGames.map(({ rolls }, index) => [index + 1, rolls]),
      ]),
      settlingBlock(trial.settling),
      diceBlock("Face", 12, dice.faces),
      ...(dice.totals ? [diceBlock("Total", 16, dice.totals)] : []),
    ],
    chart: {
      title: "Games played, and the exact curve",
      xTitle: "Rolls",
      yTitle: "Games",
      block: histogram,
      series: [
        { column: 1, kind: "ColumnClustered", colour: CHART_COLOURS.seen },
        { column: 2, kind: "Line", colour: CHART_COLOURS.exact },
      ],
      area: CHART_AREA,
    },
  };
}

function endsOf(estimate: Estimate): readonly [PlanCell, PlanCell] {
  return intervalOf(estimate) ?? [NONE, NONE];
}

function settlingBlock(settling: readonly Estimate[]): PlanBlock {
  const rows = settling.map((each) => [each.games, each.meanRolls, ...endsOf(each)]);
  const rolls = { width: 78, format: "#,##0.00" };
  return tableBlock(
    "settling",
    tableHome(7),
    [["After games", "Mean so far", "95% from", "95% to"], ...rows],
    [{ width: 78, format: "#,##0" }, rolls, rolls, rolls],
  );
}

function diceBlock(name: string, column: number, frequencies: readonly Frequency[]): PlanBlock {
  const all = sum(frequencies.map(({ count }) => count));
  const rows = frequencies.map(({ value, count, chance }) => [value, count, chance * all]);
  return tableBlock(
    name,
    tableHome(column),
    [[name, "Thrown", "Expected"], ...rows],
    [{}, { width: 84, format: "#,##0" }, { width: 90, format: "#,##0.0" }],
  );
}
