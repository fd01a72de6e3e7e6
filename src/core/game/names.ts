import { MAX_PLAYERS, plainName, shownName, type Entrant } from "./players";
import { tidy } from "../text/tidy";

/** "Player 1", "Player 2"… or "BOT", "BOT 2"…, with one to spare. */
function plainNames(bot: boolean): string[] {
  return Array.from({ length: MAX_PLAYERS + 1 }, (_, index) => {
    const number = index + 1;
    return bot ? plainName("bot", number === 1 ? 0 : number) : plainName("person", number);
  });
}

/** Alike to the ear: "Sam" and "sam " are one name. */
function isSameName(first: string, second: string): boolean {
  const heard = (name: string): string => tidy(shownName(name));
  return heard(first).localeCompare(heard(second), "en", { sensitivity: "accent" }) === 0;
}

/** Whether an earlier player has this seat's name. */
export function isNameTaken(players: readonly Entrant[], seat: number): boolean {
  const name = players[seat]?.name.trim();
  return !!name && players.slice(0, seat).some((other) => isSameName(other.name, name));
}

/** The first seat whose name an earlier player has, or -1. */
export function takenSeat(players: readonly Entrant[]): number {
  return players.findIndex((_, seat) => isNameTaken(players, seat));
}

/** The first plain name that nobody has. */
export function freeName(players: readonly Entrant[], bot: boolean): string {
  return (
    plainNames(bot).find((name) => !players.some((player) => isSameName(player.name, name))) ?? ""
  );
}

export function hasPlainName({ name, bot }: Entrant): boolean {
  return plainNames(bot).includes(name);
}

/** Names without stray spaces, and one for whoever has none. */
export function named(players: readonly Entrant[]): Entrant[] {
  return players.reduce<Entrant[]>((done, player) => {
    const name = player.name.trim() || freeName([...players, ...done], player.bot);
    return [...done, { ...player, name }];
  }, []);
}
