import { quote, type Findings } from "../problem";
import { cellsUnder, isMostly, type ShownCell, type ShownRow } from "../shown-rows";
import { headingOf, isAnswerHeading, looksAsked } from "./headings";

/** A header further down than this many filled rows is more likely a question about questions. */
const LOWEST_HEADER = 20;
const MOST_WORDS = 3;
/** As headings they name a card's sides, and as an entry they are a pair of opposites. */
const OPPOSITES = /^(front back|back front|problem solution|solution problem)$/i;

/** The row of headings, if there is one. A row that could as well be a question is a problem. */
export function findHeader(rows: readonly ShownRow[], findings: Findings): ShownRow | undefined {
  const top = rows.slice(0, LOWEST_HEADER);
  let at = top.findIndex(isPlainHeader);
  // A list that was pasted under our headings may have brought its own.
  while (at >= 0 && rows[at + 1] && isPlainHeader(rows[at + 1])) at++;
  const header = rows[at];
  if (header) {
    checkAbove(rows.slice(0, at), header, findings);
    return header;
  }

  // Anything less counts only in the first row that could be a header.
  const first = top.find(({ cells }) => cells.length > 1);
  const known = first?.cells.filter(
    (cell) => isQuestionHeading(cell) || isAnswerHeading(cell.text),
  );
  if (!first || !known?.length || first.cells.some(looksAsked)) return undefined;
  const namesBoth = known.some(isQuestionHeading) && !known.every(isQuestionHeading);
  const isBrief = first.cells.every(({ text }) => text.split(" ").length <= MOST_WORDS);
  if (!namesBoth && !(isBrief && known.some(({ text }) => text.length > 1))) return undefined;

  const words = first.cells.map(({ text }) => text).join(" ");
  const body = rows.filter(({ row }) => row > first.row);
  const isLikeBody =
    first.cells.length === 2 && first.cells.every((cell) => isLikeThoseUnder(cell, body));
  if (!isLikeBody || (namesBoth && !OPPOSITES.test(words))) return first;
  if (!namesBoth && known.every(({ text }) => headingOf(text)?.isWeak && /^\p{Ll}/u.test(text))) {
    return undefined;
  }
  findings.error(
    first.cells.map(({ address }) => address),
    `${quote(words)} could be headings or a question. Type Question and Answer in their place, or in a row above them.`,
  );
  return first;
}

/** It names the questions and the answers, in words that are for nothing else. */
export function isPlainHeader(row: ShownRow | undefined): boolean {
  const cells = row?.cells ?? [];
  const question = cells.find(isQuestionHeading);
  const others = cells.filter((cell) => cell !== question && headingOf(cell.text));
  if (!question || others.length === 0) return false;
  const answer = others.find(({ text }) => isAnswerHeading(text));
  const isStrong = (cell?: ShownCell): boolean => !!cell && !headingOf(cell.text)?.isWeak;
  return others.length > 1
    ? isStrong(question) || !!answer
    : isStrong(question) && isStrong(answer);
}

function isQuestionHeading({ text }: ShownCell): boolean {
  return headingOf(text)?.role === "question";
}

function checkAbove(above: readonly ShownRow[], header: ShownRow, findings: Findings): void {
  const columnsOf = ({ cells }: ShownRow): string => cells.map(({ column }) => column).join();
  for (const each of above) {
    const { row, cells } = each;
    const [cell] = cells;
    const isTitle = cells.length === 1 || cells.some(({ text }) => text.endsWith(":"));
    if (!cell || isPlainHeader(each) || (isTitle && !looksAsked(cell))) continue;
    const isListed = row === header.row - 1 && columnsOf(each) === columnsOf(header);
    if (
      isListed &&
      cells.length === 2 &&
      !looksAsked(cell) &&
      header.cells.every((own) => shapeOf(own) === shapeOf(cell))
    ) {
      const message =
        "This could be headings or a question, as the list begins above it. Put the headings in the list’s first row.";
      findings.error(
        header.cells.map(({ address }) => address),
        message,
      );
    } else findings.note([cell.address], "This is above the headings, so it is not asked.");
  }
}

function isLikeThoseUnder(cell: ShownCell, body: readonly ShownRow[]): boolean {
  return isMostly(cellsUnder(body, cell.column), (other) => shapeOf(other) === shapeOf(cell));
}

function shapeOf(cell: ShownCell): string {
  if (looksAsked(cell) || cell.text.split(" ").length > MOST_WORDS) return "sentence";
  return /^\p{Lu}/u.test(cell.text) ? "capital" : /^\p{L}/u.test(cell.text) ? "word" : "figure";
}
