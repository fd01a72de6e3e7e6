import { listJumps } from "../game/board";
import { movePiece } from "../game/move";
import { pieceOn } from "../game/piece-state";
import { covers, type RuleCoverage } from "../game/rules";
import type { Course } from "../game/setup";
import { trappedPieces } from "../game/traps";
import { averageOverEdges, buildChain, type Chain } from "./chain";
import { dot } from "./matrix";
import {
  clearOfTraps,
  isTooLong,
  solveChain,
  solveCourse,
  visitsFromStart,
  type Solved,
} from "./solved";

export interface JumpWorth {
  readonly from: number;
  readonly to: number;
  /** How often it is taken in an average game. */
  readonly uses: number;
  /** The mean with it, less the mean without it. Null if taking it away would leave a trap. */
  readonly rollsAdded: number | null;
}

/** Where a difference is a smaller share of its terms than this, too few of its digits are left. */
const CANCELLED = 1e-5;

/** The rules under which a jump always ends in one state, and without it a piece rests in one. */
const RANK_ONE_RULES: RuleCoverage = {
  dieFaces: true,
  dice: true,
  weights: true,
  start: true,
  enterOn: true,
  overshoot: true,
  againOn: true,
  hit: true,
  chain: true,
  ask: false,
  right: false,
  three: false,
  miss: false,
  bonus: false,
  moveBy: false,
};

/** What each ladder and snake does to the mean length. Null with traps, or if the game is endless. */
export function jumpWorths(course: Course): JumpWorth[] | null {
  const asItIs = solveCourse(course);
  if (!asItIs || isTooLong(asItIs)) return null;
  return covers(RANK_ONE_RULES, course.rules)
    ? byRankOne(course, asItIs)
    : bySolvingEach(course, asItIs);
}

function bySolvingEach(course: Course, asItIs: Solved): JumpWorth[] {
  const visits = visitsFromStart(asItIs);
  const takings = listTakings(course, asItIs.chain);
  return listJumps(course.board).map(([from, to]) => {
    const taking = takings.get(from);
    const uses = taking ? dot(visits, taking.chances) : 0;
    return { from, to, uses, rollsAdded: addedBy(course, from, asItIs.meanRolls) };
  });
}

/**
 * Taking a jump away changes the chain's matrix by rank one, so the Sherman–Morrison formula gives
 * each new mean from the one elimination.
 */
function byRankOne(course: Course, asItIs: Solved): JumpWorth[] {
  // Without its jump a piece could rest on a From square, which may lead to traps of its own.
  const onFroms = [...course.board.jumps.keys()].map(pieceOn);
  const chain = buildChain(course, onFroms);
  const isSafe = clearOfTraps(chain, trappedPieces(course, onFroms));
  const solved = solveChain(chain, isSafe);
  const { elimination, rollsLeft, meanRolls } = solved;
  const risks = elimination.totals(averageOverEdges(chain, (edge) => Number(!isSafe(edge))));
  const visits = visitsFromStart(solved);
  const takings = listTakings(course, chain);

  return listJumps(course.board).map(([from, to]) => {
    const taking = takings.get(from);
    if (
      !taking ||
      !asItIs.chain.pieces.some((piece) => taking.chances[chain.stateOf(piece)]! > 0)
    ) {
      return { from, to, uses: 0, rollsAdded: 0 };
    }
    const uses = dot(visits, taking.chances);
    const stop = chain.stateOf(pieceOn(from));
    if (risks[stop]! > 0) return { from, to, uses, rollsAdded: null };

    const usesLeft = elimination.totals(taking.chances);
    const divisor = 1 + usesLeft[taking.end]! - usesLeft[stop]!;
    if (divisor > CANCELLED * usesLeft[stop]!) {
      const rollsAdded = (uses * (rollsLeft[taking.end]! - rollsLeft[stop]!)) / divisor;
      return { from, to, uses, rollsAdded };
    }
    return { from, to, uses, rollsAdded: addedBy(course, from, meanRolls) };
  });
}

interface Taking {
  /** From each state, the chance that the next roll takes the jump. */
  readonly chances: Float64Array;
  /** The state in which such a roll ends. */
  readonly end: number;
}

function listTakings(course: Course, chain: Chain): Map<number, Taking> {
  const takings = new Map<number, Taking>();
  for (let state = 0; state < chain.size; state++) {
    for (const { faces, chance } of chain.throws) {
      const move = movePiece(course, chain.pieces[state]!, faces);
      for (const [from] of move.jumps) {
        if (!takings.has(from)) {
          const chances = new Float64Array(chain.size + 1);
          takings.set(from, { chances, end: chain.stateOf(move.after) });
        }
        takings.get(from)!.chances[state]! += chance;
      }
    }
  }
  return takings;
}

/** Solves the board afresh without the jump. */
function addedBy({ board, rules }: Course, from: number, meanRolls: number): number | null {
  const jumps = new Map(board.jumps);
  jumps.delete(from);
  const without = solveCourse({ board: { ...board, jumps }, rules });
  return without && meanRolls - without.meanRolls;
}
