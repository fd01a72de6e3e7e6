import { choicesOf, isAnswer } from "../core/game/answers";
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
  /** What the player picked or typed, if that was not the answer. */
  readonly given: string | null;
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
  const question = game.pending?.question;
  const reply = parts.session.reply.value;
  const hasAnswer = !!question?.answer;
  return {
    roll: game.rolls,
    text: question?.text ?? "",
    topic: question?.topic ?? "",
    choices: question ? choicesOf(question, game.rolls) : [],
    way: hasAnswer ? (parts.preferences.current.value.answerWay ?? usualWay) : "teacher",
    hasAnswer,
    answer: reply && question ? question.answer : null,
    given: reply?.given ?? null,
  };
}

/** A right answer moves the piece at once. A wrong one waits, to be read or overruled. */
export async function actOnQuestion(parts: QuizParts, act: QuizAct): Promise<void> {
  const { session, preferences } = parts;
  const game = askingGame(parts);
  const question = game?.pending?.question;
  if (act.kind === "way") return preferences.set({ answerWay: act.way });
  if (act.kind === "judge") return session.answer(act.right);
  if (!question || session.reply.value) return;
  if (act.kind === "show") return void (session.reply.value = { given: null });

  // Choices may differ only in what typing forgives, as 0.5 and 1/2 do.
  const isRight =
    question.wrong.length > 0 ? act.text === question.answer : isAnswer(act.text, question.answer);
  if (isRight) return session.answer(true);
  session.reply.value = { given: act.text };
}
