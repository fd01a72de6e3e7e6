import { isLadder, lastSquare, listJumps, type Board, type Jump, type Size } from "../game/board";
import { snakeWord, type Theme } from "../game/setup";
import { between, distance, squareCentre, type Point } from "../game/squares";
import { Crowding } from "./crowding";
import { Curve, THIN } from "./curve";
import { scatter, times } from "./svg";

/** Where a board's jumps are drawn. */
export interface JumpPlan {
  /** By From square. */
  readonly routes: ReadonlyMap<number, Point[]>;
  /** How thick to draw them: 1 on a roomy board, and less as they multiply. */
  readonly girth: number;
  /** Whether they cross too often to be followed by eye alone. */
  readonly isTangled: boolean;
}

/** Jumps keep their full thickness while their total length is at most this for each square. */
const ROOMY = 0.8;
const THINNEST = 0.1;
/** Below this girth, a board is tangled without counting its crossings. */
const TANGLED = 0.65;
/** How near a snake's spine may come to the edge of the board. */
const MARGIN = 0.27;
/** How far a snake may arch to one side to keep clear of others, against its length. */
const ARCHES = [0, 0.07, -0.07, 0.14, -0.14, 0.22, -0.22];
/** What it costs to cover an end of a jump or of the track, or a number; a jump's body costs 1. */
const END_WEIGHT = 90;
const NUMBER_WEIGHT = 4;
/** Where little else differs, the plainer curve wins. */
const RANK_COST = 0.02;

const plans = { snake: new WeakMap<Board, JumpPlan>(), chute: new WeakMap<Board, JumpPlan>() };

/** Evenly spaced points along a ladder or a snake's own curve, from centre to centre. */
export function jumpRoute(board: Board, from: number, theme: Theme = "jungle"): Point[] {
  const route = planJumps(board, theme).routes.get(from);
  if (!route) throw new RangeError(`No jump starts on square ${from}.`);
  return route;
}

export function planJumps(board: Board, theme: Theme = "jungle"): JumpPlan {
  const kind = snakeWord(theme);
  const plan = plans[kind].get(board) ?? arrange(board, kind === "chute");
  plans[kind].set(board, plan);
  return plan;
}

/** Ladders are straight. Then each snake, shortest first, takes its least crowded curve. */
function arrange(board: Board, hasChutes: boolean): JumpPlan {
  const ends = (jump: Jump): [Point, Point] => [
    squareCentre(jump[0], board),
    squareCentre(jump[1], board),
  ];
  const span = (jump: Jump): number => distance(...ends(jump));
  const jumps = listJumps(board).sort((a, b) => +isLadder(b) - +isLadder(a) || span(a) - span(b));
  const total = jumps.reduce((length, jump) => length + span(jump), 0);
  const roomy = Math.max(THINNEST, Math.min(1, ((ROOMY * lastSquare(board)) / total) ** 0.7));
  const isTangled = roomy < TANGLED || countCrossings(jumps.map(ends)) > jumps.length;
  const girth = isTangled ? Math.min(roomy, 0.72) : roomy;

  const crowding = new Crowding(board);
  crowding.add([...jumps, [1, lastSquare(board)] as const].flatMap(ends), END_WEIGHT);
  crowding.add(
    times(lastSquare(board), (index) => numberSpot(index + 1, board)),
    NUMBER_WEIGHT,
  );
  const routes = new Map<number, Point[]>();
  for (const jump of jumps) {
    const steps = stepsFor(span(jump), girth);
    const choices = isLadder(jump)
      ? [ends(jump)]
      : wiggles(board, ends(jump), steps, girth, jump[0], hasChutes);
    // A jump need not shun its own ends.
    crowding.add(ends(jump), -END_WEIGHT);
    const costs = choices.map((points, rank) => crowding.along(points) + rank * RANK_COST);
    crowding.add(ends(jump), END_WEIGHT);
    const route = new Curve(choices[costs.indexOf(Math.min(...costs))] ?? []).evenly(steps);
    crowding.add(route, 1);
    routes.set(jump[0], route);
  }
  return { routes, girth, isTangled };
}

/** Enough points for a smooth outline, which a thin snake gets with fewer. */
function stepsFor(span: number, girth: number): number {
  return Math.ceil(12 + 11 * span * girth);
}

/** The plainest curve between two points, with no regard to other jumps. */
export function looseSnake(size: Size, theme: Theme, ends: [Point, Point], girth: number): Point[] {
  const steps = stepsFor(distance(...ends), girth);
  const [points = ends] = wiggles(size, ends, steps, girth, 0, snakeWord(theme) === "chute");
  return new Curve(points).evenly(steps);
}

function countCrossings(lines: readonly (readonly [Point, Point])[]): number {
  const side = (a: Point, b: Point, { x, y }: Point): number =>
    (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
  return lines.flatMap(([a, b], index) =>
    lines
      .slice(index + 1)
      .filter(([c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0),
  ).length;
}

function numberSpot(square: number, size: Size): Point {
  const { x, y } = squareCentre(square, size);
  return { x: x - 0.25, y: y - 0.3 };
}

/** The curves that a snake or a chute might take, best first. */
function wiggles(
  size: Size,
  [head, tail]: [Point, Point],
  steps: number,
  girth: number,
  seed: number,
  isChute: boolean,
): Point[][] {
  const span = distance(head, tail);
  const right = { x: (head.y - tail.y) / span, y: (tail.x - head.x) / span };
  // Longer snakes have longer bends, as well as more of them.
  const usualBends = Math.max(2, Math.round(1.3 * span ** 0.75 * Math.sqrt(girth)));
  const hand = scatter(seed) < 0.5 ? 1 : -1;
  const straight = times(steps + 1, (step) => between(head, tail, step / steps));

  const curve = (bends: number, side: number, arch: number): Point[] => {
    const swing =
      side * (isChute ? Math.min(0.5, 0.075 * span) : Math.min(0.5, (0.25 * span) / bends));
    const asides = straight.map((_, step) => {
      const turn = (Math.PI * step) / steps;
      return swing * Math.sin(turn * bends) + arch * Math.min(span, 6) * Math.sin(turn);
    });
    // The whole curve is flattened until it fits, since clipping would leave a kink.
    const fit = straight.reduce((most, { x, y }, step) => {
      const aside = asides[step] as number;
      return Math.min(
        most,
        room(x, right.x * aside, size.columns),
        room(y, right.y * aside, size.rows),
      );
    }, 1);
    return straight.map(({ x, y }, step) => {
      const aside = (asides[step] as number) * fit;
      return { x: x + right.x * aside, y: y + right.y * aside };
    });
  };
  if (isChute) {
    // One swoop, which like a real slide is flattest at its top and at its foot.
    const flattening = Math.sign((head.x - tail.x) * (tail.y - head.y)) || hand;
    if (girth < THIN) return [curve(2, flattening, 0)];
    return [flattening, -flattening].flatMap((side) => ARCHES.map((arch) => curve(2, side, arch)));
  }
  // Where jumps are thin there is no clear way to be found, so no time is spent looking.
  if (girth < THIN) return [curve(usualBends, hand, 0)];
  const counts = [usualBends, usualBends + 1, usualBends - 1].filter(
    (bends) => bends >= 2 && bends <= span + 1,
  );
  return ARCHES.flatMap((arch) =>
    counts.flatMap((bends) => [curve(bends, hand, arch), curve(bends, -hand, arch)]),
  );
}

/** How many times a shift fits between a place and the margin of a side. */
function room(place: number, shift: number, side: number): number {
  return ((shift > 0 ? side - place : place) - MARGIN) / Math.abs(shift);
}
