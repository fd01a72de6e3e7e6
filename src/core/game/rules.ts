import { isEqual } from "es-toolkit";

/** What a throw must show for a rule to apply. An empty list switches the rule off. */
export type Trigger = readonly number[] | "doubles";

export const OVERSHOOTS = ["stay", "bounce", "win"] as const;
export type Overshoot = (typeof OVERSHOOTS)[number];

/** Squares, each once and in ascending order. */
export type SquareList = readonly number[];

export const ASK_WAYS = ["never", "every", "round", "jumps"] as const;
export type AskOn = (typeof ASK_WAYS)[number] | SquareList;

export const THREES = ["none", "pass", "back", "start"] as const;
export const MOVE_BYS = ["total", "either"] as const;

export interface Rules {
  readonly dieFaces: number;
  readonly dice: 1 | 2;
  /** One weight a face, or null for a fair die. */
  readonly weights: readonly number[] | null;
  readonly start: 0 | 1;
  readonly enterOn: Trigger;
  readonly overshoot: Overshoot;
  readonly againOn: Trigger;
  readonly hit: boolean;
  readonly chain: boolean;
  readonly ask: AskOn;
  /** The percentage of questions that BOTs get right, and that the figures assume. */
  readonly right: number;
  /** What a third throw in a row that shows a face of `againOn` does. */
  readonly three: (typeof THREES)[number];
  readonly miss: SquareList;
  readonly bonus: SquareList;
  readonly moveBy: (typeof MOVE_BYS)[number];
}

export const DIE_FACE_LIMITS = { min: 2, max: 20 } as const;
export const RIGHT_LIMITS = { min: 1, max: 100 } as const;

export const DEFAULT_RULES: Rules = {
  dieFaces: 6,
  dice: 1,
  weights: null,
  start: 0,
  enterOn: [],
  overshoot: "stay",
  againOn: [],
  hit: false,
  chain: false,
  ask: "never",
  right: 75,
  three: "none",
  miss: [],
  bonus: [],
  moveBy: "total",
};

export const RULE_SETS = {
  classic: DEFAULT_RULES,
  "viper-buzz": { ...DEFAULT_RULES, enterOn: [1, 6], againOn: [1, 6], hit: true },
  family: { ...DEFAULT_RULES, enterOn: [6], againOn: [6], three: "back" },
  choice: { ...DEFAULT_RULES, dice: 2, moveBy: "either" },
} as const satisfies Record<string, Rules>;

export type RuleSetName = keyof typeof RULE_SETS;

export type RuleName = keyof Rules;

/** What choosing a rule set in the form changes: not the board's own squares, nor its quiz. */
export function changesOf(name: RuleSetName): Partial<Rules> {
  const kept = ["ask", "right", "miss", "bonus"];
  return Object.fromEntries(Object.entries(RULE_SETS[name]).filter(([key]) => !kept.includes(key)));
}

/**
 * Which rules some code takes into account. Every rule must be named, so that a new one fails to
 * compile until someone has decided.
 */
export type RuleCoverage = Readonly<Record<RuleName, boolean>>;

/** What a calculation takes into account unless it says otherwise. A new rule is not among them. */
export const BASIC_RULES = {
  dieFaces: true,
  dice: true,
  weights: true,
  start: true,
  enterOn: true,
  overshoot: true,
  againOn: true,
  hit: true,
  chain: true,
} as const;

export const RULE_NAMES = Object.keys(DEFAULT_RULES) as RuleName[];

/** The rules that are not covered, yet are off their defaults and make a difference. */
export function uncoveredRules(coverage: RuleCoverage, rules: Rules): RuleName[] {
  const inUse = rules.ask === "never" ? { ...rules, right: DEFAULT_RULES.right } : rules;
  return RULE_NAMES.filter((name) => !coverage[name] && !isEqual(inUse[name], DEFAULT_RULES[name]));
}

export function covers(coverage: RuleCoverage, rules: Rules): boolean {
  return uncoveredRules(coverage, rules).length === 0;
}

export function isOn(trigger: Trigger): boolean {
  return trigger === "doubles" || trigger.length > 0;
}

/** Whether a turn can be anything but one roll. */
export function turnsVary({ againOn, miss, bonus, ask }: Rules): boolean {
  return ask === "round" || isOn(againOn) || miss.length > 0 || bonus.length > 0;
}

/** The squares that Ask on lists, if it is a list. */
export function questionSquares({ ask }: Pick<Rules, "ask">): SquareList {
  return typeof ask === "string" ? [] : ask;
}
