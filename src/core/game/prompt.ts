import type { Hint, Verdict } from "../quiz/answers";
import { choicesOf } from "../quiz/choices";
import { say } from "../text/say";
import { applyAction, canPlayOn, giveAnswer, openPicks } from "./actions";
import { isLadder } from "./board";
import type { Throw } from "./dice";
import type { Game } from "./game";
import type { Move } from "./move";
import { snakeWord } from "./setup";

/** Whether the teacher judges an answer that is given aloud, or the player picks or types it. */
export const ANSWER_WAYS = ["teacher", "player"] as const;
export type AnswerWay = (typeof ANSWER_WAYS)[number];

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
  readonly way: AnswerWay;
  readonly hasAnswer: boolean;
  readonly answer: string | null;
  /** What the player last picked or typed, with its mark. */
  readonly reply: { readonly text: string; readonly verdict: Verdict; readonly hint?: Hint } | null;
}

/** What a game asks of people, as plain data for any screen or terminal. */
export type GamePrompt =
  | { readonly kind: "roll" }
  | { readonly kind: "pick"; readonly picks: readonly PickView[]; readonly dieFaces: number }
  | { readonly kind: "question"; readonly question: QuestionView }
  | { readonly kind: "over"; readonly nextPlace: number | null };

/** What a person does about a prompt. */
export type GamePress =
  | { readonly on: "faces"; readonly faces: Throw }
  | { readonly on: "pick"; readonly face: number }
  | { readonly on: "give"; readonly text: string }
  | { readonly on: "judge"; readonly right: boolean }
  | { readonly on: "show" };

export function promptFor(game: Game, way: AnswerWay): GamePrompt {
  const { over, pending, places, rolls, setup } = game;
  if (over) return { kind: "over", nextPlace: canPlayOn(game) ? places.length + 1 : null };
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
  const { question, reply = null, isAnswerShown } = pending;
  const hasAnswer = !!question?.answer;
  return {
    kind: "question",
    question: {
      roll: rolls,
      text: question?.text ?? "",
      topic: question?.topic ?? "",
      choices: question ? choicesOf(question, rolls) : [],
      way: hasAnswer ? way : "teacher",
      hasAnswer,
      answer: isAnswerShown && question ? question.answer : null,
      reply,
    },
  };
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
