import type { Game } from "../../core/game/game";
import type { Pane } from "../app/pane";

export interface PlayProps {
  readonly pane: Pane;
  /** The game as the pane tells it. */
  readonly game: Game;
}
