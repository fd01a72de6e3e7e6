import type { Board } from "./board";
import type { Rules } from "./rules";

export const THEMES = ["jungle", "playground", "viper", "contrast"] as const;
export type Theme = (typeof THEMES)[number];

export const OFFSET_LIMITS = { min: 0, max: 20 } as const;

/** All that decides where a piece goes. */
export interface BoardAndRules {
  readonly board: Board;
  readonly rules: Rules;
}

/** All that the UpDown sheet says, once it has been checked. */
export interface Setup extends BoardAndRules {
  readonly offset: number;
  readonly theme: Theme;
}

export function snakeWord(theme: Theme): "snake" | "chute" {
  return theme === "playground" ? "chute" : "snake";
}
