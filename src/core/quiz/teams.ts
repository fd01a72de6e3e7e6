import { MAX_PLAYERS, PIECES, plainName, withPiece, type Entrant } from "../game/players";
import { randomBelow, type Random } from "../game/random";

export const TEAM_LIMITS = { min: 2, max: MAX_PLAYERS } as const;

/** The names that children like best come first. */
const TEAM_PIECES = [...PIECES.slice(1), PIECES[0]];

export function membersOf(players: readonly Entrant[]): string[] {
  return players.flatMap(({ members = [] }) => members);
}

/**
 * Shuffles the names into teams whose sizes differ by one at most. Teams that there are already
 * keep their pieces, and the names that they were given.
 */
export function dealTeams(
  names: readonly string[],
  count: number,
  random: Random,
  old: readonly Entrant[] = [],
): Entrant[] {
  const left = [...names];
  const shuffled = names.flatMap(() => left.splice(randomBelow(left.length, random), 1));
  const kept = old.filter(({ members }) => members).slice(0, count);
  const added = TEAM_PIECES.filter((piece) => !kept.some((team) => team.piece === piece)).map(
    (piece) => ({ name: plainName("team", 0), piece, bot: false, members: [] }),
  );
  return [...kept, ...added].slice(0, count).map((team, seat) => ({
    ...withPiece(team, team.piece),
    members: shuffled.filter((_, index) => index % count === seat),
  }));
}

/** Puts a name last in the team at `seat`, or in none. Null if that would leave a team empty. */
export function moveMember(
  players: readonly Entrant[],
  name: string,
  seat: number | null,
): Entrant[] | null {
  const moved = players.map((player, at) => {
    const others = player.members?.filter((member) => member !== name);
    return others ? { ...player, members: at === seat ? [...others, name] : others } : player;
  });
  return moved.some(({ members }) => members?.length === 0) ? null : moved;
}

/** Puts first in each team whoever has waited longest for a question. `asked` has the latest last. */
export function inFairOrder(players: readonly Entrant[], asked: readonly string[]): Entrant[] {
  const byWait = (one: string, other: string): number => asked.indexOf(one) - asked.indexOf(other);
  return players.map((player) =>
    player.members ? { ...player, members: [...player.members].sort(byWait) } : player,
  );
}

/** The class as it is now: its list, and the teams of those who are there. */
export interface Register {
  readonly classList: readonly string[];
  readonly players: readonly Entrant[];
}

/**
 * A game's teams without those who are absent, and with those who have come since. Null if that
 * changes nothing, or if they are another class's.
 */
export function whoAttends(teams: readonly Entrant[], register: Register): string[][] | null {
  const [playing, present] = [membersOf(teams), membersOf(register.players)];
  const isSameClass =
    playing.length > 0 && playing.every((name) => register.classList.includes(name));
  if (!isSameClass || present.length === 0) return null;
  const members = teams.map(({ members, piece }) => {
    const now = register.players.find((team) => members && team.piece === piece)?.members ?? [];
    return [
      ...(members ?? []).filter((name) => present.includes(name)),
      ...now.filter((name) => !playing.includes(name)),
    ];
  });
  return members.flat().join("\n") === playing.join("\n") ? null : members;
}
