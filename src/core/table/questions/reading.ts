import type { Question } from "../../game/question";
import type { Note, Problem } from "../problem";

export const QUESTIONS_SHEET = "Questions";

/** All that a Questions sheet says, and all that is wrong with it. */
export interface QuestionReading {
  /** Those without a problem, from the top down. */
  readonly questions: readonly Question[];
  /** They stop only a game that asks questions. */
  readonly problems: readonly Problem[];
  /** What was passed over or assumed. Notes stop nothing. */
  readonly notes: readonly Note[];
}

export function isQuestionsSheet(name: string): boolean {
  return name.trim().toLowerCase() === QUESTIONS_SHEET.toLowerCase();
}
