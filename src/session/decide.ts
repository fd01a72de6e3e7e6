import { applyAction, openPicks } from "../core/game/actions";
import { seededRandom, randomBelow, type Random } from "../core/game/random";
import { nextQuestion } from "../core/quiz/deck";
import {
  isUnattended,
  pieceAt,
  playerAt,
  history,
  type Action,
  type Game,
} from "../core/game/game";
import type { Question } from "../core/quiz/question";
import { bestPlay } from "../core/odds/best-play";
import type { StoredGame } from "../core/storage/game-record";
import { shortCode } from "../core/text/short-code";
import { throwDice, type Throw } from "../core/game/dice";

export interface Deciding {
  readonly questions: readonly Question[];
  readonly easyBots: boolean;
  readonly random: Random;
}

/** Stands for a question that the teacher makes up, where there are none. */
const HER_OWN: Question = { text: "", answer: "", wrong: [], square: null, topic: "" };

/** Takes an open throw as far as it goes without a person: a BOT's to its end, or to a question. */
export function decide(stored: StoredGame, deciding: Deciding): Game {
  const { game, seed } = stored;
  if (!game.pending) return game;
  const isBots = playerAt(game, game.seat).bot;
  const action = isBots ? botsAction(stored, deciding) : askAction(stored, deciding.questions);
  const next = action && applyAction(game, action);
  return next ? decide({ id: stored.id, seed, game: next }, deciding) : game;
}

function askAction({ id, seed, game }: StoredGame, questions: readonly Question[]): Action | null {
  if (game.pending?.waitsFor !== "answer" || game.pending.question) return null;
  const question = nextQuestion(game, questions, orderOf(id, seed));
  return question && { kind: "ask", question };
}

function orderOf(id: string, seed: number | null): number {
  return seed ?? parseInt(shortCode(id), 36);
}

/** Puts a round's question. BOTs on their own answer without one. */
export function openRound(stored: StoredGame, { questions, random }: Deciding): Game | null {
  const { id, seed, game } = stored;
  if (isUnattended(game)) return answerRound(stored, [], random);
  const question = nextQuestion(game, questions, orderOf(id, seed)) ?? HER_OWN;
  return applyAction(game, { kind: "ask", question });
}

/** `people` are the seats that were right. The BOTs' answers are drawn. */
export function answerRound(
  { seed, game }: Omit<StoredGame, "id">,
  people: readonly number[],
  random: Random,
): Game | null {
  const chance =
    seed === null
      ? random
      : seededRandom(parseInt(shortCode(`${seed} round ${game.round?.number}`), 36));
  const isRight = (seat: number): boolean =>
    playerAt(game, seat).bot
      ? randomBelow(100, chance) < game.setup.rules.right
      : people.includes(seat);
  return applyAction(game, { kind: "answers", right: [...game.players.keys()].filter(isRight) });
}

function botsAction({ seed, game }: StoredGame, { easyBots, random }: Deciding): Action {
  const { setup, pending, rolls, seat } = game;
  const isPick = pending?.waitsFor === "pick";
  // With a seed each decision has its own stream, so that it is the same after an undo or a resume.
  const stream = shortCode(`${seed} ${rolls} ${isPick}`);
  const chance = (): Random => (seed === null ? random : seededRandom(parseInt(stream, 36)));
  if (!isPick) return { kind: "answer", right: randomBelow(100, chance()) < setup.rules.right };
  const atRandom = easyBots ? openPicks(game)[randomBelow(2, chance())]?.count : undefined;
  return {
    kind: "pick",
    face: atRandom ?? bestPlay(setup).face(pieceAt(game, seat), pending.faces),
  };
}

/** Throws the next dice of one game. */
export type DiceCup = (game: Game) => Throw;

/** With a seed, roll n is the same after an undo or a resume. */
export function makeCup(seed: number | null, fresh: Random): DiceCup {
  if (seed === null) return ({ setup }) => throwDice(setup.rules, fresh);
  let random = seededRandom(seed);
  let thrown = 0;
  return (game) => {
    if (thrown !== game.rolls) {
      random = seededRandom(seed);
      for (const { action, setup } of history(game)) {
        if (action?.kind === "throw") throwDice(setup.rules, random);
      }
    }
    thrown = game.rolls + 1;
    return throwDice(game.setup.rules, random);
  };
}
