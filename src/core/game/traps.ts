import type { Move } from "./move";
import { pieceOn, squaresOf, startingPiece, type ChainPiece } from "./piece-state";
import { fewestRolls, tabulateMoves, type MoveTable } from "./reach";
import type { BoardAndRules } from "./setup";

/**
 * The squares where a piece can stand between throws, in a new game or from `starts`, and from
 * which a fresh turn can never lead to a finish. They are in ascending order.
 */
export function findTraps(
  setup: BoardAndRules,
  starts: readonly ChainPiece[] = [startingPiece(setup.rules)],
): number[] {
  const { three } = setup.rules;
  if (three === "none") return trapsIn(tabulateMoves(setup, starts));

  const afterMove = three === "back" ? withoutGoingBack : undefined;
  const runStarts = starts.filter(({ run }) => three === "back" && run > 0);
  const origins = [
    ...starts.map((piece) => ({ ...piece, runFrom: 0 })),
    ...runStarts.map(({ runFrom }) => pieceOn(runFrom)),
  ];
  const stoodOn = squaresOf(tabulateMoves(setup, origins, afterMove).pieces);
  // A piece may stand on a square only in the middle of a run, so fresh turns are searched anew.
  const trapped = new Set(trapsIn(tabulateMoves(setup, stoodOn.map(pieceOn), afterMove)));
  return stoodOn.filter((square) => trapped.has(square));
}

/** The squares of the table's fresh turns that have no way to the finish. */
export function trapsIn(table: MoveTable): number[] {
  const fewest = fewestRolls(table);
  if (!fewest.includes(Infinity)) return [];
  return [...table.squares.subarray(0, table.resting)].filter((_, at) => fewest[at] === Infinity);
}

/** Going back to where a run began opens no new way, so the search need not remember where. */
function withoutGoingBack({ advance, after }: Move, before: ChainPiece): ChainPiece {
  return advance === "third-in-a-row" ? before : { ...after, runFrom: 0 };
}
