import { speaksOfOthers } from "../../quiz/choices";
import {
  MAX_ALSO_RIGHT,
  MAX_QUESTION_LENGTH,
  MAX_WRONG_ANSWERS,
  type Question,
} from "../../quiz/question";
import { tidy } from "../../text/tidy";
import { cellAddress } from "../grid";
import { parseNumber } from "../numbers";
import { quote, isUndecoded, undecodedFault, type Findings } from "../problem";
import { cellIn, columnsOf, type ShownCell, type ShownRow } from "../shown-rows";
import type { QuestionChoice } from "./columns";
import { ANSWER_ROLES, headingOf } from "./headings";
import { bareOptions, findRightOptions, type Offer } from "./options";
import { NO_ANSWER } from "./reading";

/** What Excel makes of 1/2 or 3-4, and then writes in a .csv file. */
const SAVED_DATE = /^(\d\d?-)?(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(-\d\d)?$/;
const SAVED_ERROR = /^#(#{3,}|N\/A|NAME\?|(DIV\/0|NUM|REF|VALUE)!)$/;
const NO_SQUARE = /^([-–—]|any|none|n\/a)$/i;
const TIME = /^\d+:\d\d/;
const LIST_IN_BRACKETS = /^\[ ?(['"]).*['"] ?\]$/;
/** Quizizz puts such a question's answers where the options would be. */
const FILL_IN = /^fill[- ]in[- ]the[- ]blanks?$/i;

/** The rows of a list that each hold a question. */
export interface Entries {
  readonly rows: readonly ShownRow[];
  readonly choice: QuestionChoice;
  /** Tells which option is B, and what divides several in one cell. */
  readonly header?: ShownRow;
  readonly lastSquare: number;
  readonly findings: Findings;
  /** A question with no answer is then one for the teacher to judge. */
  readonly allowsPrompts: boolean;
}

/** For each row its question, or null if it has a problem. */
export function readEntries(list: Entries): (Question | null)[] {
  const { rows, choice, header, findings } = list;
  const [questionAt = 0] = columnsOf(choice, "question");
  const [answerAt = 0] = columnsOf(choice, ...ANSWER_ROLES);
  const [squareAt, topicAt] = [columnsOf(choice, "square")[0], columnsOf(choice, "topic")[0]];
  const texts = columnsOf(choice, "question", ...ANSWER_ROLES, "wrong", "option", "also", "topic");
  const [wrongOf, alsoOf, optionsOf] = [
    listReader(list, "wrong"),
    listReader(list, "also"),
    listReader(list, "option"),
  ];
  const labels = columnsOf(choice, "option").map(
    (column) => headingOf(cellIn(header, column)?.text ?? "")?.label,
  );
  const isRelabelled = labels.length > 1 && labels.every((_, at) => labels.includes(at));

  const offers = new Map<ShownRow, Offer>();
  for (const row of rows) {
    const answer = cellIn(row, answerAt)?.text ?? "";
    const written = optionsOf(row, answer);
    const options = bareOptions({
      answer,
      options: isRelabelled ? labels.map((_, at) => written[labels.indexOf(at)] ?? "") : written,
    });
    if (options.some(Boolean)) offers.set(row, { answer, options });
  }
  const rights = findRightOptions([...offers.values()], choice.roles[answerAt] ?? "answer");
  const rightOf = new Map([...offers.keys()].map((row, at) => [row, rights[at]]));

  return rows.map((row) => {
    const fault = (address: string, message: string): null => (
      findings.error([address], message),
      null
    );
    const [asked, given] = [cellIn(row, questionAt), cellIn(row, answerAt)];
    const options = offers.get(row)?.options ?? [];
    const fills =
      !given && row.cells.some(({ text }) => FILL_IN.test(text)) ? options.filter(Boolean) : [];
    const isPrompt =
      !options.some(Boolean) &&
      (given ? given.text.toLowerCase() === NO_ANSWER : list.allowsPrompts);
    if (!asked || !(given || fills.length > 0 || isPrompt)) {
      const [column, missing] = asked ? [answerAt, "answer"] : [questionAt, "question"];
      const some = asked ?? given ?? row.cells.find((cell) => texts.includes(cell.column));
      return fault(
        cellAddress(row.row, column),
        `${quote(some?.text ?? "")} has no ${missing}. Type one here, or clear the row.${asked ? ` If you will judge it yourself, type ${NO_ANSWER}.` : ""}`,
      );
    }
    const spills =
      header && row.cells.some(({ column }) => !choice.roles[column] && !cellIn(header, column));
    if (spills && given?.text.endsWith("?") && !asked.text.endsWith("?")) {
      return fault(
        given.address,
        "A comma may have split this question. Put it in one cell or, in a .csv file, in quotation marks.",
      );
    }
    const used = row.cells.filter(({ column }) => texts.includes(column));
    const faulty = used.filter((cell) => !checkText(cell, findings));
    const square = readSquare(cellIn(row, squareAt), list);
    if (faulty.length > 0) return null;
    const topic = cellIn(row, topicAt)?.text ?? "";
    if (isPrompt) {
      const hasChoices = wrongOf(row, "").some(Boolean);
      if (!hasChoices) return { text: asked.text, answer: "", wrong: [], square, topic };
      return fault(
        cellAddress(row.row, answerAt),
        "A question with wrong answers needs a right one. Type it here.",
      );
    }

    const right = given && rightOf.get(row);
    if (given && typeof right === "string") return fault(given.address, right);
    const answer = (typeof right === "number" ? options[right] : given?.text) ?? fills[0] ?? "";
    const written = [
      ...new Set([...(given ? options : []), ...wrongOf(row, answer)].filter(Boolean)),
    ];
    const wrong = written.filter((text) => text !== answer);
    const also = [...new Set([...fills, ...alsoOf(row, answer)])].filter(
      (text) => text && text !== answer,
    );
    const lastOf = (...roles: ("wrong" | "option" | "also")[]): string =>
      used.findLast(({ column }) => columnsOf(choice, ...roles).includes(column))?.address ??
      asked.address;
    if (wrong.length > MAX_WRONG_ANSWERS) {
      return fault(
        lastOf("wrong", "option"),
        `A question may have ${MAX_WRONG_ANSWERS} wrong answers. Clear the rest.`,
      );
    }
    if (also.length > MAX_ALSO_RIGHT) {
      return fault(
        lastOf("also"),
        `A question may have ${MAX_ALSO_RIGHT} other right answers. Clear the rest.`,
      );
    }
    const place = written.some(speaksOfOthers) ? written.indexOf(answer) : -1;
    const repeat = used.find(
      ({ column, text }) => text === answer && choice.roles[column] === "wrong",
    );
    if (repeat && place < 0)
      findings.note([repeat.address], "This wrong answer is the right one, so it is left out.");
    return {
      text: asked.text,
      answer,
      wrong,
      ...(also.length > 0 && { also }),
      ...(place >= 0 && wrong.length > 0 && { place }),
      square,
      topic,
    };
  });
}

/** Gives a row's texts of one role: one for each column or, from a lone column, all that its cell lists. */
function listReader(
  { choice, header }: Entries,
  role: "wrong" | "option" | "also",
): (row: ShownRow, answer: string) => string[] {
  const columns = columnsOf(choice, role);
  // "Paris, Texas" is one choice, unless the heading is plainly a plural.
  const isPlural = role !== "also" && /[sx]$/i.test(cellIn(header, columns[0])?.text ?? "");
  const separator = isPlural ? /[;|؛；]|<br ?\/?>|, / : /[;|؛；]|<br ?\/?>/;
  return (row, answer) => {
    const texts = columns.map((column) => cellIn(row, column)?.text ?? "");
    const [text = ""] = texts;
    if (columns.length !== 1) return texts;
    if (LIST_IN_BRACKETS.test(text)) {
      return [...text.matchAll(/(['"])(.*?)\1(?= ?[,\]])/g)].map(([, , item = ""]) => item);
    }
    if (role === "option" && /^\(?a[.)] .+ \(?b[.)] /i.test(text))
      return text.split(/[,;]? (?=\(?[b-h][.)] )/i);
    return separator.test(answer) ? texts : text.split(separator).map((each) => each.trim());
  };
}

/** False if the cell has a problem. */
function checkText({ address, text, odd }: ShownCell, findings: Findings): boolean {
  const fault = (message: string): false => (findings.error([address], message), false);
  if (odd === "error" || SAVED_ERROR.test(text)) {
    return fault(
      `This shows ${quote(text)}. Type it again, with ' first if it begins with =, + or -.`,
    );
  }
  if (isUndecoded(text)) return fault(undecodedFault(text));
  if (text.length > MAX_QUESTION_LENGTH) {
    const length = text.length.toLocaleString("en");
    return fault(`This has ${length} characters. Shorten it to ${MAX_QUESTION_LENGTH}.`);
  }
  if (odd === "date" ? !TIME.test(text) : text.includes("-") && SAVED_DATE.test(text)) {
    findings.note(
      [address],
      `Excel has made this a date, ${quote(text)}. If you meant a fraction, type it again with ' first, as in '1/2.`,
    );
  }
  return true;
}

/** A question whose square is faulty can still be asked in a game that is under way. */
function readSquare(cell: ShownCell | undefined, list: Entries): number | null {
  if (!cell || NO_SQUARE.test(cell.text)) return null;
  const { lastSquare, findings } = list;
  const square = cell.odd ? undefined : parseNumber(tidy(cell.text));
  if (square === undefined || !Number.isSafeInteger(square) || square < 1) {
    findings.error(
      [cell.address],
      `${quote(cell.text)} is not a square. Type one square’s number, or clear the cell.`,
    );
  } else if (square > lastSquare) {
    findings.error(
      [cell.address],
      `Square ${square} is off the board. Type 1 to ${lastSquare}, or clear the cell.`,
    );
  } else return square;
  return null;
}
