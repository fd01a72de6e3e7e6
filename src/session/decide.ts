import { applyAction, openPicks } from "../core/game/actions";
import { seededRandom, randomBelow, type Random } from "../core/game/random";
import { nextQuestion } from "../core/quiz/deck";
import { pieceAt, playerAt, history, type Action, type Game } from "../core/game/game";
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
  const question = nextQuestion(game, questions, seed ?? parseInt(shortCode(id), 36));
  return question && { kind: "ask", question };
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
