import { movePiece, type Move } from "../game/move";
import type { BoardAndRules } from "../game/setup";
import type { Chain } from "./chain";
import { buildChain } from "./picks";

/** A game of the fewest rolls possible, or null if no game can finish. */
export function shortestGame(
  setup: BoardAndRules,
  chain: Chain = buildChain(setup),
): Move[] | null {
  const { size, width, targets, chances, pieces, start } = chain;
  const cameBy = new Int32Array(size + 1).fill(-1);
  const queue = [start];
  for (const state of queue) {
    if (state === size) break;
    for (let edge = state * width; edge < (state + 1) * width; edge++) {
      const next = targets[edge]!;
      // A missed turn takes no roll.
      const target = pieces[next]!.waits ? targets[next * width]! : next;
      if (chances[edge] === 0 || target === start || cameBy[target]! >= 0) continue;
      cameBy[target] = edge;
      queue.push(target);
    }
  }

  const moves: Move[] = [];
  for (let edge = cameBy[size]!; edge >= 0; edge = cameBy[Math.floor(edge / width)]!) {
    moves.push(moveAlong(setup, chain, edge));
  }
  return moves.length > 0 ? moves.reverse() : null;
}

/** A move that an edge stands for, with a throw in which its pick is the one that is made. */
export function moveAlong(setup: BoardAndRules, chain: Chain, edge: number): Move {
  const { width, answers, options, throws, picks, pieces } = chain;
  const state = Math.floor(edge / width);
  const option = Math.floor((edge % width) / answers.length);
  const thrown = picks?.subarray(state * throws.length).indexOf(option) ?? option;
  const isRight = edge % answers.length === 0;
  return movePiece(setup, pieces[state]!, throws[thrown]!.faces, options[option]!.pick, isRight);
}
