import { lastSquare, listJumps } from "../game/board";
import { isOn } from "../game/rules";
import type { BoardAndRules } from "../game/setup";
import { LOOKS, type PlanColumn, type PlanCell, type Formula, type Places } from "./plan";
import { References } from "./references";
import { countFrom, table, type WorkingBlock, type WorkingMoves } from "./working-moves";

const CHANCE: PlanColumn = { format: '0.0%;-0.0%;"·"' };
const REACHED: PlanColumn = { format: '0;-0;"·"' };
const EXPECTED: PlanColumn = { format: "0.0000" };
const ROLLS_SHOWN = 10;
/** Enough for most boards, so that adding a snake seldom calls for a new sheet. */
const LEAST_PASSES = 16;

/** The second half of the working: the transition matrix, and what follows from it. */
export class WorkingChain {
  /** The squares of a game still going, the start first. Square `states[i]` has row i + 1. */
  private readonly states: number[];
  /** Those, and the last square. */
  private readonly squares: number[];
  private readonly passes: number;
  readonly countsTurns: boolean;

  constructor(
    { board, rules }: BoardAndRules,
    private readonly moves: WorkingMoves,
  ) {
    this.squares = countFrom(rules.start, lastSquare(board));
    this.states = this.squares.slice(0, -1);
    this.countsTurns = isOn(rules.againOn);
    // A pass follows every move forwards, so each snake or bounce can need one more, and the last checks.
    const snakes = listJumps(board).filter(([from, to]) => to < from).length;
    const bounces = rules.overshoot === "bounce" ? rules.dice * rules.dieFaces : 0;
    this.passes = Math.max(LEAST_PASSES, snakes + bounces + 2);
  }

  transitions(): WorkingBlock {
    const rows = this.states.map((square): PlanCell[] => [
      square,
      ...this.squares.map((_, target): Formula => (places) => {
        const heading = new References(places, "matrix").above(0, target + 1);
        return this.moves.transition(places, square, heading);
      }),
    ]);
    return this.matrix("matrix", "From ↓  To →", rows);
  }

  afterRolls(): WorkingBlock {
    const count = this.states.length;
    const rows = countFrom(1, ROLLS_SHOWN).map((rolls): PlanCell[] => [
      rolls,
      ...this.squares.map((_, target): Formula => (places) => {
        const before = new References(places, "after").across(rolls, 1, count);
        const into = new References(places, "matrix").down(1, target + 1, count);
        return `=INDEX(MMULT(${before},${into}),1,1)`;
      }),
    ]);
    const atStart = [0, ...this.squares.map((_, target) => (target === 0 ? 1 : 0))];
    return this.matrix("after", "Rolls ↓  Square →", [atStart, ...rows]);
  }

  /** A dead end among the squares that no piece reaches would spoil the inverse. */
  reached(): WorkingBlock {
    const count = this.states.length;
    const passes = countFrom(1, this.passes);
    const isReached =
      (index: number, pass: number): Formula =>
      (places) => {
        const [own, matrix] = [new References(places, "reached"), new References(places, "matrix")];
        const into = (column: number, squares: number): string =>
          `SUMPRODUCT(${own.down(1, column, squares)},${matrix.area(1, index + 1, squares, 1)})`;
        const fromBelow = into(pass, index);
        if (pass === 1) return `=SIGN(${fromBelow})`;
        return `=IF(${own.cell(index + 1, pass - 1)}=1,1,SIGN(${fromBelow}+${into(pass - 1, count)}))`;
      };
    const rows = this.states.map((square, index): PlanCell[] => [
      square,
      ...passes.map((pass) => (index === 0 ? 1 : isReached(index, pass))),
    ]);
    const header = ["Square ↓  Pass →", ...passes];
    return table("reached", [header, ...rows], [{}, ...passes.map(() => REACHED)]);
  }

  /** Whether the last pass still found more squares. */
  isUnsettled(places: Places): string {
    const found = (pass: number): string =>
      `SUM(${new References(places, "reached").area(1, pass, this.states.length, 1)})`;
    return `${found(this.passes)}>${found(this.passes - 1)}`;
  }

  expectations(): WorkingBlock {
    const rows = this.states.map((square, index): PlanCell[] => {
      const endsTurn: Formula = (places) =>
        this.moves.endsTurn(places, square, new References(places, "expected").cell(index + 1, 0));
      const turns = this.countsTurns ? [endsTurn, this.expected(index, 3)] : [];
      return [square, 1, this.expected(index, 1), ...turns];
    });
    const header = ["Square", "A roll counts", "Rolls to go"];
    const turns = this.countsTurns ? ["Ends a turn", "Turns to go"] : [];
    const columns = [{}, {}, EXPECTED, EXPECTED, EXPECTED];
    const expected = table("expected", [[...header, ...turns], ...rows], columns);
    return { ...expected, head: LOOKS.tallHeader };
  }

  /** The cell with the expected length of a whole game. */
  fromStart(places: Places, unit: "rolls" | "turns"): string {
    return new References(places, "expected").cell(1, unit === "rolls" ? 2 : 4);
  }

  private expected(index: number, countColumn: number): Formula {
    const count = this.states.length;
    return (places) => {
      const [matrix, reached] = [
        new References(places, "matrix"),
        new References(places, "reached"),
      ];
      const identity = `(${matrix.area(1, 0, count, 1)}=${matrix.area(0, 1, 1, count)})`;
      const q = `${reached.area(1, this.passes, count, 1)}*${matrix.area(1, 1, count, count)}`;
      const counts = new References(places, "expected").area(1, countColumn, count, 1);
      const product = `MMULT(MINVERSE(${identity}-${q}),${counts})`;
      return `=IF(${reached.cell(index + 1, this.passes)}=1,INDEX(${product},${index + 1},1),"–")`;
    };
  }

  private matrix(id: string, corner: string, rows: PlanCell[][]): WorkingBlock {
    return table(id, [[corner, ...this.squares], ...rows], [{}, ...this.squares.map(() => CHANCE)]);
  }
}
