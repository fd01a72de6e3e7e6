import { isLadder, lastSquare, OFF_BOARD } from "../game/board";
import { optionsOf } from "../game/dice";
import { movePiece, type Move } from "../game/move";
import { pieceOn } from "../game/piece-state";
import { answerChances } from "../game/reach";
import { snakeWord, type Setup } from "../game/setup";
import { findTraps } from "../game/traps";
import { listWords, triggerWords } from "../text/english";
import type { PlacedJump } from "./check-jumps";
import type { Problem } from "./problem";
import type { SettingKey } from "./settings";
import { findMends, type Mend } from "./trap-mends";
import { COUNTING } from "./vocabulary";

interface Cause {
  readonly why: string;
  readonly fix: string;
  /** The From squares of the jumps that are to blame. */
  readonly jumps?: readonly number[];
  readonly settings?: readonly SettingKey[];
}

const MOST_RUNS = 12;

/**
 * One problem for each thing that traps pieces. Most traps only lead to others, so the cause is
 * sought at the dead ends: squares from which a piece can never get any higher.
 */
export function explainTraps(
  setup: Setup,
  placed: readonly PlacedJump[],
  settingCells: Partial<Record<SettingKey, string>>,
  traps: readonly number[] = findTraps(setup),
): Problem[] {
  if (traps.length === 0) return [];
  const { options } = optionsOf(setup.rules);
  const answers = answerChances(setup.rules).map((_, answer) => answer === 0);
  const movesFrom = (square: number): Move[] =>
    options.flatMap(({ faces, pick }) =>
      answers.map((isRight) => movePiece(setup, pieceOn(square), faces, pick, isRight)),
    );
  const moves = new Map(traps.map((from) => [from, movesFrom(from)]));
  const mends = findMends(setup, traps);
  const cellOf = new Map(placed.map(({ jump, cell }) => [jump[0], cell]));

  return [...trapsByDeadEnd(moves)].map(([deadEnd, squares]) => {
    const cause = withMends(
      causeAt(setup, deadEnd, moves.get(deadEnd) ?? []),
      mends.filter(({ freed }) => freed.has(deadEnd)),
    );
    const cells = [
      ...(cause.jumps ?? []).map((from) => cellOf.get(from)),
      ...(cause.settings ?? []).map((key) => settingCells[key]),
    ].filter((cell) => cell !== undefined);
    const message = `${cause.why}, so a piece on ${nameSquares(squares)} can never finish. ${cause.fix}.`;
    return { kind: "trap", cells, message };
  });
}

/** Groups the traps under a dead end that each leads to. */
function trapsByDeadEnd(moves: ReadonlyMap<number, readonly Move[]>): Map<number, number[]> {
  const sources = new Map([...moves.keys()].map((square) => [square, new Set<number>()]));
  for (const { from, to } of [...moves.values()].flat()) sources.get(to)?.add(from);

  const groups = new Map<number, number[]>();
  const left = new Set([...moves.keys()].reverse());
  // The highest trap that is left cannot reach a higher one, or that one's group would have it.
  for (const deadEnd of left) {
    const group = new Set([deadEnd]);
    for (const square of group) {
      left.delete(square);
      sources.get(square)?.forEach((from) => left.has(from) && group.add(from));
    }
    groups.set(deadEnd, ascending(group));
  }
  return groups;
}

/** Adds the house rules and question settings without which there would be no such trap. */
function withMends(cause: Cause, mends: readonly Mend[]): Cause {
  if (mends.some(({ setting }) => setting === "three")) {
    return {
      why: "Every way on needs three throws in a row that roll again, and the third is not counted",
      fix: "Set Three in a row to none, or change Roll again on",
      settings: ["three", "againOn"],
    };
  }
  return {
    ...cause,
    fix: [cause.fix, ...mends.map(({ advice }) => advice)].join(". Or "),
    settings: [...(cause.settings ?? []), ...mends.map(({ setting }) => setting)],
  };
}

function causeAt({ board, rules, theme }: Setup, square: number, moves: readonly Move[]): Cause {
  if (moves.every(({ advance }) => advance === "cannot-enter")) {
    return {
      why: `The die is weighted never to show ${triggerWords(rules.enterOn)}`,
      fix: "Change Enter on or Die weights",
      settings: ["enterOn", "weights"],
    };
  }

  const firstJumps = moves.flatMap(({ jumps }) => jumps.slice(0, 1));
  const starts = ascending(new Set(firstJumps.map(([from]) => from)));
  const needed = lastSquare(board) - square;
  const dice = rules.weights ? "weighted dice" : "two dice";
  const thrower = rules.dice === 1 ? "The weighted die" : capital(dice);
  const isOutOfReach = moves.some(({ count }) => count > needed);
  if (starts.length === 0 || (isOutOfReach && rules.overshoot === "stay")) {
    return {
      why: `${thrower} cannot roll the ${needed} needed on ${square}`,
      fix: `Set Overshoot to ${rules.overshoot === "stay" ? "bounce or " : ""}win, or change the dice`,
      jumps: starts,
      settings: ["overshoot", rules.weights ? "weights" : "dice"],
    };
  }

  const noun = firstJumps.some(isLadder) ? "jump" : snakeWord(theme);
  const count = COUNTING[starts.length] ?? String(starts.length);
  const inRow = runsOf(starts).length === 1 ? " in a row" : "";
  const subject =
    starts.length === 1
      ? `The ${noun} on ${starts.join()} blocks`
      : `${capital(count)} ${noun}s${inRow} on ${listWords(runsOf(starts))} block`;
  return {
    why: `${subject} the way`,
    fix: `Move or remove ${starts.length === 1 ? "it" : "one of them"}`,
    jumps: starts,
  };
}

function ascending(squares: Iterable<number>): number[] {
  return [...squares].sort((a, b) => a - b);
}

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** 1, 2, 3, 7 as "1 to 3" and "7". */
function runsOf(squares: readonly number[]): string[] {
  const runs: number[][] = [];
  for (const square of squares) {
    const run = runs.at(-1);
    if (run?.at(-1) === square - 1) run.push(square);
    else runs.push([square]);
  }
  return runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run.map(String)));
}

function nameSquares(squares: readonly number[]): string {
  const runs = runsOf(squares);
  if (squares.length === 1) return squares[0] === OFF_BOARD ? "0, the start," : `square ${runs[0]}`;
  const rest = runs.length > MOST_RUNS ? [`others up to ${squares.at(-1)}`] : [];
  return `squares ${listWords([...runs.slice(0, MOST_RUNS), ...rest], "or")}`;
}
