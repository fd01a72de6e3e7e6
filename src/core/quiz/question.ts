/** One question of a quiz. Every part of it is plain text. */
export interface Question {
  readonly text: string;
  readonly answer: string;
  /** With any of these, it is multiple choice. */
  readonly wrong: readonly string[];
  /** Other typed answers that count as right. */
  readonly also?: readonly string[];
  /** Where the answer stood among the choices, from 0, if one of them speaks of the others. */
  readonly place?: number;
  /** The square on which it comes first, if it has one. */
  readonly square: number | null;
  /** Empty if it has none. */
  readonly topic: string;
}

export const MAX_ALSO_RIGHT = 20;
export const MAX_QUESTIONS = 5000;
export const MAX_QUESTION_LENGTH = 500;
/** With the right one, as many as can be read from the back of a room. */
export const MAX_WRONG_ANSWERS = 5;
/** They name the choices, and are their keys: clear of the letters that other buttons have. */
export const CHOICE_LETTERS = "ABCDEFGH";
