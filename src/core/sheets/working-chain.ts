import { lastSquare } from "../game/board";
import { isOn } from "../game/rules";
import type { BoardAndRules } from "../game/setup";
import { LOOKS, type PlanColumn, type PlanCell, type Formula, type Places } from "./plan";
import { References } from "./references";
import { countFrom, table, type WorkingBlock, type WorkingMoves } from "./working-moves";

const CHANCE: PlanColumn = { format: '0.0%;-0.0%;"·"' };
const COEFFICIENT: PlanColumn = { format: '0.000;-0.000;"·"' };
const EXPECTED: PlanColumn = { format: "0.0000" };

/** The second half of the working: the transition matrix, and what follows from it. */
export class WorkingChain {
  /** The squares of a game still going, the start first. Square `states[i]` has row i + 1. */
  private readonly states: number[];
  /** Those, and the last square. */
  private readonly squares: number[];
  readonly countsTurns: boolean;

  constructor(
    { board, rules }: BoardAndRules,
    private readonly moves: WorkingMoves,
  ) {
    this.squares = countFrom(rules.start, lastSquare(board));
    this.states = this.squares.slice(0, -1);
    this.countsTurns = isOn(rules.againOn);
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

  /** As many rolls as there are squares are enough to reach any square that can be reached. */
  afterRolls(): WorkingBlock {
    const count = this.states.length;
    const rows = countFrom(1, count).map((rolls): PlanCell[] => [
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

  /** Leaves out squares that no piece reaches: a dead end among them would spoil the inverse. */
  identityLessQ(): WorkingBlock {
    const rows = this.states.map((square, index): PlanCell[] => [
      square,
      (places) => {
        const chances = new References(places, "after").down(1, index + 1, this.squares.length);
        return `=IF(SUM(${chances})>0,1,0)`;
      },
      ...this.states.map((_, target): Formula => (places) => {
        const own = new References(places, "system");
        const chance = new References(places, "matrix").cell(index + 1, target + 1);
        const identity = `(${own.beside(index + 1, 0)}=${own.above(0, target + 2)})`;
        return `=${identity}-${own.beside(index + 1, 1)}*${chance}`;
      }),
    ]);
    const header = ["From ↓  To →", "Reached", ...this.states];
    return table("system", [header, ...rows], [{}, {}, ...this.states.map(() => COEFFICIENT)]);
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
      const system = new References(places, "system");
      const counts = new References(places, "expected").area(1, countColumn, count, 1);
      const product = `MMULT(MINVERSE(${system.area(1, 2, count, count)}),${counts})`;
      return `=IF(${system.cell(index + 1, 1)}=1,INDEX(${product},${index + 1},1),"–")`;
    };
  }

  private matrix(id: string, corner: string, rows: PlanCell[][]): WorkingBlock {
    return table(id, [[corner, ...this.squares], ...rows], [{}, ...this.squares.map(() => CHANCE)]);
  }
}
