import type { RuleName, Rules } from "../game/rules";
import type { BoardAndRules } from "../game/setup";
import { findTraps } from "../game/traps";

/** A change to one setting that frees some trapped squares, and traps no others. */
export interface Mend {
  readonly setting: RuleName;
  readonly advice: string;
  readonly freed: ReadonlySet<number>;
}

/** Miss and extra-roll squares change only whose turn it is, so they trap nobody. */
export function findMends({ board, rules }: BoardAndRules, traps: readonly number[]): Mend[] {
  const trapped = new Set(traps);
  const trying = <Name extends RuleName>(
    setting: Name,
    value: Rules[Name],
    advice: string,
  ): Mend[] => {
    if (rules[setting] === value) return [];
    const left = new Set(findTraps({ board, rules: { ...rules, [setting]: value } }));
    if ([...left].some((square) => !trapped.has(square))) return [];
    return [{ setting, advice, freed: new Set(traps.filter((square) => !left.has(square))) }];
  };
  const asksOnJumps = rules.ask === "jumps";
  return [
    ...trying("three", "none", "set Three in a row to none"),
    ...trying("moveBy", "total", "set Move by to total"),
    ...(asksOnJumps
      ? trying("ask", "every", "change Ask on, which lets a piece stay where a jump starts")
      : []),
    ...(asksOnJumps && rules.right === 100
      ? trying("right", 99, "set Right answers below 100, since a wrong answer is a way out")
      : []),
  ];
}
