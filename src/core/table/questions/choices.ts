import type { Findings } from "../problem";
import type { QuestionColumns } from "./columns";
import { cellIn, type ShownCell, type ShownRow } from "./rows";

/** The cell of the option that a row's Answer names by its letter or number, as B or 2. */
export function namedOption(row: ShownRow, columns: QuestionColumns): ShownCell | undefined {
  const key = cellIn(row, columns.answer)?.text.replace(/^option |[.)]$/gi, "");
  const option = columns.choices.find(({ label }) => label && label === key?.toLowerCase());
  return cellIn(row, option?.column);
}

/**
 * Whether Answer gives an option's letter or number, and not its words. "2" could be either, so the
 * whole list decides: most answers name an option, and not all of those are also one.
 */
export function isKeyed(columns: QuestionColumns): boolean {
  const options = columns.choices.filter(({ label }) => label);
  const offering = columns.body.filter((row) => options.some(({ column }) => cellIn(row, column)));
  const naming = offering.filter((row) => namedOption(row, columns));
  const isOffered = (row: ShownRow): boolean =>
    options.some(({ column }) => cellIn(row, column)?.text === cellIn(row, columns.answer)?.text);
  return naming.length * 2 > offering.length && !naming.every(isOffered);
}

/** A row's wrong answers, each once. */
export function wrongAnswers(
  row: ShownRow,
  answer: string,
  { choices, separator }: QuestionColumns,
  findings: Findings,
): string[] {
  const wrong = new Set<string>();
  for (const { column, part } of choices) {
    const cell = cellIn(row, column);
    if (!cell) continue;
    const texts = separator && !separator.test(answer) ? cell.text.split(separator) : [cell.text];
    for (const text of texts.map((each) => each.trim())) {
      if (text !== answer && text !== "") wrong.add(text);
      else if (text === answer && part === "wrong") {
        findings.note([cell.address], "This wrong answer is the right one, so it is left out.");
      }
    }
  }
  return [...wrong];
}
