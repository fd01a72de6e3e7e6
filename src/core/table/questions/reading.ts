import type { Question } from "../../quiz/question";
import type { Note, Problem } from "../problem";

export const QUESTIONS_SHEET = "Questions";
/** In an Answer cell, it makes the question a prompt that the teacher judges. */
export const NO_ANSWER = "(judge)";

/** All that a Questions sheet says, and all that is wrong with it. */
export interface QuestionReading {
  /** Those that can be asked, from the top down. */
  readonly questions: readonly Question[];
  /** They stop only a game that asks questions. */
  readonly problems: readonly Problem[];
  /** What was passed over or assumed. Notes stop nothing. */
  readonly notes: readonly Note[];
}

export function isQuestionsSheet(name: string): boolean {
  return name.trim().toLowerCase() === QUESTIONS_SHEET.toLowerCase();
}

/** Whether a game that asks questions can start on these. */
export function isReadyToAsk(reading: QuestionReading | null): boolean {
  return !!reading?.questions.length && reading.problems.length === 0;
}
