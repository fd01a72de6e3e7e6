import { lastSquare } from "../game/board";
import { everySquare, type ChainPiece } from "../game/piece-state";
import { fewestRolls } from "../game/reach";
import type { BoardAndRules } from "../game/setup";
import { buildChain, trapRisks } from "./picks";
import { solveChain } from "./solved";

/** What is left for a piece that is never hit, under best play. */
export interface RollsLeft {
  readonly square: number;
  /** Null if it may be trapped. */
  readonly mean: number | null;
  /** Null if it cannot finish. */
  readonly fewest: number | null;
}

/** For each of these pieces, or for a fresh turn on each square from the start to the last but one. */
export function fromHere(
  setup: BoardAndRules,
  pieces: readonly ChainPiece[] = everySquare(setup.rules, lastSquare(setup.board)),
): RollsLeft[] {
  const chain = buildChain(setup, pieces);
  const risks = trapRisks(chain);
  const { rollsLeft } = solveChain(chain, (edge) => risks[chain.targets[edge]!] === 0);
  const fewest = fewestRolls(chain, chain.chances);
  return pieces.map((piece) => {
    const state = chain.stateOf(piece);
    return {
      square: piece.square,
      mean: risks[state] === 0 ? rollsLeft[state]! : null,
      fewest: fewest[state] === Infinity ? null : fewest[state]!,
    };
  });
}
