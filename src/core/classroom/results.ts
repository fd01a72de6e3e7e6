import { lastSquare, listJumps } from "../game/board";
import { history, playerAt, type Game } from "../game/game";
import { RULE_NAMES, uncoveredRules, type RuleCoverage } from "../game/rules";
import type { Course } from "../game/setup";
import { storyOf } from "../game/story";
import type { PlacedCell } from "../table/grid";
import { groupBy } from "../table/page";
import { shortCode } from "./footprint";
import { tableBlock, textBlock, TOP_LEFT, type PlanArea, type PlanBlock } from "./plan";

const HEADERS = ["Rolls", "Players", "Winner", "Board", "Game"] as const;

export type ResultField = (typeof HEADERS)[number];
export type ResultColumns = Readonly<Record<ResultField, number>>;
export type GameResult = Readonly<Record<ResultField, string | number>>;

export const RESULTS_CHART_AREA: PlanArea = { row: 4, column: 6, rows: 16, columns: 7 };

/** What an empty Results sheet starts with. The header comes last, as the sign that all is there. */
export const RESULTS_BLOCKS: readonly PlanBlock[] = [
  textBlock("guide", { row: 0, column: RESULTS_CHART_AREA.column }, { bold: true }, [
    "Type or paste your roll counts in column A, under the last one.",
    "For a race, type the winner’s rolls and the number of players.",
    "The tally sheet counts them, and says if it has left any out.",
  ]),
  tableBlock(
    "header",
    TOP_LEFT,
    [HEADERS],
    [
      { width: 42, align: "Right" },
      { width: 54, align: "Center" },
      { width: 72, align: "Left" },
      { width: 114, align: "Left" },
      { width: 54, align: "Left" },
    ],
  ),
];

/**
 * The rules that every label is made from. Results sheets hold those labels, so a new rule is
 * `false` here: it then counts only where it is off its default.
 */
const IN_EVERY_LABEL: RuleCoverage = {
  dieFaces: true,
  dice: true,
  weights: true,
  start: true,
  enterOn: true,
  overshoot: true,
  againOn: true,
  hit: true,
  chain: true,
};

/** The same for any two games that obey the same odds, and unlike any number. */
export function boardLabel({ board, rules }: Course): string {
  const all = [
    ...RULE_NAMES.filter((name) => IN_EVERY_LABEL[name]).map((name) => rules[name]),
    ...uncoveredRules(IN_EVERY_LABEL, rules).map((name) => [name, rules[name]]),
  ];
  return `${lastSquare(board)} squares #${shortCode(JSON.stringify([listJumps(board), all]))}`;
}

/** The row for a game that someone has won. Playing on for other places changes nothing in it. */
export function resultOf(game: Game, gameId: string): GameResult | null {
  const moments = history(game);
  const won = moments.find(({ over }) => over);
  const seat = won?.places[0];
  if (!won || seat === undefined) return null;
  const changed = moments
    .slice(0, moments.indexOf(won))
    .some(({ event }) => event?.kind === "new-board");
  return {
    Rolls: storyOf(won, seat).rolls,
    Players: game.players.length,
    Winner: playerAt(game, seat).name,
    Board: changed ? "Changed in play" : boardLabel(won.setup),
    Game: `#${shortCode(gameId)}`,
  };
}

/** Where the list's columns are now, or null if the sheet has lost all its headers. */
export function findResultColumns(sheet: readonly PlacedCell[]): ResultColumns | null {
  const isHeader = ({ value }: PlacedCell): boolean => HEADERS.some((header) => header === value);
  const rows = [...groupBy(sheet.filter(isHeader), ({ row }) => row).values()];
  const [headers] = rows.sort((a, b) => b.length - a.length);
  if (!headers) return null;

  const found = HEADERS.map((header) => headers.find(({ value }) => value === header)?.column);
  // A header that was reworded is taken to be beside the one before it, if that column is free.
  const columns: number[] = [];
  for (const known of found) {
    let column = known ?? (columns.at(-1) ?? -1) + 1;
    while (known === undefined && [...found, ...columns].includes(column)) column++;
    columns.push(column);
  }
  return columnsFrom(columns);
}

export const HOME_COLUMNS = columnsFrom(HEADERS.map((_, column) => column));

function columnsFrom(columns: readonly number[]): ResultColumns {
  const [Rolls = 0, Players = 0, Winner = 0, Board = 0, Game = 0] = columns;
  return { Rolls, Players, Winner, Board, Game };
}

/** The row under everything in the list's columns, or null if this game is listed already. */
export function rowFor(
  result: GameResult,
  cells: readonly PlacedCell[],
  columns: ResultColumns,
): number | null {
  if (cells.some(({ value }) => value === result.Game)) return null;
  const listColumns = Object.values(columns);
  const listed = cells.filter(({ column }) => listColumns.includes(column));
  return listed.reduce((free, { row }) => Math.max(free, row + 1), 0);
}
