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
import type { Moment } from "./pose";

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
export interface ShownRoll {
  readonly before: Game;
  readonly roll: Roll;
  readonly after: Game;
}

const MILLISECONDS = {
  tumble: 650,
  look: 200,
  hop: 230,
  refuse: 450,
  hit: 750,
  dodge: 500,
  moment: 650,
  win: 1900,
};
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

export function thrownPose(layout: Layout, { before, roll }: ShownRoll): Pose {
  return {
    ...restingPose(layout, before),
    dice: { faces: roll.faces, turned: 0, lift: 0 },
    isAtRest: false,
    sentence: say("rolled", { name: actorOf(before, roll.seat), dice: tellThrow(roll) }),
  };
}

/** The dice tumble, land, and lie still for long enough to be read. */
export function throwBeats(layout: Layout, shownRoll: ShownRoll): Beat[] {
  const thrown = thrownPose(layout, shownRoll);
  const sentence = say("rolling", { name: actorOf(shownRoll.before, shownRoll.roll.seat) });
  const tumbling = (progress: number): Pose => {
    if (progress === 1) return thrown;
    const quarters = easeOut(progress) * (TUMBLE_FACES + 1);
    const dice = spinningDice(shownRoll.before.setup.rules, quarters);
    const faces = quarters < TUMBLE_FACES ? dice.faces : shownRoll.roll.faces;
    const lift = Math.abs(Math.sin(progress * 2 * Math.PI)) * (1 - progress);
    return { ...thrown, isAtRest: true, sentence, dice: { ...dice, faces, lift } };
  };
  return [
    { milliseconds: MILLISECONDS.tumble, cue: "die", poseAt: tumbling },
    { milliseconds: MILLISECONDS.look, poseAt: () => thrown },
  ];
}

/** The piece hops through every square, takes its jumps, and sends back those that it hits. */
export function moveBeats(layout: Layout, shownRoll: ShownRoll): Beat[] {
  const { before, roll, after } = shownRoll;
  const thrown = thrownPose(layout, shownRoll);
  const moved = (spot: Spot): Pose => withPiece(thrown, roll.seat, spot);
  const on = (square: number): Spot => loneSpot(centreOfSquare(layout, square));
  const start = restingSpot(layout, before, roll.seat);
  const squares = steppedSquares(before.setup, roll);

  if (squares.length === 0) {
    const shake = (progress: number): Pose =>
      moved({ ...start, x: start.x + 0.12 * Math.sin(progress * 4 * Math.PI) });
    const refusal = { milliseconds: MILLISECONDS.refuse, poseAt: shake };
    if (roll.to === roll.from) return [refusal];
    return [
      refusal,
      { ...flightBeat(start, restingSpot(layout, after, roll.seat), moved), cue: "snake" },
    ];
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
  const lastJump = roll.jumps.at(-1);
  const landing =
    lastJump && !roll.won
      ? [momentBeat(isLadder(lastJump) ? "ladder" : "snake", moved(on(roll.to)), [roll.seat])]
      : [];
  const dodges = roll.jumps.length === 0 ? dodgeBeats(layout, shownRoll, moved) : [];
  const hits = roll.hitSeats.length > 0 ? [hitBeat(layout, after, moved(on(roll.to)), roll)] : [];
  return [...hops, ...jumps, ...landing, ...dodges, ...hits];
}

/** Nothing, unless the roll comes of a right answer. */
export function answerBeats(layout: Layout, shownRoll: ShownRoll): Beat[] {
  const { right, seat } = shownRoll.roll;
  const pose = { ...thrownPose(layout, shownRoll), sentence: say("answeredRight") };
  return right ? [momentBeat("right", pose, [seat])] : [];
}

/** It is still there at the beat's end, which is all that a slow host, or reduced motion, shows. */
function momentBeat(kind: Moment["kind"], pose: Pose, seats: readonly number[]): Beat {
  const at = kind === "right" ? undefined : pose.pieces[seats[0] ?? 0];
  return {
    milliseconds: MILLISECONDS.moment,
    poseAt: (progress) => {
      const wave = progress < 1 ? Math.sin(progress * 2 * Math.PI) : 0;
      const stir = (spot: Spot): Spot =>
        kind === "snake"
          ? { ...spot, size: spot.size * (1 - 0.25 * Math.abs(wave)) }
          : { ...spot, y: spot.y - 0.3 * Math.abs(wave) };
      const pieces = pose.pieces.map((spot, seat) => (seats.includes(seat) ? stir(spot) : spot));
      return { ...pose, pieces, moment: { kind, at, grown: easeOut(Math.min(1, 3 * progress)) } };
    },
  };
}

/** For what no throw has done: a round's right answers are cheered, and a piece that a teacher has moved flies there. */
export function changeBeats(layout: Layout, after: Game): Beat[] {
  const { before, event } = after;
  if (event?.kind === "answered" && event.right.length > 0) {
    return [{ ...momentBeat("right", restingPose(layout, after), event.right), cue: "right" }];
  }
  if (!before || event?.kind !== "place") return [];
  const pose = { ...restingPose(layout, after), isAtRest: false };
  const [from, to] = [
    restingSpot(layout, before, event.seat),
    restingSpot(layout, after, event.seat),
  ];
  return [{ ...flightBeat(from, to, (spot) => withPiece(pose, event.seat, spot)), cue: "step" }];
}

function withPiece(pose: Pose, seat: number, spot: Spot): Pose {
  return { ...pose, pieces: pose.pieces.map((other, each) => (each === seat ? spot : other)) };
}

function flightBeat(from: Spot, to: Spot, moved: (spot: Spot) => Pose): Beat {
  return {
    milliseconds: MILLISECONDS.hit,
    poseAt: (progress) => moved(glide(from, to, easeInOut(progress), arch(progress))),
  };
}

/** On a jump that is not taken, the piece slips back off the ladder, or leaps clear of the snake. */
function dodgeBeats(
  layout: Layout,
  { before, roll }: ShownRoll,
  moved: (spot: Spot) => Pose,
): Beat[] {
  const end = before.setup.board.jumps.get(roll.landed);
  if (end === undefined) return [];
  const [here, there] = [
    loneSpot(centreOfSquare(layout, roll.landed)),
    loneSpot(centreOfSquare(layout, end)),
  ];
  const spotAt = (progress: number): Spot =>
    isLadder([roll.landed, end])
      ? glide(here, there, (0.45 * arch(progress)) / distance(here, there))
      : glide(here, here, 0, 0.4 * Math.abs(Math.sin(progress * 2 * Math.PI)));
  return [{ milliseconds: MILLISECONDS.dodge, poseAt: (progress) => moved(spotAt(progress)) }];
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

/** The banner and the winners grow while confetti falls. */
export function celebrationBeats(layout: Layout, won: Game): Beat[] {
  const pose = restingPose(layout, won);
  const poseAt = (celebration: number): Pose => ({
    ...pose,
    celebration,
    moment: { kind: "win", grown: easeOut(Math.min(1, 5 * celebration)) },
  });
  return [{ milliseconds: MILLISECONDS.win, cue: "win", poseAt }];
}
