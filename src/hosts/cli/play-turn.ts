import { applyAction, giveAnswer, openPicks } from "../../core/game/actions";
import { choicesOf } from "../../core/quiz/choices";
import { pieceAt, squareOf, type Action, type Game } from "../../core/game/game";
import type { Question } from "../../core/quiz/question";
import { nameOf } from "../../core/game/telling";
import { bestPlay } from "../../core/odds/best-play";
import { listWords } from "../../core/text/english";
import { tidy } from "../../core/text/tidy";
import type { Keyboard } from "./terminal";

// What a person is asked at the keyboard. Each gives null if they stop the game.

const LETTERS = "ABCDEFGH";

export async function askToRoll(game: Game, keyboard: Keyboard): Promise<true | null> {
  const where = `${nameOf(game, game.seat)} on ${squareOf(game, game.seat)}`;
  const typed = await keyboard.ask(`\n${where}, press Enter: `);
  return typed === null || /^\s*q/i.test(typed) ? null : true;
}

export function bestPick(game: Game): Action {
  const face = bestPlay(game.setup).face(pieceAt(game, game.seat), game.pending?.faces ?? []);
  return { kind: "pick", face };
}

export async function askToPick(game: Game, keyboard: Keyboard): Promise<Action | null> {
  const picks = openPicks(game);
  const offers = picks.map(({ count, to }) => `${count} (to ${to})`);
  for (;;) {
    const typed = await keyboard.ask(`Move by ${listWords(offers, "or")}? Enter takes the best: `);
    if (typed === null || isStop(typed)) return null;
    if (tidy(typed) === "") return bestPick(game);
    const pick = picks.find(({ count }) => String(count) === tidy(typed));
    if (pick) return { kind: "pick", face: pick.count };
  }
}

export function listChoices(game: Game, question: Question): string[] {
  return choicesOf(question, game.rolls).map((choice, at) => `  ${LETTERS.charAt(at)}. ${choice}`);
}

/** An answer is typed, or given aloud and judged. */
export async function askToAnswer(
  game: Game,
  question: Question,
  keyboard: Keyboard,
): Promise<Game | null> {
  const typed = await keyboard.ask("Type the answer, or press Enter to see it: ");
  if (typed === null) return null;
  if (tidy(typed) === "") {
    const judgement = await askToJudge(question, keyboard);
    return judgement && applyAction(game, judgement);
  }
  const choices = choicesOf(question, game.rolls);
  const lettered = choices.find((_, at) => LETTERS[at] === tidy(typed).toUpperCase());
  const chosen = choices.find((choice) => choice === typed.trim()) ?? lettered;
  const given = giveAnswer(game, chosen ?? typed.trim(), "en");
  if (!given?.pending) return given;
  if (!chosen && isStop(typed)) return null;
  return given.pending.isAnswerShown ? applyAction(given, { kind: "answer", right: false }) : given;
}

async function askToJudge({ answer }: Question, keyboard: Keyboard): Promise<Action | null> {
  for (;;) {
    const typed = await keyboard.ask(`The answer is ${answer}. Was it right? y or n: `);
    if (typed === null || isStop(typed)) return null;
    if (/^\s*[yn]/i.test(typed)) return { kind: "answer", right: /^\s*y/i.test(typed) };
  }
}

/** An answer may begin with q too. */
function isStop(typed: string): boolean {
  return /^q(uit)?$/i.test(typed.trim());
}
