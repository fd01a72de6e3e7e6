import type { Setup } from "../game/setup";
import { plural } from "../text/english";
import type { Distribution } from "../odds/distribution";
import type { PlayedGame, Summary } from "../odds/tally";
import { countInBins } from "./bins";
import { CHART_AREA, summaryBlock, tableHome, titleBlock } from "./page";
import { CHART_COLOURS, tableBlock, type SheetPlan } from "./plan";

/** Simulated games of one piece, and the exact figures that they are held against. */
export interface Trial {
  readonly setup: Setup;
  readonly seed: number;
  readonly summary: Summary;
  readonly firstGames: readonly PlayedGame[];
  readonly distribution: Distribution;
  readonly exactMean: number;
}

export function experimentPlan(trial: Trial): SheetPlan {
  const { setup, summary, firstGames } = trial;
  const { games, meanRolls, margin } = summary;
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
        `One piece plays alone. ${listed} are listed to the right.`,
      ),
      summaryBlock([
        ["Figure", "Value"],
        ["Games", games],
        ["Seed", trial.seed],
        ["Mean rolls", meanRolls],
        ["95% confidence interval, from", meanRolls - margin],
        ["95% confidence interval, to", meanRolls + margin],
        ["Exact mean", trial.exactMean],
        ["Standard deviation", summary.sd],
        ["Shortest game", summary.shortest],
        ["Longest game", summary.longest],
      ]),
      histogram,
      tableBlock("games", tableHome(4), [
        ["Game", "Rolls"],
        ...firstGames.map(({ rolls }, index) => [index + 1, rolls]),
      ]),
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
