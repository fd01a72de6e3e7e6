import { lastSquare, type Board, type Size } from "../game/board";
import type { Random } from "../game/random";
import { questionSquares, type Rules } from "../game/rules";
import { plural } from "../text/english";
import { findFlaws, type Flaw } from "./fun";
import { plainWalk, searchBoard, type Aim, type Wish } from "./search";
import { ENDLESS_ROLLS } from "./solved";

export type { Wish };

/** A board is "found" if its mean is within 2% of the wish. */
export type Design =
  | {
      readonly kind: "found" | "nearest";
      readonly board: Board;
      readonly meanRolls: number;
      readonly flaws: readonly Flaw[];
    }
  | { readonly kind: "impossible"; readonly message: string };

const FOUND_WITHIN = 0.02;
const QUICK: Aim = { within: 0.3, polish: 0, changes: 1500, work: 3e6 };
const THOROUGH: Aim = { within: FOUND_WITHIN / 2, polish: 600, changes: 3000, work: 8e6 };

/** A tidy board of an ordinary length. It has no traps, unless the rules leave no choice. */
export function randomBoard(size: Size, rules: Rules, random: Random): Board {
  const squares = lastSquare(size);
  const count = Math.max(1, Math.floor(Math.min(0.8 * squares ** 0.65, squares / 4.5)));
  const rolls = Math.min(plainWalk(size, rules)?.meanRolls ?? squares, ENDLESS_ROLLS);
  const wish = { rolls, ladders: Math.floor(count / 2), snakes: Math.ceil(count / 2) };
  const bare = { columns: size.columns, rows: size.rows, jumps: new Map<number, number>() };
  return searchBoard(size, rules, wish, QUICK, random)?.board ?? bare;
}

/** A tidy, playable board of the length wished for, or the nearest that a bounded search finds. */
export function designBoard(size: Size, rules: Rules, wish: Wish, random: Random): Design {
  const fault = findFault(size, rules, wish);
  if (fault) return { kind: "impossible", message: fault };

  const draft = searchBoard(size, rules, wish, THOROUGH, random);
  if (!draft) return { kind: "impossible", message: noRoom(size, wish) };
  if (draft.traps.length > 0) {
    const message =
      `No playable board was found: under these rules a piece gets stuck on ${draft.traps.at(-1)}. ` +
      "Allow more snakes, or change the dice or the Overshoot rule.";
    return { kind: "impossible", message };
  }
  const { board, meanRolls } = draft;
  const isNear = Math.abs(meanRolls - wish.rolls) <= FOUND_WITHIN * wish.rolls;
  return {
    kind: isNear ? "found" : "nearest",
    board,
    meanRolls,
    flaws: findFlaws({ board, rules }),
  };
}

function findFault(size: Size, rules: Rules, wish: Wish): string | null {
  const { rolls, ladders, snakes } = wish;
  if (!(rolls >= 1 && rolls <= ENDLESS_ROLLS)) {
    return `Choose a length from 1 to ${plural(ENDLESS_ROLLS, "roll")}.`;
  }
  if (![ladders, snakes].every((count) => Number.isInteger(count) && count >= 0)) {
    return "The numbers of ladders and snakes must be whole numbers, 0 or more.";
  }
  const needed = Math.max(
    ...questionSquares(rules),
    ...[...rules.miss, ...rules.bonus].map((square) => square + 1),
  );
  if (needed > lastSquare(size)) {
    return `The squares that the settings list need a board of at least ${plural(needed, "square")}.`;
  }
  return 2 * (ladders + snakes) > lastSquare(size) - 1 ? noRoom(size, wish) : null;
}

function noRoom({ columns, rows }: Size, { ladders, snakes }: Wish): string {
  return (
    `A tidy board of ${columns} × ${rows} has no room for ${plural(ladders, "ladder")} and ` +
    `${plural(snakes, "snake")}. Ask for fewer, or make the board larger.`
  );
}
