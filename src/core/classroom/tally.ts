import { MAX_PLAYERS } from "../game/players";
import { isOn } from "../game/rules";
import type { Setup } from "../game/setup";
import { plural } from "../text/english";
import { chanceBetween, fastestOf, type Distribution } from "../odds/distribution";
import { binsOf, type Bin } from "./bins";
import { titleBlock } from "./page";
import { CHART_COLOURS, LOOKS, tableBlock } from "./plan";
import type { PlanBlock, PlanCell, Formula, Places, SheetPlan } from "./plan";
import { numberIn, References, wholeColumn } from "./references";
import { boardLabel, RESULTS_CHART_AREA, type ResultColumns, type ResultField } from "./results";

/** Where the class's games are listed. */
export interface ResultsSource {
  readonly sheet: string;
  readonly columns: ResultColumns;
}

/** A class plays few games, which fill only a few bars. */
const MOST_BARS = 20;
const SHARE = { width: 90, format: "0.0%" };
/** In the bars' table. The same column of the table above it has the games of one player. */
const ALONE = 4;
const LIST_ROWS = 5_000;
const LIST_HOME = { row: 4, column: ALONE + MAX_PLAYERS + 1 };
const ELSEWHERE = "another board";

/**
 * Live formulas that count the Results sheet's games, and the exact curve for just those games.
 * The winner of a race is the quickest of several pieces, so each size of race has its own curve,
 * and the curves are mixed in the proportions of the games listed.
 */
export function tallyPlan(setup: Setup, alone: Distribution, source: ResultsSource): SheetPlan {
  const tally = new ResultsTally(setup, alone, source);
  const bars = tally.bars();
  return {
    blocks: [
      titleBlock(
        "The class’s games, counted",
        setup,
        `Listed as “${boardLabel(setup)}”. After a change, choose Class results again.`,
      ),
      tally.totals(),
      tally.races(),
      bars,
      tally.list(),
    ],
    chart: {
      title: "Our games, and the exact curve",
      xTitle: "The winner’s rolls",
      yTitle: "Share of games",
      block: bars,
      series: [
        { column: 2, kind: "ColumnClustered", colour: CHART_COLOURS.seen },
        { column: ALONE, kind: "Line", colour: CHART_COLOURS.aside },
        { column: 3, kind: "Line", colour: CHART_COLOURS.exact },
      ],
      area: RESULTS_CHART_AREA,
    },
  };
}

class ResultsTally {
  private readonly label: string;
  /** The exact curve of a winner's rolls, for one player, for two… */
  private readonly curves: Distribution[];

  constructor(
    setup: Setup,
    private readonly alone: Distribution,
    private readonly source: ResultsSource,
  ) {
    this.label = boardLabel(setup);
    // With hits or extra rolls, the winner is not simply the piece that needs the fewest rolls.
    const { hit, againOn } = setup.rules;
    const length = hit || isOn(againOn) ? 1 : MAX_PLAYERS;
    this.curves = Array.from({ length }, (_, index) => fastestOf(alone, index + 1));
  }

  /**
   * The list once more, as plain numbers: COUNTIFS would pass over counts that were pasted as text.
   * Only a game on this board gets a number of players, which is 1 unless the list says more.
   */
  list(): PlanBlock {
    const rows = Array.from({ length: LIST_ROWS }, (_, index): PlanCell[] => {
      const own = (places: Places, column: number): string =>
        new References(places, "list").cell(index + 1, column);
      const read = (places: Places, field: ResultField): string =>
        `INDEX(${this.column(field)},${own(places, 0)})`;
      const players: Formula = (places) => {
        const [rolls, board] = [`N(${own(places, 1)})`, `TRIM(${read(places, "Board")})`];
        const number = `IFERROR(MAX(1,INT(${numberIn(read(places, "Players"))})),1)`;
        const here = `IF(OR(${board}="",${board}="${this.label}"),${number},"${ELSEWHERE}")`;
        return `=IF(AND(${rolls}>0,MOD(${rolls},1)=0),${here},"")`;
      };
      return [index + 1, (places) => `=IFERROR(${numberIn(read(places, "Rolls"))},"")`, players];
    });
    const header = ["List row", "Rolls", "Players"];
    const block = tableBlock("list", LIST_HOME, [header, ...rows], [{}, {}, { width: 84 }]);
    return { ...block, unbroken: true };
  }

  totals(): PlanBlock {
    const most = this.curves.length;
    const races = most === 1 ? "races, which these rules give no exact curve" : "too many players";
    const rest: Formula = (places) => {
      const counted = new References(places, "totals").down(1, 1, 3);
      return `=MAX(0,COUNTA(${this.column("Rolls")})-1-SUM(${counted}))`;
    };
    const rows: PlanCell[][] = [
      ["Rows of the list", "Number"],
      ["In the chart", count(`"<=${most}"`)],
      [`Left out: played on ${ELSEWHERE}`, count(`"${ELSEWHERE}"`)],
      [`Left out: ${races}`, count(`">${most}"`)],
      [`Left out: not a count, or below row ${LIST_ROWS.toLocaleString("en")}`, rest],
    ];
    const block = tableBlock("totals", { row: 4, column: 0 }, rows, [{ width: 288 }]);
    return { ...block, unbroken: true };
  }

  races(): PlanBlock {
    const counts = this.curves.map((_, index) => count(`${index + 1}`));
    const header = this.curves.map((_, index) => `Games of ${plural(index + 1, "player")}`);
    const columns = header.map(() => ({ align: "Right" as const }));
    const block = tableBlock("races", { row: 10, column: ALONE }, [header, counts], columns);
    return { ...block, head: LOOKS.tallHeader, unbroken: true };
  }

  bars(): PlanBlock {
    const header = [
      "The winner’s rolls",
      "Games",
      "Our games",
      "Exact, for games like ours",
      ...this.curves.map((_, index) =>
        index ? `Exact, ${index + 1} players` : "Exact, one piece alone",
      ),
    ];
    const rows = binsOf(this.alone, MOST_BARS).map((bin, index) => this.bar(bin, index + 1));
    const columns = [{}, { width: 60 }, ...header.slice(2).map(() => SHARE)];
    const block = tableBlock("bars", { row: 13, column: 0 }, [header, ...rows], columns);
    return { ...block, head: LOOKS.tallHeader, unbroken: true };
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

  private column(field: ResultField): string {
    return wholeColumn(this.source.sheet, this.source.columns[field]);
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
