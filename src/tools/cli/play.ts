import { Option, type Command } from "commander";
import { lastSquare } from "../../core/game/board";
import { throwDice } from "../../core/game/dice";
import { play } from "../../core/game/actions";
import {
  newGame,
  playerAt,
  squareOf,
  UNATTENDED_ROLL_LIMIT,
  type Game,
} from "../../core/game/game";
import { MAX_PLAYERS, plainEntrants } from "../../core/game/players";
import type { Random } from "../../core/game/random";
import { nameOf, tell } from "../../core/game/telling";
import { plural } from "../../core/text/english";
import { isEndless } from "../../core/odds/endless";
import { boardCommand, loadSetup } from "./board";
import { playersOption, randomFor, seedOption, wholeNumber } from "./options";
import { BadInput, type Keyboard, type Terminal } from "./terminal";

interface PlayFlags {
  readonly players?: number;
  readonly bots?: number;
  readonly seed?: number;
}

export function addPlay(program: Command, terminal: Terminal): void {
  const command = boardCommand(program, "play", "play in the terminal, alone by default")
    .addOption(playersOption())
    .addOption(
      new Option("--bots <n>", "how many of the players are BOTs").argParser(
        wholeNumber(0, MAX_PLAYERS),
      ),
    )
    .addOption(seedOption());
  command.action(async (_, options: PlayFlags) => {
    const { bots = 0, players = Math.min(bots + 1, MAX_PLAYERS), seed } = options;
    if (bots > players) {
      throw new BadInput(`--bots is ${bots}, but --players, which counts them too, is ${players}.`);
    }
    const setup = await loadSetup(command, terminal, "refuse traps");
    if (isEndless(setup, players)) {
      terminal.err("Warning: this board and its rules make a game that may never end.");
    }
    const keyboard = bots < players ? terminal.openKeyboard() : null;
    try {
      await playOut(
        newGame(setup, plainEntrants(players, bots)),
        randomFor(seed),
        terminal,
        keyboard,
      );
    } finally {
      keyboard?.close();
    }
  });
}

async function playOut(
  start: Game,
  random: Random,
  terminal: Terminal,
  keyboard: Keyboard | null,
): Promise<void> {
  const { board, rules } = start.setup;
  if (keyboard)
    terminal.out(`Race to square ${lastSquare(board)}! Enter rolls; q and Enter stops.`);
  for (let game = start; !game.over;) {
    if (!keyboard && game.rolls === UNATTENDED_ROLL_LIMIT) {
      throw new BadInput(`Nobody has won after ${plural(game.rolls, "roll")}, so the game stops.`);
    }
    if (keyboard && !playerAt(game, game.seat).bot) {
      const square = squareOf(game, game.seat);
      const answer = await keyboard.ask(`\n${nameOf(game, game.seat)} on ${square}, press Enter: `);
      if (answer === null || /^\s*q/i.test(answer)) {
        return terminal.out(`\nStopped after ${plural(game.rolls, "roll")}.`);
      }
    }
    game = play(game, throwDice(rules, random));
    terminal.out(tell(game));
  }
}
