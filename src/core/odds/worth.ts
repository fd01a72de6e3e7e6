import { listJumps } from "../game/board";
import { pieceOn, startingPiece } from "../game/piece-state";
import { covers, BASIC_RULES, type RuleCoverage } from "../game/rules";
import type { BoardAndRules } from "../game/setup";
import { averageOverEdges, clearOfTraps, type Chain } from "./chain";
import { buildChain } from "./picks";
import { report, reportingAs } from "./progress";
import { moveAlong } from "./shortest";
import { isTooLong, solveChain, solveBoard, visitsFromStart, type Solved } from "./solved";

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

/** Solving the board afresh for each jump takes about a minute for this many edges in all. */
const MOST_EDGES = 1e8;
const STEP = "Weighing each jump";

/** The rules under which a jump always ends in one state, and without it a piece rests in one. */
const RANK_ONE_RULES: RuleCoverage = {
  ...BASIC_RULES,
  ask: true,
  right: true,
  three: false,
  miss: true,
  bonus: true,
  moveBy: false,
};

/**
 * What each ladder and snake does to the mean length. Null with traps, if the game is endless, or
 * if it would take too long.
 */
export function jumpWorths(
  setup: BoardAndRules,
  asItIs: Solved | null = solveBoard(setup),
): JumpWorth[] | null {
  if (!asItIs || isTooLong(asItIs)) return null;
  if (covers(RANK_ONE_RULES, setup.rules)) return byRankOne(setup, asItIs);
  const edges = asItIs.chain.targets.length * setup.board.jumps.size;
  return edges > MOST_EDGES ? null : bySolvingEach(setup, asItIs);
}

function bySolvingEach(setup: BoardAndRules, asItIs: Solved): JumpWorth[] {
  const visits = visitsFromStart(asItIs);
  const takings = listTakings(setup, asItIs.chain);
  return listJumps(setup.board).map(([from, to], index, all) => ({
    from,
    to,
    uses: usesOf(takings.get(from), visits),
    rollsAdded: reportingAs(STEP, index / all.length, () => {
      report(STEP);
      return addedBy(setup, from, asItIs.meanRolls);
    }),
  }));
}

/**
 * Taking a jump away changes the chain's matrix by rank one, so the Sherman–Morrison formula gives
 * each new mean from the one elimination.
 */
function byRankOne(setup: BoardAndRules, asItIs: Solved): JumpWorth[] {
  // Without its jump a piece could rest on a From square, which may lead to traps of its own.
  const onFroms = [...setup.board.jumps.keys()].map(pieceOn);
  const chain = buildChain(setup, [startingPiece(setup.rules), ...onFroms]);
  const isSafe = clearOfTraps(chain);
  const solved = solveChain(chain, isSafe);
  const { elimination, rollsLeft, meanRolls } = solved;
  const risks = elimination.totals(averageOverEdges(chain, (edge) => Number(!isSafe(edge))));
  const visits = visitsFromStart(solved);
  const takings = listTakings(setup, chain);

  return listJumps(setup.board).map(([from, to], index, all) => {
    report(STEP, index / all.length);
    const taking = takings.get(from);
    const isReached = (state: number): boolean => asItIs.chain.stateOf(chain.pieces[state]!) >= 0;
    if (!taking || ![...taking.chances.keys()].some(isReached)) {
      return { from, to, uses: 0, rollsAdded: 0 };
    }
    const uses = usesOf(taking, visits);
    const stop = chain.stateOf(pieceOn(from));
    if (risks[stop]! > 0) return { from, to, uses, rollsAdded: null };

    const takenNext = new Float64Array(chain.size + 1);
    for (const [state, chance] of taking.chances) takenNext[state] = chance;
    const usesLeft = elimination.totals(takenNext);
    const divisor = 1 + usesLeft[taking.end]! - usesLeft[stop]!;
    if (divisor > CANCELLED * usesLeft[stop]!) {
      const rollsAdded = (uses * (rollsLeft[taking.end]! - rollsLeft[stop]!)) / divisor;
      return { from, to, uses, rollsAdded };
    }
    return { from, to, uses, rollsAdded: addedBy(setup, from, meanRolls) };
  });
}

interface Taking {
  /** State → the chance that its next roll takes the jump, where it can. */
  readonly chances: Map<number, number>;
  /** The state in which such a roll ends. */
  readonly end: number;
}

function listTakings(setup: BoardAndRules, chain: Chain): Map<number, Taking> {
  const takings = new Map<number, Taking>();
  chain.chances.forEach((chance, edge) => {
    const state = Math.floor(edge / chain.width);
    if (chance === 0 || chain.pieces[state]!.waits) return;
    for (const [from] of moveAlong(setup, chain, edge).jumps) {
      if (!takings.has(from)) takings.set(from, { chances: new Map(), end: chain.targets[edge]! });
      const { chances } = takings.get(from)!;
      chances.set(state, chance + (chances.get(state) ?? 0));
    }
  });
  return takings;
}

function usesOf(taking: Taking | undefined, visits: Float64Array): number {
  let uses = 0;
  for (const [state, chance] of taking?.chances ?? []) uses += visits[state]! * chance;
  return uses;
}

/** Solves the board afresh without the jump. */
function addedBy({ board, rules }: BoardAndRules, from: number, meanRolls: number): number | null {
  const jumps = new Map(board.jumps);
  jumps.delete(from);
  const without = solveBoard({ board: { ...board, jumps }, rules });
  return without && meanRolls - without.meanRolls;
}
