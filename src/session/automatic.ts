// What a game does with nobody pressing anything.
import { effect, untracked, type ReadonlySignal } from "@preact/signals";
import { endsLastRound, roundsPlayed } from "../core/game/clock";
import { openQuestionOf, playerAt, waitingFor, type Game } from "../core/game/game";
import { correctionOf, hasRunOut } from "../core/quiz/deck";
import type { Question } from "../core/quiz/question";
import type { OpenGame } from "../core/storage/save";
import type { LivePreferences } from "./preferences";
import type { Phase } from "./showing";

/** BOTs roll by themselves. So does everyone in a round, and its question comes by itself. */
export function goesByItself(game: Game, preferences: LivePreferences): boolean {
  const wait = waitingFor(game);
  if (!wait || wait.kind === "answers") return !!wait && !game.round?.question;
  const isThrownFor = !!game.round && preferences.rollWay(game.setup) !== "real";
  return playerAt(game, wait.seat).bot || (isThrownFor && wait.kind === "throw");
}

/** Whether a move ends a round after time is up, or after the last of `questions`. */
export function endsGame(
  { clock, game: before }: OpenGame,
  after: Game,
  questions: readonly Question[] | null,
): boolean {
  if (clock && endsLastRound(clock, Date.now(), before, after)) return true;
  const mayRunOut = !!questions && after.setup.rules.ask !== "never";
  return mayRunOut && roundsPlayed(after) > roundsPlayed(before) && hasRunOut(after, questions);
}

interface Correctable {
  readonly game: ReadonlySignal<Game | null>;
  readonly phase: ReadonlySignal<Phase>;
  correct(open: Question, mended: Question): Promise<void>;
}

/** Shows an edit of the open question at once. */
export function followCorrections(
  session: Correctable,
  source: ReadonlySignal<readonly Question[]>,
): void {
  let known = source.peek();
  effect(() => {
    const [questions, game] = [source.value, session.game.value];
    const open = game && openQuestionOf(game)?.question;
    if (open && session.phase.value !== "asking") return;
    const mended = open && questions !== known && correctionOf(open, known, questions);
    known = questions;
    if (mended) untracked(() => void session.correct(open, mended));
  });
}
