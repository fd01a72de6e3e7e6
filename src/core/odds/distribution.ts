/** The chances of each length of game: listed one by one, then a geometric tail. */
export interface Distribution {
  /** `head[n]` is the chance of a length of exactly n. */
  readonly head: Float64Array;
  /** The chance of a length past the head. */
  readonly left: number;
  /** Past the head, the chance that a game still going ends on the next step. */
  readonly hazard: number;
}

/** Chances that differ by less than this share count as equal. */
const TIE = 1e-12;

/** The chance of outlasting the head by more than `steps`. */
function tailBeyond({ left, hazard }: Distribution, steps: number): number {
  return steps <= 0 ? left : left * Math.exp(steps * Math.log1p(-hazard));
}

export function chanceOf(distribution: Distribution, length: number): number {
  const { head, hazard } = distribution;
  if (length < head.length) return head[length] ?? 0;
  return tailBeyond(distribution, length - head.length) * hazard;
}

/** The chance of a length from `low` to `high`, both included. `high` may be Infinity. */
export function chanceBetween(distribution: Distribution, low: number, high: number): number {
  const { head } = distribution;
  let chance = 0;
  for (let n = Math.max(low, 0); n <= high && n < head.length; n++) chance += head[n]!;
  const from = tailBeyond(distribution, low - head.length);
  return chance + Math.max(0, from - tailBeyond(distribution, high + 1 - head.length));
}

/** The least length that at least this share of games stay within. The share is below 1. */
export function quantile({ head, left, hazard }: Distribution, share: number): number {
  const enough = share * (1 - TIE);
  let within = 0;
  for (let n = 0; n < head.length; n++) if ((within += head[n]!) >= enough) return n;
  const steps = Math.ceil(Math.log((1 - enough) / left) / Math.log1p(-hazard));
  return head.length - 1 + Math.max(1, steps);
}

/** The least length with the highest chance. */
export function mode({ head, left, hazard }: Distribution): number {
  const peak = head.reduce((highest, chance) => Math.max(highest, chance), left * hazard);
  const first = head.findIndex((chance) => chance >= peak * (1 - TIE));
  return first >= 0 ? first : head.length;
}

/** The shortest of several independent games: how long the winner takes. */
export function fastestOf({ head, left, hazard }: Distribution, players: number): Distribution {
  const fastest = new Float64Array(head.length);
  for (let n = head.length - 1, longer = left; n >= 0; longer += head[n--]!) {
    fastest[n] = (longer + head[n]!) ** players - longer ** players;
  }
  const anyEnds = -Math.expm1(players * Math.log1p(-hazard));
  return { head: fastest, left: left ** players, hazard: anyEnds };
}
