import type { Command } from "commander";
import { isThrow, type Throw } from "../../core/game/dice";
import { play } from "../../core/game/actions";
import { history, newGame, rollsOf, type Game } from "../../core/game/game";
import { plainEntrants } from "../../core/game/players";
import type { Rules } from "../../core/game/rules";
import { tell, tellPositions } from "../../core/game/telling";
import { quote } from "../../core/table/problem";
import { boardCommand, loadSetup } from "./board";
import { jsonOption, playersOption } from "./options";
import { BadInput, type Terminal } from "./terminal";

interface ReplayFlags {
  readonly throws: string;
  readonly players: number;
  readonly json?: boolean;
}

export function addReplay(program: Command, terminal: Terminal): void {
  const command = boardCommand(program, "replay", "play the throws that you give")
    .requiredOption("--throws <list>", "as in 3,6,1, or 2+5,4+4 with two dice")
    .addOption(playersOption(1))
    .addOption(jsonOption());
  command.action(async (_, { throws, players, json }: ReplayFlags) => {
    const setup = await loadSetup(command, terminal, "allow traps");
    const start = newGame(setup, plainEntrants(players));
    const game = parseThrows(throws, setup.rules).reduce(play, start);
    if (json) return terminal.out(toJson(game));
    for (const moment of history(game).slice(1)) terminal.out(tell(moment));
    if (!game.over) terminal.out(tellPositions(game));
  });
}

function parseThrows(list: string, rules: Rules): Throw[] {
  // PowerShell hands 3,6,1 to a script as "3 6 1".
  const items = list
    .replace(/\s*\+\s*/g, "+")
    .trim()
    .split(/\s*,\s*|\s+/);
  if (items.at(-1) === "") items.pop();
  return items.map((item, index) => {
    const faces = item.split("+").map((face) => (/^\d+$/.test(face) ? Number(face) : NaN));
    if (isThrow(faces, rules)) return faces;
    const wanted = rules.dice === 1 ? "one face" : "two faces joined by +, each";
    throw new BadInput(
      `Throw ${index + 1} of --throws is ${quote(item)}. Give ${wanted} from 1 to ${rules.dieFaces}.`,
    );
  });
}

function toJson(game: Game): string {
  const [winner] = game.places;
  return JSON.stringify({
    moves: rollsOf(game).map(({ seat, faces, from, to }) => ({ seat: seat + 1, faces, from, to })),
    positions: game.positions,
    winner: winner === undefined ? null : winner + 1,
  });
}
