import { Option, type Command } from "commander";
import { lastSquare } from "../../core/game/board";
import { throwDice } from "../../core/game/dice";
import { applyAction } from "../../core/game/actions";
import { promptFor } from "../../core/game/prompt";
import { nextQuestion } from "../../core/quiz/deck";
import { newGame, playerAt, UNATTENDED_ROLL_LIMIT, type Game } from "../../core/game/game";
import { MAX_PLAYERS, plainEntrants } from "../../core/game/players";
import type { Question } from "../../core/quiz/question";
import { randomBelow, type Random } from "../../core/game/random";
import { tell } from "../../core/game/telling";
import { plural } from "../../core/text/english";
import { isEndless } from "../../core/odds/endless";
import { answerRound } from "../../session/decide";
import { boardCommand, loadSetup } from "./board";
import { playersOption, randomFor, seedOption, wholeNumber } from "./options";
import {
  askToAnswer,
  askToPick,
  askToRoll,
  askWhoWasRight,
  listChoices,
  pickBest,
  press,
} from "./play-turn";
import { loadQuestions } from "./questions";
import { BadInput, type Keyboard, type Terminal } from "./terminal";

/** Drawing a question looks through the whole game, which is slow once that is very long. */
const MOST_SHOWN_UNATTENDED = 1_000;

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
    const questions = await loadQuestions(command, terminal, setup);
    const order = seed ?? randomFor(undefined)();
    if (isEndless(setup, players)) {
      terminal.err("Warning: this board and its rules make a game that may never end.");
    }
    const keyboard = bots < players ? terminal.openKeyboard() : null;
    try {
      await playOut(newGame(setup, plainEntrants(players, bots)), {
        random: randomFor(seed),
        terminal,
        keyboard,
        draw: (game) => nextQuestion(game, questions, order),
      });
    } finally {
      keyboard?.close();
    }
  });
}

interface GameInTerminal {
  readonly random: Random;
  readonly terminal: Terminal;
  /** Null where the game plays itself. */
  readonly keyboard: Keyboard | null;
  readonly draw: (game: Game) => Question | null;
}

async function playOut(start: Game, parts: GameInTerminal): Promise<void> {
  const { terminal, keyboard } = parts;
  if (keyboard)
    terminal.out(
      `Race to square ${lastSquare(start.setup.board)}! Enter rolls; q and Enter stops.`,
    );
  for (let game = start; !game.over;) {
    if (!keyboard && !game.pending && game.rolls >= UNATTENDED_ROLL_LIMIT) {
      throw new BadInput(`Nobody has won after ${plural(game.rolls, "roll")}, so the game stops.`);
    }
    const next = await playStep(game, parts);
    if (!next) return terminal.out(`\nStopped after ${plural(game.rolls, "roll")}.`);
    game = next;
    terminal.out(tell(game));
    if (game.action?.kind === "ask") listChoices(game).forEach((line) => terminal.out(line));
  }
}

/** Null if a person stops the game. */
async function playStep(game: Game, parts: GameInTerminal): Promise<Game | null> {
  const { rules } = game.setup;
  const keyboard = playerAt(game, game.seat).bot ? null : parts.keyboard;
  const prompt = promptFor(game, "player");
  switch (prompt.kind) {
    case "over":
      return game;
    case "roll":
      if (keyboard && !game.round && !(await askToRoll(game, keyboard))) return null;
      return press(game, { on: "faces", faces: throwDice(rules, parts.random) });
    case "pick":
      return keyboard ? askToPick(game, prompt.picks, keyboard) : pickBest(game);
    case "round": {
      const isAsked = parts.keyboard || game.rolls <= MOST_SHOWN_UNATTENDED;
      const question = isAsked && !prompt.question.text && parts.draw(game);
      if (question) return applyAction(game, { kind: "ask", question });
      const right = parts.keyboard
        ? await askWhoWasRight(game, prompt.answerers, parts.keyboard)
        : [];
      return right && answerRound({ seed: null, game }, right, parts.random);
    }
    case "question": {
      const { text, choices } = prompt.question;
      if (text && keyboard) return askToAnswer(game, choices, keyboard);
      // A BOT uses up none of the questions that people are to get.
      const isAsked = parts.keyboard ? keyboard !== null : game.rolls <= MOST_SHOWN_UNATTENDED;
      const question = isAsked && !text && parts.draw(game);
      if (question) return applyAction(game, { kind: "ask", question });
      return press(game, { on: "judge", right: randomBelow(100, parts.random) < rules.right });
    }
  }
}
