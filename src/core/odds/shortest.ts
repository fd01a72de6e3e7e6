import { movePiece, type Move } from "../game/move";
import type { Course } from "../game/setup";
import { buildChain, type Chain } from "./chain";

/** A game of the fewest rolls possible, or null if no game can finish. */
export function shortestGame(course: Course, chain: Chain = buildChain(course)): Move[] | null {
  const { size, width, targets, pieces, throws, start } = chain;
  const cameBy = new Int32Array(size + 1).fill(-1);
  const queue = [start];
  for (const state of queue) {
    if (state === size) break;
    for (let edge = state * width; edge < (state + 1) * width; edge++) {
      const target = targets[edge]!;
      if (target === start || cameBy[target]! >= 0) continue;
      cameBy[target] = edge;
      queue.push(target);
    }
  }

  const moves: Move[] = [];
  for (let edge = cameBy[size]!; edge >= 0;) {
    const state = Math.floor(edge / width);
    moves.push(movePiece(course, pieces[state]!, throws[edge % width]!.faces));
    edge = cameBy[state]!;
  }
  return moves.length > 0 ? moves.reverse() : null;
}
