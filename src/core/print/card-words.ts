import type { Question } from "../game/question";
import { randomBelow } from "../game/random";
import { seededRandom } from "../game/seeded";
import { say } from "../text/say";

/** What is printed of one question. */
export interface CardWords {
  readonly card: string;
  readonly question: string;
  /** With its letter, if the card has choices. */
  readonly answer: string;
}

/** The right answers fall on any letter, and on the same ones each time. */
export function cardWords(questions: readonly Question[]): CardWords[] {
  const random = seededRandom(questions.length);
  return questions.map(({ text, answer, wrong, square }) => {
    const right = randomBelow(wrong.length + 1, random);
    const choices =
      wrong.length > 0 ? [...wrong.slice(0, right), answer, ...wrong.slice(right)] : [];
    const lettered = choices.map((choice, index) =>
      say("cardChoice", { letter: letterOf(index), choice: oneLine(choice) }),
    );
    const question = text.trim().replace(/\s*[\r\n]\s*/g, "\n");
    const lines = [...(square === null ? [] : [say("cardSquare", { square })]), question];
    return {
      card: [...lines, ...lettered].join("\n"),
      question: oneLine(text),
      answer: lettered[right] ?? oneLine(answer),
    };
  });
}

function oneLine(text: string): string {
  return text.trim().replace(/\s+/g, " ");
}

/** A to Z, and then numbers. */
function letterOf(index: number): string {
  return index < 26 ? String.fromCharCode(65 + index) : String(index + 1);
}
