import { moveOf } from "../game/actions";
import { seededRandom, randomBelow } from "../game/random";
import { askingsOf } from "./askings";
import { openQuestionOf, playerAt, type Game } from "../game/game";
import { racingSeats } from "../game/turns";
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
export function nextQuestion(game: Game, all: readonly Question[], seed: number): Question | null {
  if (!openQuestionOf(game)) return null;
  const landed = game.pending ? moveOf(game, game.pending.faces, game.pending.pick).landed : 0;
  const questions = questionsFor(game, game.seat, all);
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

/** Whether everyone's questions have all been asked. */
export function hasRunOut(game: Game, all: readonly Question[]): boolean {
  const people = racingSeats(game).filter((seat) => !playerAt(game, seat).bot);
  const isSpent = (seat: number): boolean => askedIn(game, questionsFor(game, seat, all)).round > 0;
  return people.length > 0 && people.every(isSpent);
}

/** Those on a player's topics, if there are any. A round's question is for everyone. */
function questionsFor(game: Game, seat: number, all: readonly Question[]): readonly Question[] {
  const { topics = [] } = playerAt(game, seat);
  const own = game.round ? [] : all.filter(({ topic }) => topics.includes(topic));
  return own.length > 0 ? own : all;
}

/** What an edit of the list has made of one question. Undefined if it is as it was, or has gone. */
export function correctionOf(
  open: Question,
  before: readonly Question[],
  after: readonly Question[],
): Question | undefined {
  const spell = (each: Question): string =>
    JSON.stringify([keyOf(each), each.wrong, each.also, each.topic]);
  const [old, now] = [new Set(before.map(spell)), new Set(after.map(spell))];
  if (now.has(spell(open))) return undefined;
  const fresh = after.filter((each) => !old.has(spell(each)));
  const isOnlyChange = old.has(spell(open)) && fresh.length === 1 && before.length === after.length;
  return isOnlyChange ? fresh[0] : fresh.find(({ text }) => text === open.text);
}

function keyOf({ text, answer, square }: Question): string {
  return JSON.stringify([text, answer, square]);
}

function askedIn(game: Game, questions: readonly Question[]): Asked {
  const keys = new Set(questions.map(keyOf));
  const [used, missed] = [new Set<string>(), new Set<string>()];
  let round = 0;
  let last: string | null = null;
  for (const { question, answers } of askingsOf(game)) {
    const key = keyOf(question);
    if (!keys.has(key)) continue;
    last = key;
    if (answers.length > 0 && answers.every(({ right }) => right)) missed.delete(key);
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
