import { leadersOf, type Game, type OpenThrow } from "../game/game";

/** All of a game that its chances depend on, as plain data. */
export interface Moment extends Pick<Game, "pieces" | "seat" | "places" | "over" | "missing"> {
  readonly pending: Pick<OpenThrow, "faces" | "pick"> | null;
  readonly leaders: readonly number[];
}

/** Only these fields go to a worker: a game points at every moment before it. */
export function momentOf(game: Game): Moment {
  const { pieces, seat, places, over, missing, pending } = game;
  return { pieces, seat, places, over, missing, pending, leaders: leadersOf(game) };
}
