import { applyAction } from "../../src/core/game/actions";
import { type Game } from "../../src/core/game/game";
import type { Setup } from "../../src/core/game/setup";

export const playOn = (game: Game) => applyAction(game, { kind: "play-on" }) ?? game;

export const changeBoard = (game: Game, setup: Setup) =>
  applyAction(game, { kind: "new-board", setup }) ?? game;
