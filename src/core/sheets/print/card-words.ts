import { choicesOf } from "../../quiz/choices";
import { plainMaths } from "../../quiz/maths";
import { CHOICE_LETTERS, type Question } from "../../quiz/question";
import { isolate, language, say } from "../../text/say";

/** What is printed of one question. */
export interface CardWords {
  readonly card: string;
  readonly question: string;
  /** With its letter, if the card has choices. */
  readonly answer: string;
}

/** The right answers fall on any letter, and on the same ones each time. */
export function cardWords(questions: readonly Question[]): CardWords[] {
  return questions.map((each, index) => {
    const { text, answer, square } = each;
    const choices = choicesOf(each, index);
    const lettered = choices.map((choice, place) =>
      say("cardChoice", { letter: CHOICE_LETTERS.charAt(place), choice: oneLine(choice) }),
    );
    const question = plainMaths(text)
      .trim()
      .replace(/\s*[\r\n]\s*/g, "\n");
    const lines = [
      ...(square === null ? [] : [say("cardSquare", { square })]),
      inOwnOrder(question),
    ];
    return {
      card: [...lines, ...lettered].join("\n"),
      question: inOwnOrder(oneLine(text)),
      answer: lettered[choices.indexOf(answer)] ?? inOwnOrder(oneLine(answer)),
    };
  });
}

/** On a page that runs from the right, a sum would be turned round. */
function inOwnOrder(text: string): string {
  return language.value.direction === "rtl" ? text.replace(/.+/g, isolate) : text;
}

function oneLine(text: string): string {
  return plainMaths(text).trim().replace(/\s+/g, " ");
}
