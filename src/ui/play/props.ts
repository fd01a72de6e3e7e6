import type { Game } from "../../core/game/game";
import type { Pane, Uses } from "../shell/parts";

/** Some parts of the pane, and the game as the pane tells it. */
export type PlayProps<Part extends keyof Pane> = Uses<Part> & { readonly game: Game };

/** On the play page, what stands in for one of the sheet's shapes has its name, for programs. */
export function shapeName(host: Pane["host"], name: string): string | undefined {
  return host === "page" ? `UpDown ${name}` : undefined;
}
