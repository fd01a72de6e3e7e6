import { jumpRoute } from "../art/routes";
import { isLadder, lastSquare, type Jump } from "../game/board";
import type { Game, Roll } from "../game/game";
import { steppedSquares } from "../game/move";
import type { Rules } from "../game/rules";
import { between, distance, type Point } from "../game/squares";
import { actorOf, tellThrow } from "../game/telling";
import { say } from "../text/say";
import type { Layout } from "./layout";
import {
  centreOfSquare,
  loneSpot,
  restingPose,
  restingSpot,
  type DicePose,
  type Pose,
  type Spot,
} from "./pose";

export type Cue =
  "die" | "step" | "ladder" | "snake" | "hit" | "win" | "right" | "wrong" | "miss" | "bonus";

/** One stretch of a move. However slow Excel is, the end of every beat is shown. */
export interface Beat {
  /** At normal speed. */
  readonly milliseconds: number;
  /** The sound that it starts with. */
  readonly cue?: Cue;
  /** The square that a hop lands on. */
  readonly square?: number;
  readonly poseAt: (progress: number) => Pose;
}

/** A roll, with the game on either side of it. */
export interface Turn {
  readonly before: Game;
  readonly roll: Roll;
  readonly after: Game;
}

const MILLISECONDS = { tumble: 650, look: 200, hop: 230, refuse: 450, hit: 750, win: 1900 };
const TUMBLE_FACES = 7;

const easeInOut = (progress: number): number => progress * progress * (3 - 2 * progress);
const easeOut = (progress: number): number => 1 - (1 - progress) ** 2;
const arch = (progress: number): number => 4 * progress * (1 - progress);

function glide(from: Spot, to: Spot, part: number, lift: number = 0): Spot {
  const { x, y } = between(from, to, part);
  return { x, y: y - lift, size: from.size + (to.size - from.size) * part };
}

/** Dice in the air, after so many quarter turns. The faces only flicker: they decide nothing. */
export function spinningDice(rules: Rules, quarters: number): DicePose {
  // 23 shares no factor with any die, so that every face has its turn, out of order.
  const face = (die: number): number => (((Math.floor(quarters) + die) * 23) % rules.dieFaces) + 1;
  const faces = Array.from({ length: rules.dice }, (_, die) => face(die * 2));
  return { faces, turned: quarters * 90, lift: 0 };
}

function thrownPose(layout: Layout, { before, roll }: Turn): Pose {
  return {
    ...restingPose(layout, before),
    dice: { faces: roll.faces, turned: 0, lift: 0 },
    halo: null,
    sentence: say("rolled", { name: actorOf(before, roll.seat), dice: tellThrow(roll) }),
  };
}

/** The dice tumble, land, and lie still for long enough to be read. */
export function throwBeats(layout: Layout, turn: Turn): Beat[] {
  const thrown = thrownPose(layout, turn);
  const sentence = say("rolling", { name: actorOf(turn.before, turn.roll.seat) });
  const { halo } = restingPose(layout, turn.before);
  const tumbling = (progress: number): Pose => {
    if (progress === 1) return thrown;
    const quarters = easeOut(progress) * (TUMBLE_FACES + 1);
    const dice = spinningDice(turn.before.setup.rules, quarters);
    const faces = quarters < TUMBLE_FACES ? dice.faces : turn.roll.faces;
    const lift = Math.abs(Math.sin(progress * 2 * Math.PI)) * (1 - progress);
    return { ...thrown, halo, sentence, dice: { ...dice, faces, lift } };
  };
  return [
    { milliseconds: MILLISECONDS.tumble, cue: "die", poseAt: tumbling },
    { milliseconds: MILLISECONDS.look, poseAt: () => thrown },
  ];
}

/** The piece hops through every square, takes its jumps, and sends back those that it hits. */
export function moveBeats(layout: Layout, turn: Turn): Beat[] {
  const { before, roll, after } = turn;
  const thrown = thrownPose(layout, turn);
  const moved = (spot: Spot): Pose => ({
    ...thrown,
    pieces: thrown.pieces.map((other, seat) => (seat === roll.seat ? spot : other)),
  });
  const on = (square: number): Spot => loneSpot(centreOfSquare(layout, square));
  const start = restingSpot(layout, before, roll.seat);
  const squares = steppedSquares(before.setup, roll);

  if (squares.length === 0) {
    const shake = (progress: number): Pose =>
      moved({ ...start, x: start.x + 0.12 * Math.sin(progress * 4 * Math.PI) });
    return [{ milliseconds: MILLISECONDS.refuse, poseAt: shake }];
  }

  const hops = squares.map((square, index): Beat => {
    const previous = squares[index - 1];
    const from = previous === undefined ? start : on(previous);
    const bounces = previous === lastSquare(before.setup.board);
    return {
      milliseconds: MILLISECONDS.hop * (bounces ? 2 : 1),
      cue: bounces ? "hit" : "step",
      square,
      poseAt: (progress) => ({
        ...moved(glide(from, on(square), progress, 0.4 * arch(progress))),
        // It lasts to the end of the hop, which is all that a slow host shows.
        bump: bounces ? { ...from, size: 1 + easeOut(progress) / 2 } : null,
      }),
    };
  });
  const jumps = roll.jumps.map((jump) => jumpBeat(before, jump, moved));
  const hits = roll.hitSeats.length > 0 ? [hitBeat(layout, after, moved(on(roll.to)), roll)] : [];
  return [...hops, ...jumps, ...hits];
}

function burst(at: Point, progress: number): Spot | null {
  return progress < 0.7 ? { x: at.x, y: at.y, size: 1 + easeOut(progress / 0.7) } : null;
}

function jumpBeat(game: Game, jump: Jump, moved: (spot: Spot) => Pose): Beat {
  const points = jumpRoute(game.setup.board, jump[0], game.setup.theme);
  // The piece leaves its corner of the square to ride the middle of the curve, and comes back to it.
  const route = points.map((point, index) => {
    const spot = loneSpot(point);
    const fromEnd = Math.min(index, points.length - 1 - index) / points.length;
    return glide(spot, { ...spot, ...point }, Math.min(1, fromEnd * 6));
  });
  const along = (part: number): Spot => {
    const place = part * (route.length - 1);
    const [from, to = from] = route.slice(Math.floor(place));
    if (!from || !to) throw new RangeError(`No route is drawn from ${jump[0]}.`);
    return glide(from, to, place % 1);
  };
  const length = distance(along(0), along(1));
  return {
    milliseconds: Math.min(1800, 550 + 130 * length),
    cue: isLadder(jump) ? "ladder" : "snake",
    poseAt: (progress) => moved(along(easeInOut(progress))),
  };
}

function hitBeat(layout: Layout, after: Game, arrived: Pose, roll: Roll): Beat {
  return {
    milliseconds: MILLISECONDS.hit,
    cue: "hit",
    poseAt: (progress) => ({
      ...arrived,
      bump: burst(centreOfSquare(layout, roll.to), progress),
      pieces: arrived.pieces.map((spot, seat) =>
        roll.hitSeats.includes(seat)
          ? glide(spot, restingSpot(layout, after, seat), easeInOut(progress), arch(progress))
          : spot,
      ),
    }),
  };
}

/** The banner grows while confetti falls. */
export function celebrationBeats(layout: Layout, won: Game): Beat[] {
  const pose = restingPose(layout, won);
  const poseAt = (celebration: number): Pose => ({ ...pose, celebration });
  return [{ milliseconds: MILLISECONDS.win, cue: "win", poseAt }];
}
