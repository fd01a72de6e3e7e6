import {
  MAX_QUESTION_LENGTH,
  MAX_QUESTIONS,
  MAX_WRONG_ANSWERS,
  type Question,
} from "../../game/question";
import { cellAddress, filledCells, type Grid } from "../grid";
import { parseNumber } from "../numbers";
import { tidy } from "../../text/tidy";
import { Findings, quote } from "../problem";
import { MAX_CELLS } from "../reading";
import { isUndecoded, undecodedFault } from "../undecoded";
import { isKeyed, namedOption, wrongAnswers } from "./choices";
import { findQuestionColumns, looksAsked, type QuestionColumns } from "./columns";
import type { QuestionReading } from "./reading";
import { cellIn, shownRows, type ShownCell, type ShownRow } from "./rows";

/** What Excel makes of 1/2 or 3-4, and then writes in a .csv file. */
const SAVED_DATE = /^(\d\d?-)?(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(-\d\d)?$/;
const SAVED_ERROR = /^#(#{3,}|N\/A|NAME\?|(DIV\/0|NUM|REF|VALUE)!)$/;
const NO_SQUARE = /^([-–—]|any|none|n\/a)$/i;
const SECTION = /^(round|part|section|level|unit|week) (\d\d?|[a-h]|one|two|three) ?($|[-–:(])/i;
const MOST_TITLE_WORDS = 3;
const TIME = /^\d+:\d\d/;

/** Reads a list of questions. Its cells are given as they are shown, so 50% is not 0.5. */
export function readQuestions(grid: Grid, lastSquare: number = Infinity): QuestionReading {
  const cells = filledCells(grid, MAX_CELLS);
  if (cells.length > MAX_CELLS) return tooManyQuestions();
  const findings = new Findings();
  const columns = findQuestionColumns(shownRows(cells), findings);
  if (!columns) return { questions: [], problems: findings.problems, notes: findings.notes };

  const rows = columns.body.filter((row, at) => {
    const title = sectionTitle(columns, at);
    if (title) {
      findings.note(
        [title.address],
        `${quote(title.text)} is taken for a heading. To ask it, type an answer beside it.`,
      );
    }
    return !title && isEntry(row, columns);
  });
  const excess = rows[MAX_QUESTIONS];
  if (excess) return tooManyQuestions([cellAddress(excess.row, columns.question)]);
  const list = { columns, lastSquare, findings, isKeyed: isKeyed(columns) };
  const seen = new Map<string, { readonly address: string; readonly answer: string }>();
  const questions = rows.flatMap((row) => {
    const question = readRow(row, list);
    if (!question) return [];
    const { text, answer, wrong, square } = question;
    const address = cellAddress(row.row, columns.question);
    const key = JSON.stringify([text, square, wrong.length > 0 && [answer, ...wrong].sort()]);
    const twin = seen.get(key);
    if (!twin) seen.set(key, { address, answer });
    else if (twin.answer === answer) {
      findings.note([address, twin.address], `This repeats ${twin.address}, so it is left out.`);
      return [];
    } else {
      findings.note([address, twin.address], `${twin.address} asks this too, with another answer.`);
    }
    return question;
  });
  return { questions, problems: findings.problems, notes: findings.notes };
}

export function tooManyQuestions(cells: string[] = []): QuestionReading {
  const [most, mostCells] = [MAX_QUESTIONS, MAX_CELLS].map((limit) => limit.toLocaleString("en"));
  const message = `There may be at most ${most} questions, in ${mostCells} cells. Move the rest to another sheet.`;
  return { questions: [], problems: [{ kind: "error", cells, message }], notes: [] };
}

/** A second list that was pasted under the first may have brought its headings. */
function isEntry(row: ShownRow, { question, answer, header }: QuestionColumns): boolean {
  const texts = (of: ShownRow): string =>
    [question, answer].map((column) => cellIn(of, column)?.text.toLowerCase()).join("\n");
  return texts(row) !== "\n" && texts(row) !== (header && texts(header));
}

/** A lone cell over whole rows, which names a round or stands after a gap, and asks nothing. */
function sectionTitle({ body, question, answer }: QuestionColumns, at: number): ShownCell | null {
  const [above, row, below] = [body[at - 1], body[at], body[at + 1]];
  const title = row?.cells.length === 1 ? cellIn(row, question) : undefined;
  if (!row || !title || looksAsked(title) || !below || !cellIn(below, answer)) return null;
  const isAfterGap = above && row.row > above.row + 1;
  const isBrief = title.text.split(" ").length <= MOST_TITLE_WORDS;
  // In a list with a gap after every row, a gap says nothing.
  const isSetApart = isAfterGap && below.row === row.row + 1;
  return SECTION.test(title.text) || (isSetApart && isBrief) ? title : null;
}

interface QuestionList {
  readonly columns: QuestionColumns;
  readonly lastSquare: number;
  readonly isKeyed: boolean;
  readonly findings: Findings;
}

function readRow(row: ShownRow, list: QuestionList): Question | null {
  const { columns, findings } = list;
  const question = cellIn(row, columns.question);
  const option = list.isKeyed ? namedOption(row, columns) : undefined;
  const answer = option ?? cellIn(row, columns.answer);
  if (!question || !answer) {
    const [column, missing] = question
      ? [columns.answer, "answer"]
      : [columns.question, "question"];
    const message = `${quote((question ?? answer)?.text ?? "")} has no ${missing}. Type one here, or clear the row.`;
    findings.error([cellAddress(row.row, column)], message);
    return null;
  }

  const topic = cellIn(row, columns.topic);
  const choices = columns.choices.flatMap(({ column }) => cellIn(row, column) ?? []);
  const used = new Set([question, answer, ...choices, ...(topic ? [topic] : [])]);
  const faulty = [...used].filter((cell) => !checkText(cell, findings));
  const square = readSquare(cellIn(row, columns.square), list);
  if (faulty.length > 0) return null;

  const wrong = wrongAnswers(row, answer.text, columns, findings);
  const last = choices.at(-1)?.address ?? "";
  if (wrong.length > MAX_WRONG_ANSWERS) {
    findings.error(
      [last],
      `A question may have ${MAX_WRONG_ANSWERS} wrong answers. Clear the rest.`,
    );
    return null;
  }
  if (list.isKeyed && !option && choices.length > 0) {
    findings.error(
      [answer.address],
      `${quote(answer.text)} names no option. Type the right one’s letter or number, as in the other rows.`,
    );
    return null;
  }
  return { text: question.text, answer: answer.text, wrong, square, topic: topic?.text ?? "" };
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
function readSquare(cell: ShownCell | undefined, list: QuestionList): number | null {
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
