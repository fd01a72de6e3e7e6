import { throwDice } from "../game/dice";
import { history, playerAt, type Game } from "../game/game";
import { seededRandom } from "../game/random";
import type { Setup } from "../game/setup";
import { storyOf } from "../game/story";
import { summarise } from "../table/summary";
import { shortCode } from "../text/short-code";
import { boardLabel, boardTitle } from "./board-label";
import { tableBlock, textBlock, TOP_LEFT, type PlanArea, type SheetPlan } from "./plan";
import { ruleWords } from "./words";

export const RESULT_FIELDS = ["Rolls", "Players", "Winner", "Board", "Game"] as const;

export type ResultField = (typeof RESULT_FIELDS)[number];
export type ResultColumns = Readonly<Record<ResultField, number>>;
export type GameResult = Readonly<Record<ResultField, string | number>>;

export const RESULTS_CHART_AREA: PlanArea = { row: 5, column: 6, rows: 19, columns: 9 };

export const HOME_COLUMNS: ResultColumns = { Rolls: 0, Players: 1, Winner: 2, Board: 3, Game: 4 };

/** How the lines beside the list begin, here and in version 1. */
export const GUIDE_STARTS =
  /^(Results: |Played with \d|Games played on screen|Type or paste your|For a race, type|The tally sheet)/;

/** A board's list, before its first game. */
export function resultsPlan(setup: Setup): SheetPlan {
  const guide = textBlock("guide", { row: 0, column: RESULTS_CHART_AREA.column }, { bold: true }, [
    `Results: ${boardTitle(setup)}`,
    `Played with ${summarise(setup)}. ${ruleWords(setup).join(" ")}`,
    "Games played on screen are listed by themselves: do not type them again.",
    "Type or paste your other roll counts in column A, under the last one.",
    "For a race, type the winner’s rolls and the number of players.",
  ]);
  const header = tableBlock(
    "header",
    TOP_LEFT,
    [RESULT_FIELDS],
    [
      { width: 42, align: "Right" },
      { width: 54, align: "Center" },
      { width: 72, align: "Left" },
      // The codes of the board and the game are for UpDown alone.
      { width: 126, align: "Left", isHidden: true },
      { width: 54, align: "Left", isHidden: true },
    ],
  );
  return { blocks: [guide, header] };
}

/** The game as it stood when it was first won. Playing on for other places changes no result. */
export function winningMoment(game: Game): Game | undefined {
  return history(game).find(({ over }) => over);
}

export function resultOf(won: Game, gameId: string): GameResult {
  const [seat = 0] = won.places;
  const changed = history(won).some(({ event }) => event?.kind === "new-board");
  return {
    Rolls: storyOf(won, seat).rolls,
    Players: won.players.length,
    Winner: playerAt(won, seat).name,
    Board: changed ? "Changed in play" : boardLabel(won.setup),
    Game: `#${shortCode(gameId)}`,
  };
}

/** A code that every playing of one seeded game shares. Null if any throw was a real die's. */
export function replayOf(won: Game, seed: number | null): string | null {
  if (seed === null) return null;
  const random = seededRandom(seed);
  const isSeeds = history(won).every(
    ({ action, setup }) =>
      action?.kind !== "throw" || action.faces.join() === throwDice(setup.rules, random).join(),
  );
  return isSeeds ? shortCode([seed, won.players.length, won.rolls].join()) : null;
}
