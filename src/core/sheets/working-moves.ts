import { lastSquare, OFF_BOARD } from "../game/board";
import { outcomes, shows, sum, type Throw } from "../game/dice";
import { isOn, type Rules } from "../game/rules";
import type { BoardAndRules } from "../game/setup";
import {
  LOOKS,
  tableBlock,
  TOP_LEFT,
  type PlanBlock,
  type PlanCell,
  type Formula,
  type Places,
} from "./plan";
import { numberIn, References, trimmed } from "./references";

/** A block of the working sheet, before it is given its place. */
export type WorkingBlock = Omit<PlanBlock, "home">;

/** The From and To columns, as formulas name them. */
export interface JumpColumns {
  readonly from: string;
  readonly to: string;
}

/** Numbers typed as text are looked for this far down; real numbers, in the whole column. */
export const TEXT_ROWS = 5000;

const LEADS_TO = 3;

export function countFrom(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function table(
  id: string,
  rows: WorkingBlock["rows"],
  columns?: WorkingBlock["columns"],
): WorkingBlock {
  return tableBlock(id, TOP_LEFT, rows, columns);
}

/** The first half of the working: the dice, the jumps, and where each throw takes a piece. */
export class WorkingMoves {
  private readonly rules: Rules;
  private readonly last: number;
  private readonly totals: number[];
  /** The squares from which a piece counts out its throw. */
  private readonly walkers: number[];
  /** Following the jumps of the jumps this many times reaches the end of the longest chain. */
  private readonly doublings: number;

  constructor(
    { board, rules }: BoardAndRules,
    private readonly columns: JumpColumns,
  ) {
    this.rules = rules;
    this.last = lastSquare(board);
    this.totals = countFrom(rules.dice, rules.dice * rules.dieFaces);
    this.walkers = countFrom(isOn(rules.enterOn) ? 1 : rules.start, this.last - 1);
    this.doublings = rules.chain ? Math.ceil(Math.log2(this.last)) : 0;
  }

  dice(): WorkingBlock {
    const { enterOn, againOn } = this.rules;
    const enters = (faces: Throw): boolean => shows(faces, enterOn);
    const repeats = (faces: Throw): boolean => shows(faces, againOn);
    const row = (label: string, counts: (faces: Throw) => boolean): PlanCell[] => [
      label,
      ...this.totals.map((total) => this.chance((faces) => sum(faces) === total && counts(faces))),
    ];
    const rows = [
      ["Throw", ...this.totals],
      row("Chance", () => true),
      ...(isOn(enterOn) ? [row("…and it enters", enters)] : []),
      ...(isOn(againOn) ? [row("…and rolls again", repeats)] : []),
      ...(isOn(enterOn) && isOn(againOn)
        ? [row("…and does both", (faces) => enters(faces) && repeats(faces))]
        : []),
    ];
    return table("dice", rows, [{}, ...this.totals.map(() => ({ format: "0.00%" }))]);
  }

  jumps(): WorkingBlock {
    const { from, to } = this.columns;
    const text = `INDEX(${from},1):INDEX(${from},${TEXT_ROWS})`;
    const steps = countFrom(1, this.doublings);

    const rows = countFrom(1, this.last).map((square): PlanCell[] => {
      const formula =
        (write: (own: (column: number) => string, all: (column: number) => string) => string) =>
        (places: Places) => {
          const jumps = new References(places, "jumps");
          return write(
            (column) => jumps.cell(square, column),
            (column) => jumps.down(1, column, this.last),
          );
        };
      return [
        square,
        formula((own) => `=IFERROR(MATCH(${own(0)},${from},0),0)`),
        // The slow search of every cell is made only if some text has these digits in it.
        formula((own) => {
          const asText = `SUMPRODUCT(MAX((${trimmed(text)}=${own(0)}&"")*ROW(${text})))`;
          return `=IF(COUNTIF(${from},"*"&${own(0)}&"*")=0,0,${asText})`;
        }),
        // MATCH gives a square back as it is, and an error for anything that is not one.
        formula((own, all) => {
          const row = `MAX(${own(1)},${own(2)})`;
          const target = numberIn(`INDEX(${to},${row})`);
          return `=IF(${row}=0,${own(0)},MATCH(${target},${all(0)},0))`;
        }),
        ...steps.map((step) =>
          formula((own, all) => `=INDEX(${all(LEADS_TO + step - 1)},${own(LEADS_TO + step - 1)})`),
        ),
      ];
    });
    const header = ["Square", "Its row in the table", "…or as text", "Leads to"];
    const chains = steps.map((step) => `${2 ** step} jumps`);
    return { ...table("jumps", [[...header, ...chains], ...rows]), head: LOOKS.tallHeader };
  }

  moves(): WorkingBlock {
    const rows = this.walkers.map((square, index): PlanCell[] => [
      square,
      ...this.totals.map((_, total): Formula => (places) => {
        const moves = new References(places, "moves");
        return this.move(this.ends(places), moves.beside(index + 1, 0), moves.above(0, total + 1));
      }),
    ]);
    return table("moves", [["Square ↓  Throw →", ...this.totals], ...rows]);
  }

  /** The column that says where a piece ends up, by the square on which it lands. */
  ends(places: Places): string {
    return new References(places, "jumps").area(1, LEADS_TO + this.doublings, this.last, 1);
  }

  /** The formula for the chance that one roll leads from `square` to the square in `target`. */
  transition(places: Places, square: number, target: string): string {
    if (this.waitsOn(square)) {
      const enters = `SUM(${this.diceRow(places, 2)})`;
      return `=(${target}=0)*(1-${enters})+(${target}=INDEX(${this.ends(places)},1))*${enters}`;
    }
    return `=SUMPRODUCT((${this.movesFrom(places, square)}=${target})*${this.diceRow(places, 1)})`;
  }

  /** The formula for the chance that a roll from `square`, shown in `cell`, ends the turn. */
  endsTurn(places: Places, square: number, cell: string): string {
    if (this.waitsOn(square)) {
      return `=1-SUM(${this.diceRow(places, 4)})*(INDEX(${this.ends(places)},1)<${this.last})`;
    }
    const repeats = this.diceRow(places, isOn(this.rules.enterOn) ? 3 : 2);
    const moved =
      this.rules.overshoot === "stay" ? `*(${cell}+${this.diceRow(places, 0)}<=${this.last})` : "";
    return `=1-SUMPRODUCT(${repeats}*(${this.movesFrom(places, square)}<${this.last})${moved})`;
  }

  private move(ends: string, square: string, total: string): string {
    const { last } = this;
    switch (this.rules.overshoot) {
      case "stay":
        return `=IF(${square}+${total}>${last},${square},INDEX(${ends},${square}+${total}))`;
      case "bounce":
        return `=INDEX(${ends},${last}-ABS(${last}-${square}-${total}))`;
      case "win":
        return `=INDEX(${ends},MIN(${square}+${total},${last}))`;
    }
  }

  private waitsOn(square: number): boolean {
    return square === OFF_BOARD && isOn(this.rules.enterOn);
  }

  private diceRow(places: Places, row: number): string {
    return new References(places, "dice").area(row, 1, 1, this.totals.length);
  }

  private movesFrom(places: Places, square: number): string {
    const row = this.walkers.indexOf(square) + 1;
    return new References(places, "moves").across(row, 1, this.totals.length);
  }

  /** Fair dice get a fraction, such as =5/36. */
  private chance(counts: (faces: Throw) => boolean): PlanCell {
    const { rules } = this;
    const chance = sum(outcomes(rules).map((each) => (counts(each.faces) ? each.chance : 0)));
    const ways = rules.dieFaces ** rules.dice;
    return rules.weights ? chance : () => `=${Math.round(chance * ways)}/${ways}`;
  }
}
