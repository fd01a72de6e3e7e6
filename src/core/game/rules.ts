/** What a throw must show for a rule to apply. An empty list switches the rule off. */
export type Trigger = readonly number[] | "doubles";

export const OVERSHOOTS = ["stay", "bounce", "win"] as const;
export type Overshoot = (typeof OVERSHOOTS)[number];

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
}

export const DIE_FACE_LIMITS = { min: 2, max: 20 } as const;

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
};

export const RULE_SETS = {
  classic: DEFAULT_RULES,
  "viper-buzz": { ...DEFAULT_RULES, enterOn: [1, 6], againOn: [1, 6], hit: true },
} as const satisfies Record<string, Rules>;

export type RuleSetName = keyof typeof RULE_SETS;

export type RuleName = keyof Rules;

/**
 * Which rules some code takes into account. Every rule must be named, so that a new one fails to
 * compile until someone has decided.
 */
export type RuleCoverage = Readonly<Record<RuleName, boolean>>;

export const RULE_NAMES = Object.keys(DEFAULT_RULES) as RuleName[];

/** The rules that are not covered, yet are off their defaults. */
export function uncoveredRules(coverage: RuleCoverage, rules: Rules): RuleName[] {
  return RULE_NAMES.filter(
    (name) =>
      !coverage[name] && JSON.stringify(rules[name]) !== JSON.stringify(DEFAULT_RULES[name]),
  );
}

export function covers(coverage: RuleCoverage, rules: Rules): boolean {
  return uncoveredRules(coverage, rules).length === 0;
}

export function isOn(trigger: Trigger): boolean {
  return trigger === "doubles" || trigger.length > 0;
}
