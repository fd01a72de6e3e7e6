import { lastSquare, listJumps, type Jump, type Size } from "../game/board";
import { questionSquares } from "../game/rules";
import type { Setup } from "../game/setup";
import { say } from "../text/say";
import { findClashes } from "./check-settings";
import { findFault } from "./check-setup";
import { askingOn } from "./picking";
import { settingsOf, setupOf, type Settings } from "./settings";

export type SquareMark = "miss" | "bonus" | "ask";

/** One step in making a board. It names only what changes, so it leaves other people's changes alone. */
export interface BoardEdit {
  readonly remove?: readonly Jump[];
  readonly add?: readonly Jump[];
  readonly settings?: Partial<Pick<Settings, "size" | SquareMark>>;
  /** Empty takes the name away. */
  readonly name?: string;
}

export function applyEdit(setup: Setup, edit: BoardEdit): Setup {
  const { remove = [], add = [], name = setup.board.name } = edit;
  const kept = listJumps(setup.board).filter((jump) => !hasJump(remove, jump));
  return setupOf({ ...settingsOf(setup), ...edit.settings }, [...kept, ...add], name);
}

export function hasJump(jumps: readonly Jump[], [from, to]: Jump): boolean {
  return jumps.some((jump) => jump[0] === from && jump[1] === to);
}

/** What takes an edit of this set-up back. */
export function undoOf(setup: Setup, { remove, add, settings = {}, name }: BoardEdit): BoardEdit {
  const before = Object.entries(settingsOf(setup)).filter(([key]) => key in settings);
  return {
    remove: add,
    add: remove,
    settings: Object.fromEntries(before),
    ...(name !== undefined && { name: setup.board.name ?? "" }),
  };
}

/** Why an edit cannot be made, in the player's words. A trap is no reason. */
export function editFault(setup: Setup, edit: BoardEdit): string | null {
  const { remove = [], add = [] } = edit;
  if (!remove.every((jump) => hasJump(listJumps(setup.board), jump))) return say("boardHasChanged");
  const [others, after] = [applyEdit(setup, { ...edit, add: [] }), applyEdit(setup, edit)];
  const { board, rules } = after;
  const last = lastSquare(board);
  for (const [from, to] of add) {
    if (from === to) return say("jumpToItself");
    if (from === last) return say("lastSquareWins", { square: from });
    if (others.board.jumps.has(from)) return say("squareHasJump", { square: from });
  }
  for (const square of [...rules.miss, ...rules.bonus]) {
    if (square === last) return say("lastSquareWins", { square });
    if (board.jumps.has(square)) return say("jumpOrMark", { square });
  }
  if (findClashes(settingsOf(after)).some(({ keys }) => keys.includes("dieFaces")))
    return say("boardTooSmall");
  if (!findFault(after)) return null;
  const isOffBoard = add.flat().some((square) => square > last);
  return rules.chain && add.length > 0 && !isOffBoard ? say("jumpsLoop") : say("boardHasChanged");
}

/** Puts a mark on a square, or takes it off. No square both costs a turn and gives a roll. */
export function marking({ rules }: Setup, mark: SquareMark, square: number): BoardEdit {
  const marked = mark === "ask" ? questionSquares(rules) : rules[mark];
  const without = (squares: readonly number[]): number[] =>
    squares.filter((each) => each !== square);
  const squares = marked.includes(square)
    ? without(marked)
    : [...marked, square].sort((a, b) => a - b);
  if (mark === "ask") return { settings: { ask: squares.length > 0 ? squares : "never" } };
  return { settings: { miss: without(rules.miss), bonus: without(rules.bonus), [mark]: squares } };
}

/** Takes away whatever would lie off a board of that size. */
export function resizing(setup: Setup, size: Size): BoardEdit {
  const { miss, bonus } = setup.rules;
  const last = lastSquare(size);
  const onBoard = (squares: readonly number[]): number[] =>
    squares.filter((square) => square < last);
  return {
    remove: listJumps(setup.board).filter(([from, to]) => from >= last || to > last),
    settings: {
      size,
      miss: onBoard(miss),
      bonus: onBoard(bonus),
      ask: askingOn(size, settingsOf(setup)),
    },
  };
}

/** Leaves the squares, the rules and the quiz. */
export function emptying({ board }: Setup): BoardEdit {
  return { remove: listJumps(board), settings: { miss: [], bonus: [] }, name: "" };
}
