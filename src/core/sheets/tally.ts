import { MAX_PLAYERS } from "../game/players";
import { turnsVary } from "../game/rules";
import type { Setup } from "../game/setup";
import { plural } from "../text/english";
import { chanceBetween, fastestOf, type Distribution } from "../odds/distribution";
import { binsOf, type Bin } from "./bins";
import { boardLabel } from "./board-label";
import { titleBlock } from "./report-layout";
import { CHART_COLOURS, LOOKS, tableBlock } from "./plan";
import type { ChartPlan, Formula, Places, PlanArea, PlanBlock, PlanCell, SheetPlan } from "./plan";
import { numberIn, References } from "./references";
import { RESULTS_CHART_AREA, type ResultField } from "./results";

export interface TallyPlan extends SheetPlan {
  /** For the Results sheet. */
  readonly chart: ChartPlan;
  /** Where the chart can go on the tally itself. */
  readonly spareArea: PlanArea;
}

/** The defined names by which the formulas reach the list's columns. */
export const LIST_NAMES = new Map(
  (["Rolls", "Players", "Board", "Game"] as const).map((field) => [field, `List${field}`]),
);
/** A defined name over the table that the chart plots. */
export const BARS_NAME = "UpDown_block_bars";

/** A class plays few games, which fill only a few bars. */
const MOST_BARS = 20;
const SHARE = { width: 102, format: "0.0%" };
/** In the bars' table. The same column of the table above it has the games of one player. */
const ALONE = 4;
/** Each takes about 600 bytes of formulas to send. */
const LIST_ROWS = 2_000;
const LIST_HOME = { row: 4, column: ALONE + MAX_PLAYERS + 1 };
const ELSEWHERE = "another board";
const AGAIN = "again";
const TOO_SHORT = "too short";

/** The chart's exact curves. Version 1 has the same names and columns. */
export const CURVES = [
  { name: "Exact, one piece alone", column: ALONE, kind: "Line", colour: CHART_COLOURS.aside },
  { name: "Exact, for games like ours", column: 3, kind: "Line", colour: CHART_COLOURS.exact },
] as const;

/**
 * Live formulas that count the Results sheet's games, and the exact curve for just those games.
 * The winner of a race is the quickest of several pieces, so each size of race has its own curve,
 * and the curves are mixed in the proportions of the games listed.
 */
export function tallyPlan(setup: Setup, alone: Distribution): TallyPlan {
  const tally = new ResultsTally(setup, alone);
  const bars = tally.bars();
  return {
    blocks: [
      titleBlock(
        "Results, counted",
        setup,
        "Another board, or other rules, get Results of their own.",
      ),
      tally.totals(),
      tally.races(),
      bars,
      tally.list(),
    ],
    chart: {
      title: "Results",
      xTitle: "The winner’s rolls",
      yTitle: "Share of games",
      yFormat: "0%",
      block: bars,
      series: [{ column: 2, kind: "ColumnClustered", colour: CHART_COLOURS.seen }, ...CURVES],
      area: RESULTS_CHART_AREA,
    },
    spareArea: { row: bars.home.row + bars.rows.length + 1, column: 0, rows: 16, columns: 4 },
  };
}

/** The exact curve of a winner's rolls, for one player, for two… */
export function curvesOf({ rules }: Setup, alone: Distribution): Distribution[] {
  // With hits, extra rolls or missed turns, the winner need not be the piece of the fewest rolls.
  const length = rules.hit || turnsVary(rules) ? 1 : MAX_PLAYERS;
  return Array.from({ length }, (_, index) => fastestOf(alone, index + 1));
}

/** A class's bars. */
export function classBins(alone: Distribution): Bin[] {
  return binsOf(alone, MOST_BARS);
}

export function fewestRolls(alone: Distribution): number {
  let rolls = 1;
  while (chanceBetween(alone, 0, rolls) === 0) rolls++;
  return rolls;
}

class ResultsTally {
  private readonly label: string;
  private readonly curves: Distribution[];

  constructor(
    setup: Setup,
    private readonly alone: Distribution,
  ) {
    this.label = boardLabel(setup);
    this.curves = curvesOf(setup, alone);
  }

