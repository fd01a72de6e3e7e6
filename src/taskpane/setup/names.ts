import { MAX_PLAYERS, type Entrant } from "../../core/game/players";
import { say } from "../../core/text/say";

/** "Player 1", "Player 2"… or "BOT", "BOT 2"…, with one to spare. */
function plainNames(bot: boolean): string[] {
  return Array.from({ length: MAX_PLAYERS + 1 }, (_, index) => {
    const number = index + 1;
    if (!bot) return say("personName", { number });
    return number === 1 ? say("onlyBotName") : say("botName", { number });
  });
}

/** The first plain name that nobody has. */
export function freeName(players: readonly Entrant[], bot: boolean): string {
  return plainNames(bot).find((name) => !players.some((player) => player.name === name)) ?? "";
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
