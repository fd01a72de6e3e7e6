import { openQuestionOf, pieceAt, squareOf, type Game } from "../../core/game/game";
import {
  applyPress,
  promptFor,
  type Answerer,
  type GamePress,
  type PickView,
} from "../../core/game/prompt";
import { nameOf } from "../../core/game/telling";
import { bestPlay } from "../../core/odds/best-play";
import { plainMaths } from "../../core/quiz/maths";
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
  const choices = "question" in prompt ? prompt.question.choices : [];
  return choices.map((choice, at) => `  ${CHOICE_LETTERS.charAt(at)}. ${plainMaths(choice)}`);
}

/** An answer is typed, or given aloud and judged. */
export async function askToAnswer(
  game: Game,
  choices: readonly string[],
  keyboard: Keyboard,
): Promise<Game | null> {
  if (!game.pending?.question?.answer) return askToJudge(game, keyboard);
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
  for (;;) {
    const typed = await keyboard.ask(`${tellAnswer(game)}Was it right? y or n: `);
    if (typed === null || isStop(typed)) return null;
    if (/^\s*[yn]/i.test(typed)) return press(game, { on: "judge", right: /^\s*y/i.test(typed) });
  }
}

/** The seats that were right in a round. */
export async function askWhoWasRight(
  game: Game,
  answerers: readonly Answerer[],
  keyboard: Keyboard,
): Promise<number[] | null> {
  const shown = tellAnswer(game) && (await keyboard.ask("Press Enter to see the answer: "));
  if (shown === null || isStop(shown)) return null;
  const listed = answerers.map(({ seat, name }) => `${seat + 1} ${name}`).join(", ");
  for (;;) {
    const typed = await keyboard.ask(
      `${tellAnswer(game)}Who was right? Type their numbers, or 0 for nobody (${listed}): `,
    );
    if (typed === null || isStop(typed)) return null;
    const seats = [...tidy(typed).replace(/[ ,]/g, "")].map((digit) => Number(digit) - 1);
    const isKnown = (seat: number): boolean => answerers.some((each) => each.seat === seat);
    if (String(seats) === "-1") return [];
    if (seats.length > 0 && seats.every(isKnown)) return seats;
  }
}

function tellAnswer(game: Game): string {
  const answer = openQuestionOf(game)?.question?.answer;
  return answer ? `The answer is ${plainMaths(answer)}. ` : "";
}

/** An answer may begin with q too. */
function isStop(typed: string): boolean {
  return /^q(uit)?$/i.test(typed.trim());
}
