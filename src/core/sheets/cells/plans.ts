import { randomBelow, type Random } from "../../game/random";
import type { SheetPlan } from "../plan";
import { gamePlan } from "./game";
import { hundredPlan } from "./hundred";
import { movesPlan } from "./moves";
import { LAST_GAME_NUMBER, rulesPlan } from "./rules";
import type { GameSource } from "./source";

export const GAME_SHEETS = ["game", "moves", "rules", "hundred"] as const;
export type GameSheet = (typeof GAME_SHEETS)[number];

/** A game that plays by formulas alone. Its sheets reach each other only by names, so they may be called anything. */
export function plansOfGame(
  source: GameSource,
  players: number,
  random: Random,
): Record<GameSheet, SheetPlan> {
  const gameNumber = 1 + randomBelow(LAST_GAME_NUMBER, random);
  return {
    game: gamePlan(source.setup, players, gameNumber),
    moves: movesPlan(source, players, gameNumber),
    rules: rulesPlan(source, players),
    hundred: hundredPlan(source, random),
  };
}
