import type { Hint, Verdict } from "../quiz/answers";
import { choicesOf } from "../quiz/choices";
import { say } from "../text/say";
import { applyAction, canPlayOn, giveAnswer, moveOf, openPicks } from "./actions";
import { isLadder } from "./board";
import type { Throw } from "./dice";
import { askingNumber, openQuestionOf, playerAt, waitsForEveryone, type Game } from "./game";
import type { Move } from "./move";
import { shownName } from "./players";
import { snakeWord } from "./setup";
import { tellJump } from "./telling";
import { racingSeats } from "./turns";

/** Whether the teacher judges an answer that is given aloud, or the player picks or types it. */
export const ANSWER_WAYS = ["teacher", "player"] as const;
export type AnswerWay = (typeof ANSWER_WAYS)[number];
/** A pupil is a player who cannot overrule the marking. */
export type Answering = AnswerWay | "pupil";

/** One die of an open pick. */
export interface PickView {
  readonly face: number;
  /** Where it lands, and where any jump then leaves it. */
  readonly square: number;
  readonly to: number;
  readonly outcome: string;
}

/** An open question. It holds no answer until that is shown. */
export interface QuestionView {
  /** Tells one asking from the next. */
  readonly roll: number;
  /** Empty if there are no questions to ask. The teacher then asks one of her own. */
  readonly text: string;
  readonly topic: string;
  readonly choices: readonly string[];
  readonly way: Answering;
  readonly hasAnswer: boolean;
  readonly answer: string | null;
  /** What each answer leads to, at a ladder or a snake. Otherwise empty. */
  readonly stake: string;
  /** What the player last picked or typed, with its mark. */
  readonly reply: { readonly text: string; readonly verdict: Verdict; readonly hint?: Hint } | null;
}

/** One who answers a round's question, and is judged by the teacher. */
export interface Answerer {
  readonly seat: number;
  readonly name: string;
}

/** What a game asks of people, as plain data for any screen or terminal. */
export type GamePrompt =
  | { readonly kind: "roll" }
  | { readonly kind: "pick"; readonly picks: readonly PickView[]; readonly dieFaces: number }
  | { readonly kind: "question"; readonly question: QuestionView }
  | {
      readonly kind: "round";
      readonly question: QuestionView;
      readonly answerers: readonly Answerer[];
    }
  | { readonly kind: "over"; readonly nextPlace: number | null };

/** What a person does about a prompt. */
export type GamePress =
  | { readonly on: "faces"; readonly faces: Throw }
  | { readonly on: "pick"; readonly face: number }
  | { readonly on: "give"; readonly text: string }
  | { readonly on: "judge"; readonly right: boolean }
  | { readonly on: "show" };

export function promptFor(game: Game, way: Answering): GamePrompt {
  const { over, pending, places, setup } = game;
  if (over) return { kind: "over", nextPlace: canPlayOn(game) ? places.length + 1 : null };
  if (waitsForEveryone(game)) {
    const answerers = racingSeats(game)
      .filter((seat) => !playerAt(game, seat).bot)
      .map((seat) => ({ seat, name: shownName(playerAt(game, seat).name) }));
    return { kind: "round", question: viewOf(game, "teacher"), answerers };
  }
  if (!pending) return { kind: "roll" };
  if (pending.waitsFor === "pick") {
    const picks = openPicks(game).map((move) => ({
      face: move.count,
      square: move.landed,
      to: move.to,
      outcome: tellOutcome(game, move),
    }));
    return { kind: "pick", picks, dieFaces: setup.rules.dieFaces };
  }
  return { kind: "question", question: viewOf(game, way) };
}

function viewOf(game: Game, way: Answering): QuestionView {
  const { question, reply = null, isAnswerShown } = openQuestionOf(game) ?? {};
  const [roll, hasAnswer] = [askingNumber(game), !!question?.answer];
  return {
    roll,
    text: question?.text ?? "",
    topic: question?.topic ?? "",
    choices: question ? choicesOf(question, roll) : [],
    way: hasAnswer ? way : "teacher",
    hasAnswer,
    answer: isAnswerShown && question ? question.answer : null,
    stake: tellStake(game),
    reply,
  };
}

function tellStake(game: Game): string {
  const { pending, setup } = game;
  if (!pending || setup.rules.ask !== "jumps") return "";
  const after = (right: boolean): Move => moveOf(game, pending.faces, pending.pick, right);
  const from = after(true).landed;
  const to = setup.board.jumps.get(from);
  if (to === undefined) return "";
  const jump = tellJump(setup, [from, to]);
  return say("atStake", { jump, right: after(true).to, wrong: after(false).to });
}

/**
 * Null if the game is not asking for that. A right answer moves the piece at once, and a wrong one
 * waits to be read or overruled.
 */
export function applyPress(game: Game, press: GamePress, locale: string): Game | null {
  switch (press.on) {
    case "faces":
      return applyAction(game, { kind: "throw", faces: press.faces });
    case "pick":
      return applyAction(game, { kind: "pick", face: press.face });
    case "give":
      return giveAnswer(game, press.text, locale);
    case "judge":
      return applyAction(game, { kind: "answer", right: press.right });
    case "show":
      return applyAction(game, { kind: "show" });
  }
}

function tellOutcome({ setup }: Game, { advance, landed: square, from }: Move): string {
  const to = setup.board.jumps.get(square);
  if (advance === "overshot") return say("pickStays", { square: from });
  if (to === undefined) return say("pickLeads", { square });
  if (isLadder([square, to])) return say("pickClimbs", { square, to });
  return say("pickSlides", { square, to, down: snakeWord(setup.theme) });
}
