import type { Command } from "commander";
import { applyAction, play } from "../../core/game/actions";
import {
  history,
  newGame,
  pieceAt,
  rollsOf,
  waitsForEveryone,
  type Game,
} from "../../core/game/game";
import { plainEntrants } from "../../core/game/players";
import { tell, tellPositions } from "../../core/game/telling";
import { bestPlay } from "../../core/odds/best-play";
import { boardCommand, loadSetup } from "./board";
import { jsonOption, playersOption } from "./options";
import { showingProgress, BadInput, type Terminal } from "./terminal";
import { parseThrows, type GivenAnswers, type GivenThrow } from "./throws";

interface ReplayFlags {
  readonly throws: string;
  readonly players: number;
  readonly json?: boolean;
}

export function addReplay(program: Command, terminal: Terminal): void {
  const command = boardCommand(program, "replay", "play the throws that you give")
    .requiredOption(
      "--throws <list>",
      "as in 3,6,1, or 2+5,4+4 with two dice; 2+5:5 picks the 5; 4y or 4n answers; yny begins a round",
    )
    .addOption(playersOption(1))
    .addOption(jsonOption());
  command.action(async (_, { throws, players, json }: ReplayFlags) => {
    const setup = await loadSetup(command, terminal, "allow traps");
    const start = newGame(setup, plainEntrants(players));
    const given = parseThrows(throws, setup.rules);
    const game = showingProgress(terminal, () => given.reduce(playItem, start));
    if (json) return terminal.out(toJson(game));
    for (const moment of history(game).slice(1)) terminal.out(tell(moment));
    if (!game.over) terminal.out(tellPositions(game));
  });
}

function playItem(game: Game, item: GivenThrow | GivenAnswers): Game {
  if (game.over) return game;
  const [areDue, { length }] = [waitsForEveryone(game), game.players];
  if (areDue && !("rightBySeat" in item && item.rightBySeat.length === length))
    throw new BadInput(
      `${item.named} A round begins here: give y or n for each player, as in ${"y".repeat(length)}.`,
    );
  if ("faces" in item) return playThrow(game, item);
  const right = [...game.players.keys()].filter((seat) => item.rightBySeat[seat]);
  const next = applyAction(game, { kind: "answers", right });
  if (next) return next;
  throw new BadInput(`${item.named} The round is not over: give player ${game.seat + 1}’s throw.`);
}

/** Throws, then picks and answers if the game asks for that. */
function playThrow(before: Game, { faces, pick, right, named }: GivenThrow): Game {
  let game = play(before, faces);
  if (game.pending?.waitsFor === "pick") {
    const face = pick ?? bestPlay(game.setup).face(pieceAt(game, game.seat), faces);
    game = applyAction(game, { kind: "pick", face }) ?? game;
  }
  if (game.pending?.waitsFor !== "answer") return game;
  if (right === null) {
    throw new BadInput(
      `${named} It brings a question: add y for a right answer, or n for a wrong one.`,
    );
  }
  return applyAction(game, { kind: "answer", right }) ?? game;
}

function toJson(game: Game): string {
  const [winner] = game.places;
  return JSON.stringify({
    moves: rollsOf(game).map(({ seat, faces, from, to }) => ({ seat: seat + 1, faces, from, to })),
    positions: game.positions,
    winner: winner === undefined ? null : winner + 1,
    ...(game.round && { winners: game.places.map((seat) => seat + 1) }),
  });
}