  /**
   * The list once more, as plain numbers: COUNTIFS would pass over counts that were pasted as text.
   * Only a game on this board gets a number of players, which is 1 unless the list says more.
   */
  list(): PlanBlock {
    const fewest = fewestRolls(this.alone);
    const rows = Array.from({ length: LIST_ROWS }, (_, index): PlanCell[] => {
      const own = (places: Places, column: number): string =>
        new References(places, "list").cell(index + 1, column);
      const read = (places: Places, field: ResultField): string =>
        `INDEX(List${field},${own(places, 0)})`;
      // A function there, such as the teacher's AVERAGE, is no game.
      const rolls: Formula = (places) => {
        const cell = read(places, "Rolls");
        return `=IF(ISERROR(FIND("(",FORMULATEXT(${cell}))),IFERROR(${numberIn(cell)},""),"")`;
      };
      const players: Formula = (places) => {
        const [count, board] = [`N(${own(places, 1)})`, `TRIM(${read(places, "Board")})`];
        const game = read(places, "Game");
        const number = `IFERROR(MAX(1,INT(${numberIn(read(places, "Players"))})),1)`;
        const isAgain = `IFERROR(AND(LEFT(${game})="#",MATCH(${game},ListGame,0)<${own(places, 0)}),FALSE)`;
        const once = `IF(${isAgain},"${AGAIN}",IF(${count}<${fewest},"${TOO_SHORT}",${number}))`;
        const here = `IF(OR(${board}="",${board}="${this.label}"),${once},"${ELSEWHERE}")`;
        return `=IF(AND(${count}>0,MOD(${count},1)=0),${here},"")`;
      };
      return [index + 1, rolls, players];
    });
    const header = ["List row", "Rolls", "Players"];
    return tableBlock("list", LIST_HOME, [header, ...rows], [{}, {}, { width: 84 }]);
  }

  totals(): PlanBlock {
    const most = this.curves.length;
    const races = most === 1 ? "races, which these rules give no exact curve" : "too many players";
    const rest: Formula = (places) =>
      `=MAX(0,COUNTA(ListRolls)-1-SUM(${new References(places, "totals").down(1, 1, 5)}))`;
    const rows: PlanCell[][] = [
      ["Rows of the list", "Number"],
      ["In the chart", count(`"<=${most}"`)],
      [`Left out: played on ${ELSEWHERE}`, count(`"${ELSEWHERE}"`)],
      [`Left out: ${races}`, count(`">${most}"`)],
      ["Left out: the same game again", count(`"${AGAIN}"`)],
      ["Left out: fewer rolls than the shortest game", count(`"${TOO_SHORT}"`)],
      [`Left out: not a count, or below row ${LIST_ROWS.toLocaleString("en")}`, rest],
    ];
    return tableBlock("totals", { row: 4, column: 0 }, rows, [{ width: 288 }]);
  }

  races(): PlanBlock {
    const counts = this.curves.map((_, index) => count(`${index + 1}`));
    const header = this.curves.map((_, index) => `Games of ${plural(index + 1, "player")}`);
    const columns = header.map(() => ({ align: "Right" as const }));
    const block = tableBlock("races", { row: 12, column: ALONE }, [header, counts], columns);
    return { ...block, head: LOOKS.tallHeader };
  }

  bars(): PlanBlock {
    const header = [
      "The winner’s rolls",
      "Games",
      "Results",
      "Exact, for games like ours",
      ...this.curves.map((_, index) =>
        index ? `Exact, ${index + 1} players` : "Exact, one piece alone",
      ),
    ];
    const rows = classBins(this.alone).map((bin, index) => this.bar(bin, index + 1));
    const columns = [{}, { width: 60 }, ...header.slice(2).map(() => SHARE)];
    const block = tableBlock("bars", { row: 15, column: 0 }, [header, ...rows], columns);
    return { ...block, head: LOOKS.tallHeader };
  }

  private bar({ label, low, high }: Bin, row: number): PlanCell[] {
    const { curves } = this;
    const within = [`">=${low}"`, ...(high === Infinity ? [] : [`"<=${high}"`])];
    const total = (places: Places): string => new References(places, "totals").fixed(1, 1);
    return [
      label,
      count(`"<=${curves.length}"`, ...within),
      (places) => `=${new References(places, "bars").cell(row, 1)}/MAX(1,${total(places)})`,
      (places) => {
        const bars = new References(places, "bars");
        const games = new References(places, "races").area(1, 0, 1, curves.length);
        const mixed = `SUMPRODUCT(${games},${bars.across(row, ALONE, curves.length)})`;
        return `=IF(${total(places)}=0,${bars.cell(row, ALONE)},${mixed}/${total(places)})`;
      },
      ...curves.map((curve) => chanceBetween(curve, low, high)),
    ];
  }
}

/** Counts the games whose players and rolls meet these criteria. */
function count(players: string, ...rolls: string[]): Formula {
  return (places) => {
    const column = (at: number): string => new References(places, "list").area(1, at, LIST_ROWS, 1);
    const criteria = [column(2), players, ...rolls.flatMap((each) => [column(1), each])];
    return `=COUNTIFS(${criteria.join()})`;
  };
}
