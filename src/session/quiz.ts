import type { Hint, Verdict } from "../core/quiz/answers";
import { choicesOf } from "../core/quiz/choices";
import type { Game } from "../core/game/game";
import type { AnswerWay } from "../core/storage/preferences";
import type { Play } from "./play";

/** An open question as a screen shows it: plain data, which holds no answer until that is shown. */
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

/** What can be done about an open question. */
export type QuizAct =
  | { readonly kind: "show" }
  | { readonly kind: "give"; readonly text: string }
  | { readonly kind: "judge"; readonly right: boolean }
  | { readonly kind: "way"; readonly way: AnswerWay };

type QuizParts = Pick<Play, "session" | "preferences">;

function askingGame({ session }: QuizParts): Game | null {
  return session.phase.value === "asking" ? session.game.value : null;
}

/** `usualWay` holds until a way is chosen. */
export function questionView(parts: QuizParts, usualWay: AnswerWay): QuestionView | null {
  const game = askingGame(parts);
  if (!game) return null;
  const { question, reply = null, isAnswerShown } = game.pending ?? {};
  const hasAnswer = !!question?.answer;
  return {
    roll: game.rolls,
    text: question?.text ?? "",
    topic: question?.topic ?? "",
    choices: question ? choicesOf(question, game.rolls) : [],
    way: hasAnswer ? (parts.preferences.current.value.answerWay ?? usualWay) : "teacher",
    hasAnswer,
    answer: isAnswerShown && question ? question.answer : null,
    reply,
  };
}

/** A right answer moves the piece at once. A wrong one waits, to be read or overruled. */
export async function actOnQuestion(
  { session, preferences }: QuizParts,
  act: QuizAct,
): Promise<void> {
  switch (act.kind) {
    case "way":
      return preferences.set({ answerWay: act.way });
    case "judge":
      return session.answer(act.right);
    case "show":
      return session.showAnswer();
    case "give":
      return session.give(act.text);
  }
}
