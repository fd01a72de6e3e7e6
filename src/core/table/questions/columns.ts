import { columnName } from "../grid";
import { quote, type Findings } from "../problem";
import { isUndecoded, undecodedFault } from "../undecoded";
import { headingOf, type QuestionHeading, type QuestionPart } from "./headings";
import { cellIn, type ShownCell, type ShownRow } from "./rows";

/** A column of wrong answers, or of options. */
export interface ChoiceColumn extends QuestionHeading {
  readonly column: number;
}

/** Where a list of questions stands. */
export interface QuestionColumns {
  readonly question: number;
  readonly answer: number;
  readonly square?: number;
  readonly topic?: number;
  readonly choices: readonly ChoiceColumn[];
  /** What parts the choices, where one cell may hold them all. */
  readonly separator?: RegExp;
  readonly header?: ShownRow;
  /** The rows under any title and header. */
  readonly body: readonly ShownRow[];
}

/** A header further down than this many filled rows is more likely a question about questions. */
const LOWEST_HEADER = 20;
/** A list has far fewer, and each costs a pass over the rows. */
const MOST_COLUMNS = 40;
const MOST_WORDS = 3;
const KNOWN_HEADINGS = "Square, Topic or Wrong answer";

/** Null where there is no list, or where `findings` says why it cannot be read. */
export function findQuestionColumns(
  rows: readonly ShownRow[],
  findings: Findings,
): QuestionColumns | null {
  const top = rows.slice(0, LOWEST_HEADER);
  const namesBoth = (row: ShownRow): boolean => names(row, "question") && names(row, "answer");
  // One known heading is enough only in the first row that could be a header.
  const first = top.find(({ cells }) => cells.length > 1);
  const isHeader =
    first?.cells.every((cell) => !looksAsked(cell) && cell.text.split(" ").length <= MOST_WORDS) &&
    (names(first, "question", /\S{2}/) || names(first, "answer", /\S{2}/));
  const header = top.find(namesBoth) ?? (isHeader ? first : undefined);
  if (!header) return findUnheaded(rows, findings);
  const excess = header.cells[MOST_COLUMNS];
  if (excess) {
    findings.error([excess.address], `There may be ${MOST_COLUMNS} headings. Clear the rest.`);
    return null;
  }
  const at = rows.indexOf(header);
  for (const { cells } of rows.slice(0, at)) {
    const [cell] = cells;
    if (cell && cells.length > 1 && looksAsked(cell)) {
      findings.note([cell.address], "This is above the headings, so it is not asked.");
    }
  }
  return findHeaded(header, rows.slice(at + 1), findings);
}

function names({ cells }: ShownRow, part: QuestionPart, spelling: RegExp = /./): boolean {
  return cells.some(({ text }) => spelling.test(text) && headingOf(text)?.part === part);
}

export function looksAsked({ text }: ShownCell): boolean {
  return /[?？؟]$|[\d ]=$|\d( - | ?[+−×x*÷] ?)\d+$/.test(text);
}

