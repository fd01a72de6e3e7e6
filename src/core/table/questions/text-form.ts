import { quote, type Findings } from "../problem";
import type { ShownCell, ShownList, ShownRow } from "../shown-rows";
import { isAnswerHeading, looksAsked, placeOfKey, type QuestionRole } from "./headings";

const NUMBERED = /^(?:#+ )?(?:(?:q|question|pregunta) ?\d* ?[.):]|\d+[.)](?= )) ?/i;
const OPTION = /^(?:[-*•] )?\(?([a-h])[.):] ?(.+)$/i;
const LABELLED = /^(?:[-*•>✅] ?)?([^:：]{1,25}?) ?[:：] ?(.*)$/u;
const ANSWER_IN_LINE = /^(.+?)[ ,;(]+((?:correct )?answer: .+?)\)?$/i;
/** What Forms and chat lists add after an answer. */
const REMARK = /^(points?|marks?|explanation|feedback|reason|hint|difficulty|solution)$/i;
const [QUESTION, ANSWER, FIRST_OPTION] = [0, 1, 2];
const MOST_OPTIONS = 8;
/** In lines. A table with a few such lines inside its cells is still a table. */
const LONGEST_ENTRY = 14;

/** Whether these lines are questions, each perhaps with lettered options, and then an "Answer:" line. */
export function isTextForm(lines: readonly string[]): boolean {
  const filled = lines.map((line) => line.replaceAll("**", "").trim()).filter(Boolean);
  const answers = filled.filter(
    (line) => /^[^,;\t|]/.test(answerIn(line) ?? "") || ANSWER_IN_LINE.test(line),
  );
  return answers.length > 0 && answers.length * LONGEST_ENTRY >= filled.length;
}

function answerIn(line: string): string | undefined {
  const [, label = "", answer] = LABELLED.exec(line) ?? [];
  return isAnswerHeading(label) ? answer : undefined;
}

/** The lines as a table, whose cells keep their lines' addresses. */
export function listOfLines(
  rows: readonly ShownRow[],
  findings: Findings,
): ShownList<QuestionRole> {
  const lines = rows.flatMap(({ row, cells }) =>
    cells.flatMap((cell) => {
      const parts = answerIn(cell.text) === undefined && ANSWER_IN_LINE.exec(cell.text)?.slice(1);
      return (parts || [cell.text]).map((text) => ({ ...cell, row, text }));
    }),
  );
  const entries: ShownRow[] = [];
  let open: { row: number; question: ShownCell; options: ShownCell[]; isNumbered: boolean } | null =
    null;
  const close = (answer?: ShownCell): void => {
    if (!open) return;
    const { row, question, options, isNumbered } = open;
    open = null;
    if (answer) entries.push({ row, cells: [question, answer, ...options] });
    else if (isNumbered || options.length > 0 || looksAsked(question)) {
      findings.error(
        [question.address],
        `${quote(question.text)} has no answer. Type a line such as “Answer: B” under it.`,
      );
    } else
      findings.note(
        [question.address],
        `${quote(question.text)} has no answer line, so it is not asked.`,
      );
  };

  for (const [at, line] of lines.entries()) {
    const { row, text } = line;
    const [, letter = "", option = ""] = OPTION.exec(text) ?? [];
    const next = open?.options.length;
    // "A:" is for Answer, unless B comes next.
    const isOption =
      next === placeOfKey(letter) &&
      (!/^a:/i.test(text) || placeOfKey(OPTION.exec(lines[at + 1]?.text ?? "")?.[1] ?? "") === 1);
    const answer = answerIn(text);
    if (open && isOption)
      open.options.push({ ...line, column: FIRST_OPTION + open.options.length, text: option });
    else if (open && answer !== undefined)
      close(answer ? { ...line, column: ANSWER, text: answer } : undefined);
    else if (!open && REMARK.test(LABELLED.exec(text)?.[1] ?? "")) continue;
    else if (answer !== undefined)
      findings.error(
        [line.address],
        "This answer has no question. Type one above it, or clear the line.",
      );
    else if (open && letter) {
      findings.error(
        [line.address],
        `${quote(text)} is out of order. Letter the options A, B, C and so on.`,
      );
    } else if (open && next === 0 && !NUMBERED.test(text) && lines[at - 1]?.row === row - 1) {
      findings.error(
        [line.address],
        `${quote(text)} could be an option, a new question or more of the line above. Begin an option with its letter, as in “A) ”, keep a question on one line, and leave an empty line before it.`,
      );
    } else {
      close();
      const question = { ...line, column: QUESTION, text: text.replace(NUMBERED, "") || text };
      open = { row, question, options: [], isNumbered: NUMBERED.test(text) };
    }
  }
  close();
  const options = Array.from(
    { length: MOST_OPTIONS },
    (_, at) => [FIRST_OPTION + at, "option"] as const,
  );
  const roles = {
    [QUESTION]: "question",
    [ANSWER]: "answer",
    ...Object.fromEntries(options),
  } as const;
  return { rows: entries, choice: { firstRow: 0, roles } };
}
