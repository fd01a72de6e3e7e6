import type { Game } from "../../core/game/game";
import type { Pane, Uses } from "../app/pane";

/** Some parts of the pane, and the game as the pane tells it. */
export type PlayProps<Part extends keyof Pane> = Uses<Part> & { readonly game: Game };