function findHeaded(
  header: ShownRow,
  body: readonly ShownRow[],
  findings: Findings,
): QuestionColumns | null {
  const single: Partial<Record<QuestionPart, ShownCell>> = {};
  const choices: ChoiceColumn[] = [];
  const unknown: ShownCell[] = [];
  for (const cell of header.cells) {
    // A is for Answer, unless B comes next.
    const isOptionA = /^a\.?$/i.test(cell.text) && names(header, "option", /^b\.?$/i);
    const heading = isOptionA ? ({ part: "option", label: "a" } as const) : headingOf(cell.text);
    const { part = "aside" } = heading ?? {};
    const twin = single[part];
    if (!heading && isUndecoded(cell.text)) {
      findings.error([cell.address], undecodedFault(cell.text));
    } else if (!heading) unknown.push(cell);
    else if (part === "wrong" || part === "option") choices.push({ ...heading, ...cell });
    else if (twin && part !== "aside") {
      const message = `Two columns are headed as the ${part}. Keep to one list, with one such column.`;
      findings.error([cell.address, twin.address], message);
    } else single[part] = cell;
  }

  const settle = (part: "question" | "answer", name: string): number | undefined => {
    if (single[part]) return single[part].column;
    const other = unknown.length === 1 ? unknown.pop() : undefined;
    if (other) findings.note([other.address], `${quote(other.text)} is taken to mean ${name}.`);
    else {
      const cells = (unknown.length > 0 ? unknown : header.cells).slice(0, 1);
      const message = `No column is headed ${name}. Type that over the right ${part}s.`;
      findings.error(
        cells.map(({ address }) => address),
        part === "answer" ? message : message.replace("right ", ""),
      );
    }
    return other?.column;
  };
  const [question, answer] = [settle("question", "Question"), settle("answer", "Answer")];
  if (question === undefined || answer === undefined || findings.problems.length > 0) return null;

  for (const { address, text } of unknown) {
    findings.note([address], `${quote(text)} is not used. To use it, head it ${KNOWN_HEADINGS}.`);
  }
  for (const cell of topCells(body).filter(({ column }) => !cellIn(header, column))) {
    // One heading may stand over several columns of wrong answers.
    const before = choices.find(({ column }) => column === cell.column - 1);
    if (before && !before.label) choices.push({ part: before.part, column: cell.column });
    else noteUnheaded(cell, findings);
  }
  const listing = choices.length === 1 ? cellIn(header, choices[0]?.column) : undefined;
  return {
    question,
    answer,
    square: single.square?.column,
    topic: single.topic?.column,
    choices: choices.sort((one, other) => one.column - other.column),
    separator: listing && separatorUnder(listing.text),
    header,
    body,
  };
}

/** Without headings, the questions come first and their answers next. */
function findUnheaded(rows: readonly ShownRow[], findings: Findings): QuestionColumns | null {
  const start = rows.findIndex(({ cells }) => cells.length > 1 || cells.some(looksAsked));
  // Under a title, a lone column is still a list.
  const body = rows.slice(start < 0 ? 1 : start);
  const columns = topCells(body).map(({ column }) => ({
    column,
    cells: body.flatMap((row) => cellIn(row, column) ?? []),
  }));
  const most = Math.max(...columns.map(({ cells }) => cells.length));
  const full = columns.filter(({ cells }) => cells.length * 2 >= most);
  const isNumbering = ({ text }: ShownCell): boolean => /^(q\w*\.? ?)?\d+[.):]?$/i.test(text);
  if (full.length > 2 && full[0]?.cells.every(isNumbering)) full.shift();
  // What stands before a column that plainly holds the questions is a topic, or the like.
  const asked = full.findIndex(({ cells }) => cells.filter(looksAsked).length * 2 > cells.length);
  if (asked > 0 && asked < full.length - 1) full.splice(0, asked);
  const question = full[0]?.column;
  if (question === undefined) return null;
  const answer = (full[1] ?? columns.find(({ column }) => column > question))?.column;

  for (const cell of topCells(body)) {
    if (cell.column !== question && cell.column !== answer) noteUnheaded(cell, findings);
  }
  return { question, answer: answer ?? question + 1, choices: [], body };
}

/** "Paris, Texas" is one choice, unless the heading is plainly a plural. */
function separatorUnder(heading: string): RegExp {
  return /[sx]$/i.test(heading) ? /[;|؛；]|, / : /[;|؛；]/;
}

/** The first cell of each column, from left to right. */
function topCells(rows: readonly ShownRow[]): ShownCell[] {
  const tops = new Map<number, ShownCell>();
  for (const { cells } of rows) {
    for (const cell of cells) if (!tops.has(cell.column)) tops.set(cell.column, cell);
  }
  return [...tops.values()].sort((one, other) => one.column - other.column).slice(0, MOST_COLUMNS);
}

function noteUnheaded({ address, column }: ShownCell, findings: Findings): void {
  findings.note(
    [address],
    `Column ${columnName(column)} has no heading, so it is not used. To use it, head it ${KNOWN_HEADINGS}, in a row with Question and Answer.`,
  );
}
