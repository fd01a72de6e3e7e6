import { InvalidArgumentError, Option } from "commander";
import { MAX_PLAYERS } from "../../core/game/players";
import { MAX_SEED, seededRandom, type Random } from "../../core/game/random";
import { freshRandom } from "../../session/fresh-random";

/** A parser for a flag's value. It takes 1000000, 1,000,000, 1_000_000 and 1e6 alike. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const digits = text.replace(/[,_](?=\d{3}(?!\d))/g, "");
    const number = /^\d+(e\d+)?$/i.test(digits) ? Number(digits) : NaN;
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(
      `Give a whole number from ${min} to ${max.toLocaleString("en")}.`,
    );
  };
}

export function playersOption(usual?: number): Option {
  return new Option("--players <n>", `how many play, 1 to ${MAX_PLAYERS}`)
    .argParser(wholeNumber(1, MAX_PLAYERS))
    .default(usual);
}

export function seedOption(): Option {
  return new Option("--seed <n>", "the same seed rolls the same dice").argParser(
    wholeNumber(0, MAX_SEED),
  );
}

export function jsonOption(): Option {
  return new Option("--json", "print JSON, for programs");
}

/** The system's own randomness, unless a seed was given. */
export function randomFor(seed: number | undefined): Random {
  return seed === undefined ? freshRandom : seededRandom(seed);
}
