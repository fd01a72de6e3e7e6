import { pieceAt, squareOf, type Game } from "../../core/game/game";
import { applyPress, promptFor, type GamePress, type PickView } from "../../core/game/prompt";
import { nameOf } from "../../core/game/telling";
import { bestPlay } from "../../core/odds/best-play";
import { CHOICE_LETTERS } from "../../core/quiz/question";
import { listWords } from "../../core/text/english";
import { tidy } from "../../core/text/tidy";
import type { Keyboard } from "./terminal";

// What a person is asked at the keyboard. Each gives the game after it, or null if they stop.

export const press = (game: Game, what: GamePress): Game | null => applyPress(game, what, "en");

export async function askToRoll(game: Game, keyboard: Keyboard): Promise<Game | null> {
  const where = `${nameOf(game, game.seat)} on ${squareOf(game, game.seat)}`;
  const typed = await keyboard.ask(`\n${where}, press Enter: `);
  return typed === null || /^\s*q/i.test(typed) ? null : game;
}

export function pickBest(game: Game): Game | null {
  const face = bestPlay(game.setup).face(pieceAt(game, game.seat), game.pending?.faces ?? []);
  return press(game, { on: "pick", face });
}

export async function askToPick(
  game: Game,
  picks: readonly PickView[],
  keyboard: Keyboard,
): Promise<Game | null> {
  const offers = picks.map(({ face, to }) => `${face} (to ${to})`);
  for (;;) {
    const typed = await keyboard.ask(`Move by ${listWords(offers, "or")}? Enter takes the best: `);
    if (typed === null || isStop(typed)) return null;
    if (tidy(typed) === "") return pickBest(game);
    const pick = picks.find(({ face }) => String(face) === tidy(typed));
    if (pick) return press(game, { on: "pick", face: pick.face });
  }
}

export function listChoices(game: Game): string[] {
  const prompt = promptFor(game, "player");
  const choices = prompt.kind === "question" ? prompt.question.choices : [];
  return choices.map((choice, at) => `  ${CHOICE_LETTERS.charAt(at)}. ${choice}`);
}

/** An answer is typed, or given aloud and judged. */
export async function askToAnswer(
  game: Game,
  choices: readonly string[],
  keyboard: Keyboard,
): Promise<Game | null> {
  const typed = await keyboard.ask("Type the answer, or press Enter to see it: ");
  if (typed === null) return null;
  if (tidy(typed) === "") return askToJudge(game, keyboard);
  const lettered = choices.find((_, at) => CHOICE_LETTERS[at] === tidy(typed).toUpperCase());
  const chosen = choices.find((choice) => choice === typed.trim()) ?? lettered;
  const given = press(game, { on: "give", text: chosen ?? typed.trim() });
  if (!given?.pending) return given;
  if (!chosen && isStop(typed)) return null;
  return given.pending.isAnswerShown ? press(given, { on: "judge", right: false }) : given;
}

async function askToJudge(game: Game, keyboard: Keyboard): Promise<Game | null> {
  const answer = game.pending?.question?.answer ?? "";
  for (;;) {
    const typed = await keyboard.ask(`The answer is ${answer}. Was it right? y or n: `);
    if (typed === null || isStop(typed)) return null;
    if (/^\s*[yn]/i.test(typed)) return press(game, { on: "judge", right: /^\s*y/i.test(typed) });
  }
}

/** An answer may begin with q too. */
function isStop(typed: string): boolean {
  return /^q(uit)?$/i.test(typed.trim());
}
