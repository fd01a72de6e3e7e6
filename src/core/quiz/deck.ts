import { moveOf } from "../game/actions";
import { seededRandom, randomBelow } from "../game/random";
import { askingsOf } from "./askings";
import type { Game } from "../game/game";
import type { Question } from "./question";

/** What a game has asked so far, of the questions that there are now. */
interface Asked {
  /** How often they have all been used. */
  readonly round: number;
  readonly used: ReadonlySet<string>;
  /** Those whose latest answer was wrong. */
  readonly missed: ReadonlySet<string>;
  readonly last: string | null;
}

/**
 * The question for the answer that a game waits for, or null if there are none. None repeats until
 * all are used, and then the missed ones come first. A square's own comes before any other there,
 * and after all others elsewhere. It follows from the game and the seed, so Undo and a reload
 * need nothing more.
 */
export function nextQuestion(
  game: Game,
  questions: readonly Question[],
  seed: number,
): Question | null {
  if (!game.pending) return null;
  const { landed } = moveOf(game, game.pending.faces, game.pending.pick);
  const { round, used, missed, last } = askedIn(game, questions);
  const rank = (question: Question): number => {
    const key = keyOf(question);
    if (key === last) return 4;
    if (question.square === landed) return 0;
    if (missed.has(key)) return 1;
    return question.square === null ? 2 : 3;
  };
  const unused = shuffled(questions, seed, round).filter((each) => !used.has(keyOf(each)));
  const ranks = unused.map(rank);
  return unused[ranks.indexOf(Math.min(...ranks))] ?? null;
}

function keyOf({ text, answer, square }: Question): string {
  return JSON.stringify([text, answer, square]);
}

function askedIn(game: Game, questions: readonly Question[]): Asked {
  const keys = new Set(questions.map(keyOf));
  const [used, missed] = [new Set<string>(), new Set<string>()];
  let round = 0;
  let last: string | null = null;
  for (const { question, right } of askingsOf(game)) {
    const key = keyOf(question);
    if (!keys.has(key)) continue;
    last = key;
    if (right) missed.delete(key);
    else missed.add(key);
    if (used.add(key).size < keys.size) continue;
    used.clear();
    round++;
  }
  return { round, used, missed, last };
}

function shuffled(questions: readonly Question[], seed: number, round: number): Question[] {
  // Apart from the dice, which the seed alone drives.
  const random = seededRandom((seed + 0x9e3779b9 * (round + 1)) >>> 0);
  const order: Question[] = [];
  for (const question of questions)
    order.splice(randomBelow(order.length + 1, random), 0, question);
  return order;
}
