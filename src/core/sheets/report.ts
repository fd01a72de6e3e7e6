import { lastSquare, OFF_BOARD } from "../game/board";
import type { Move } from "../game/move";
import { turnsVary } from "../game/rules";
import type { Setup } from "../game/setup";
import { tellThrow } from "../game/telling";
import { chanceBetween, type Distribution } from "../odds/distribution";
import type { RollsLeft } from "../odds/from-here";
import type { GameLength } from "../odds/race";
import { wholeGameFacts } from "../odds/words";
import type { JumpWorth } from "../odds/worth";
import { inEnglish } from "../text/say";
import { binsOf } from "./bins";
import type { Figures } from "./figures";
import { CHART_AREA, summaryBlock, tableHome, titleBlock, type SummaryRow } from "./report-layout";
import { CHART_COLOURS, tableBlock, type PlanBlock, type PlanCell, type SheetPlan } from "./plan";
import { effectWords, jumpWord, NO_WORTHS, playedWords, warningWords } from "./words";

const MOST_LENGTHS = 200;
const CHANCE = "0.00%";
const MEAN = "0.0000";

/** The exact figures of a board, with a chart of how long its games last. */
export function reportPlan(setup: Setup, figures: Figures): SheetPlan {
  const { analysis, distribution, worths, shortest, visits, fromHere } = figures;
  const lengths = distribution && lengthsBlock(distribution);
  const leftOut = distribution && !worths ? ` ${NO_WORTHS}` : "";
  const blocks = [
    titleBlock(
      "The exact odds",
      setup,
      warningWords(analysis) ??
        `Lengths are for one piece alone. More tables lie to the right.${leftOut}`,
    ),
    summaryBlock(summary(setup, figures)),
    lengths,
    worths?.length ? worthsBlock(setup, worths) : null,
    shortest && shortestBlock(setup, shortest),
    visits && visitsBlock(setup, visits),
    visits && fromHereBlock(fromHere),
  ].filter((block) => block !== null);
  if (!lengths) return { blocks };

  return {
    blocks,
    chart: {
      title: "How long a game lasts",
      xTitle: "Rolls",
      yTitle: "Share of games",
      yFormat: "0.0%",
      block: lengths,
      series: [{ column: 1, kind: "ColumnClustered", colour: CHART_COLOURS.seen }],
      area: CHART_AREA,
    },
  };
}

function summary({ rules }: Setup, { analysis, wholeGame, players }: Figures): SummaryRow[] {
  const { rolls, turns, questions, winChanceBySeat, estimated } = analysis;
  const seats = winChanceBySeat ?? [];
  const rows: [string, number | null | undefined, string?][] = [
    ["Chance of finishing", analysis.finishChance, CHANCE],
    ["Mean rolls", rolls?.mean, MEAN],
    ["Standard deviation", rolls?.sd, MEAN],
    ["Median rolls", rolls?.median],
    ["Most likely rolls (mode)", rolls?.mode],
    ["Fewest rolls", rolls?.min],
    ["Mean turns", turnsVary(rules) ? turns?.mean : null, MEAN],
    ["Mean questions", questions?.mean, MEAN],
    ...seats.map((chance, seat): [string, number, string] => [
      `Chance that player ${seat + 1} of ${seats.length} wins${estimated ? " (±1%)" : ""}`,
      estimated ? Number(chance.toFixed(2)) : chance,
      estimated ? "0%" : CHANCE,
    ]),
    ...(wholeGame ? wholeGameRows(wholeGame, players) : []),
  ];
  return [
    ["Figure", "Value"],
    ...rows.flatMap(([label, value, format]): SummaryRow[] =>
      typeof value === "number" ? [[label, writable(value), format]] : [],
    ),
  ];
}

function wholeGameRows(game: GameLength, players: number): [string, number, string?][] {
  return wholeGameFacts(game).map(({ label, value, decimals }) => [
    `Game of ${players}: ${label.toLowerCase()}`,
    decimals > 0 ? value : Math.round(value),
    decimals > 0 ? MEAN : "0",
  ]);
}

/** A cell holds no infinity. */
function writable(figure: number): PlanCell {
  return Number.isFinite(figure) ? figure : "too large";
}

function lengthsBlock(distribution: Distribution): PlanBlock {
  const rows = binsOf(distribution, MOST_LENGTHS)
    .slice(0, -1)
    .map(({ label, low, high, chance }) => [
      low === high ? low : label,
      chance,
      chanceBetween(distribution, 0, high),
    ]);
  const share = { width: 108, format: CHANCE };
  const header = ["Rolls", "Exact chance", "Finished by then"];
  return tableBlock("lengths", tableHome(0), [header, ...rows], [{ width: 66 }, share, share]);
}

function worthsBlock(setup: Setup, worths: readonly JumpWorth[]): PlanBlock {
  const rows = worths.map((worth) => {
    const { from, to, uses, rollsAdded } = worth;
    return [jumpWord(setup, [from, to]), from, to, uses, rollsAdded ?? "–", effectWords(worth)];
  });
  const header = ["Jump", "From", "To", "Times a game", "Rolls it adds", "Effect"];
  return tableBlock(
    "worths",
    tableHome(4),
    [header, ...rows],
    [
      {},
      {},
      {},
      { width: 84, format: "0.000" },
      { width: 84, format: "+0.00;-0.00;0.00" },
      { width: 156 },
    ],
  );
}

function shortestBlock({ rules }: Setup, moves: readonly Move[]): PlanBlock {
  const hasDecisions = rules.moveBy === "either" || rules.ask !== "never";
  const rows = moves.map((move, index) => [
    index + 1,
    hasDecisions ? playedWords(move) : throwEntry(move),
    move.landed,
    move.to,
  ]);
  const header = ["Shortest game", "Throw", "Lands on", "Ends on"];
  return tableBlock(
    "shortest",
    tableHome(11),
    [header, ...rows],
    [{ width: 90 }, { width: hasDecisions ? 168 : 66 }, { width: 60 }, { width: 60 }],
  );
}

/** One die's throw stays a number, so that it can be counted and averaged. */
export function throwEntry(move: Move): PlanCell {
  const [face] = move.faces;
  return face !== undefined && move.faces.length === 1 ? face : inEnglish(() => tellThrow(move));
}

function visitsBlock({ board, rules }: Setup, visits: readonly number[]): PlanBlock {
  const rows = visits
    .map((count, square) => [square === OFF_BOARD ? "Start" : square, writable(count)])
    .slice(rules.start, lastSquare(board) + 1);
  const header = ["Square", "Visits a game"];
  return tableBlock(
    "visits",
    tableHome(16),
    [header, ...rows],
    [{}, { width: 84, format: "0.000" }],
  );
}

function fromHereBlock(squares: readonly RollsLeft[]): PlanBlock {
  const rows = squares.map(({ square, mean, fewest }) => [
    square === OFF_BOARD ? "Start" : square,
    mean === null ? "may be trapped" : writable(mean),
    fewest ?? "trapped",
  ]);
  return tableBlock(
    "fromHere",
    tableHome(19),
    [["From square", "Mean rolls left", "Fewest rolls left"], ...rows],
    [
      { width: 78, align: "Right" },
      { width: 96, format: MEAN, align: "Right" },
      { width: 102, align: "Right" },
    ],
  );
}
