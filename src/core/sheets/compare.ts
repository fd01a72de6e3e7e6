// The class's boards, side by side.
import type { BoardAndRules, Setup } from "../game/setup";
import { shortestOf } from "../odds/fun";
import { meanAndSd, survey } from "../odds/solved";
import { plural } from "../text/english";
import { LOOKS, tableBlock, textBlock, TOP_LEFT, type SheetPlan } from "./plan";

export const MOST_BOARDS = 100;

/** For one piece. With a trap, only that. */
export type BoardFacts =
  | { readonly mean: number; readonly sd: number; readonly shortest: number }
  | { readonly trap: number };

export interface Measured {
  readonly name: string;
  readonly setup: Setup;
  readonly facts: BoardFacts;
}

export function factsOf(setup: BoardAndRules): BoardFacts {
  const { traps, solved } = survey(setup);
  return solved
    ? { ...meanAndSd(solved, "rolls"), shortest: shortestOf(solved) }
    : { trap: traps.at(-1) ?? 0 };
}

/** The nearest to the target first, and boards with traps last. */
export function ranked(boards: readonly Measured[], target: number): Measured[] {
  const off = ({ facts }: Measured): number =>
    "mean" in facts
      ? Math.min(Math.abs(facts.mean - target), Number.MAX_VALUE / 2)
      : Number.MAX_VALUE;
  return [...boards].sort((one, other) => off(one) - off(other));
}

export function comparePlan(boards: readonly Measured[], target: number): SheetPlan {
  const rows = ranked(boards, target).map(({ name, setup: { board }, facts }, at) => {
    const figures =
      "trap" in facts
        ? ["–", "–", "–", "–", `Stuck on ${facts.trap}`]
        : [facts.mean, facts.mean - target, facts.sd, facts.shortest, "–"];
    const finite = figures.map((each) => (each === Infinity ? "endless" : each));
    return [at + 1, name, `${board.columns} × ${board.rows}`, ...finite];
  });
  const header = ["Place", "Board", "Size", "Mean", "Off by", "Spread (sd)", "Shortest", "Trap"];
  const decimal = { width: 72, format: "0.0" };
  return {
    blocks: [
      textBlock("title", TOP_LEFT, LOOKS.title, [
        "The class’s boards",
        `Exact figures for one piece. The nearest to ${plural(target, "roll")} comes first.`,
      ]),
      tableBlock(
        "boards",
        { row: 3, column: 0 },
        [header, ...rows],
        [
          { width: 42 },
          { width: 180, align: "Left" },
          { width: 54 },
          decimal,
          decimal,
          decimal,
          { width: 60 },
          { width: 84 },
        ],
      ),
    ],
  };
}
