import { randomBelow, randomFraction, type Random } from "./random";
import { covers, BASIC_RULES, type RuleCoverage, type Rules, type Trigger } from "./rules";

/** The faces that came up, one a die. */
export type Throw = readonly number[];

export interface Outcome {
  readonly faces: Throw;
  readonly chance: number;
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const each of numbers) total += each;
  return total;
}

export function shows(faces: Throw, trigger: Trigger): boolean {
  if (trigger === "doubles") return faces.length === 2 && faces[0] === faces[1];
  return trigger.length > 0 && faces.some((face) => trigger.includes(face));
}

/** The chance of each face of one die, from face 1 up. */
export function faceChances({ dieFaces, weights }: Rules): number[] {
  if (!weights) return new Array<number>(dieFaces).fill(1 / dieFaces);
  // Scaled first, since huge weights could add up to Infinity.
  const heaviest = Math.max(...weights);
  const scaled = weights.map((weight) => weight / heaviest);
  const total = sum(scaled);
  return scaled.map((weight) => weight / total);
}

/** Whether these dice could have come up. */
export function isThrow(faces: Throw, rules: Rules): boolean {
  const isFace = (face: number): boolean =>
    Number.isInteger(face) && face >= 1 && face <= rules.dieFaces;
  return faces.length === rules.dice && faces.every(isFace);
}

export function throwDice(rules: Rules, random: Random): Throw {
  return Array.from({ length: rules.dice }, () => throwDie(rules, random));
}

function throwDie(rules: Rules, random: Random): number {
  if (!rules.weights) return randomBelow(rules.dieFaces, random) + 1;
  const chances = faceChances(rules);
  let left = randomFraction(random);
  const index = chances.findIndex((chance) => (left -= chance) < 0);
  // Rounding can leave a sliver past the last face that has any weight.
  return (index >= 0 ? index : chances.findLastIndex((chance) => chance > 0)) + 1;
}

/** The rules that need no more of a throw than its count, and whether it shows their faces. */
const BY_COUNT: RuleCoverage = {
  ...BASIC_RULES,
  ask: true,
  right: true,
  three: true,
  miss: true,
  bonus: true,
  moveBy: true,
};

/** Every possible throw with its chance. Throws that the rules cannot tell apart count as one. */
export function outcomes(rules: Rules): Outcome[] {
  const oneDie = faceChances(rules)
    .map((chance, index): Outcome => ({ faces: [index + 1], chance }))
    .filter(({ chance }) => chance > 0);
  if (rules.dice === 1) return oneDie;

  const keyOf = throwKeys(rules);
  const merged = new Map<string, Outcome>();
  for (const first of oneDie) {
    for (const second of oneDie) {
      const faces = [...first.faces, ...second.faces];
      const key = keyOf(faces);
      const chance = first.chance * second.chance + (merged.get(key)?.chance ?? 0);
      merged.set(key, { faces, chance });
    }
  }
  return [...merged.values()];
}

/** Gives the same key to throws that the rules cannot tell apart. */
export function throwKeys(rules: Rules): (faces: Throw) => string {
  return rules.moveBy === "total" && covers(BY_COUNT, rules)
    ? (faces) => [sum(faces), ...showing(faces, rules)].join()
    : (faces) => [Math.min(...faces), Math.max(...faces)].join();
}

function showing(faces: Throw, { enterOn, againOn }: Rules): boolean[] {
  return [shows(faces, enterOn), shows(faces, againOn)];
}

/** A throw, and the face that is picked if the rules call for one. */
export interface ThrowOption {
  readonly faces: Throw;
  readonly pick: number | null;
}

export interface DiceOptions {
  readonly throws: readonly Outcome[];
  /** Every way to play a throw. Those that the rules cannot tell apart count as one. */
  readonly options: readonly ThrowOption[];
  /** Throw → the options of its higher and its lower face. Null where each throw is an option. */
  readonly choices: readonly (readonly [high: number, low: number])[] | null;
}

export function optionsOf(rules: Rules): DiceOptions {
  const throws = outcomes(rules);
  if (rules.moveBy === "total") {
    return { throws, options: throws.map(({ faces }) => ({ faces, pick: null })), choices: null };
  }
  const isByCount = covers(BY_COUNT, rules);
  const options: ThrowOption[] = [];
  const known = new Map<string, number>();
  const optionOf = (faces: Throw, pick: number): number => {
    const key = [pick, ...(isByCount ? showing(faces, rules) : faces)].join();
    const option = known.get(key) ?? options.push({ faces, pick }) - 1;
    known.set(key, option);
    return option;
  };
  const choices = throws.map(
    ({ faces }) =>
      [optionOf(faces, Math.max(...faces)), optionOf(faces, Math.min(...faces))] as const,
  );
  return { throws, options, choices };
}
