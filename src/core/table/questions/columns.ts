import { columnName } from "../grid";
import { quote, isUndecoded, undecodedFault, type Findings } from "../problem";
import {
  cellIn,
  cellsUnder,
  isMostly,
  MOST_COLUMNS,
  topCells,
  type ColumnChoice,
  type ShownCell,
  type ShownRow,
} from "../shown-rows";
import { findHeader } from "./header";
import { ANSWER_ROLES, headingOf, looksAsked, type QuestionRole } from "./headings";

export type QuestionChoice = ColumnChoice<QuestionRole>;
type Roles = Partial<Record<number, QuestionRole>>;

const KNOWN_HEADINGS = "Wrong answer, Also right, Square or Topic";

/** What a list's own headings or shape say that its columns hold. Where that is unclear, `findings` has a problem. */
export function findColumns(rows: readonly ShownRow[], findings: Findings): QuestionChoice {
  const header = findHeader(rows, findings);
  if (!header) return findUnheaded(rows, findings);
  const body = rows.filter(({ row }) => row > header.row);
  return { firstRow: header.row + 1, roles: rolesUnder(header, body, findings) };
}

function rolesUnder(header: ShownRow, body: readonly ShownRow[], findings: Findings): Roles {
  const roles: Roles = {};
  const excess = header.cells[MOST_COLUMNS];
  if (excess) {
    findings.error([excess.address], `There may be ${MOST_COLUMNS} headings. Clear the rest.`);
    return roles;
  }
  const single = new Map<string, ShownCell>();
  const unknown: ShownCell[] = [];
  const hasOptionB = header.cells.some(({ text }) => /^b[.):]?$/i.test(text));
  for (const cell of header.cells) {
    // A is for Answer, unless B comes next.
    const role = hasOptionB && /^a[.):]?$/i.test(cell.text) ? "option" : headingOf(cell.text)?.role;
    if (!role && isUndecoded(cell.text)) findings.error([cell.address], undecodedFault(cell.text));
    else if (!role) unknown.push(cell);
    if (!role || role === "aside") continue;
    const part = ANSWER_ROLES.includes(role) ? "answer" : role;
    const twin = single.get(part);
    if (twin) {
      const message = `Two columns are headed as the ${part}. Keep to one list, with one such column.`;
      findings.error([cell.address, twin.address], message);
    } else roles[cell.column] = role;
    if (!["wrong", "option", "also"].includes(role)) single.set(part, cell);
  }

  // Beside options, an unknown column is as likely a time limit.
  const hasOptions = Object.values(roles).includes("option");
  for (const [part, name] of [
    ["question", "Question"],
    ["answer", "Answer"],
  ] as const) {
    if (single.has(part)) continue;
    const other = unknown.length === 1 && !(hasOptions && part === "answer") && unknown.pop();
    if (other) {
      roles[other.column] = part;
      findings.note([other.address], `${quote(other.text)} is taken to mean ${name}.`);
    } else {
      const cells = (unknown.length > 0 ? unknown : header.cells).slice(0, 1);
      const what = part === "answer" ? "right answers" : "questions";
      findings.error(
        cells.map(({ address }) => address),
        `No column is headed ${name}. Type that over the ${what}.`,
      );
    }
  }
  if (findings.problems.length > 0) return roles;

  for (const { address, text } of unknown) {
    findings.note([address], `${quote(text)} is not used. To use it, head it ${KNOWN_HEADINGS}.`);
  }
  let spanned: ShownCell | undefined;
  for (const cell of topCells([header, ...body])) {
    const { column } = cell;
    if (cellIn(header, column)) spanned = /\d|\b[a-h]$/i.test(cell.text) ? undefined : cell;
    // One heading may stand over several columns of wrong answers.
    else if (spanned && ["wrong", "option"].includes(roles[column - 1] ?? ""))
      roles[column] = roles[column - 1];
    else noteUnheaded(cell, findings);
  }
  return roles;
}

/** Without headings, a list is two columns: the questions, and then their answers. */
function findUnheaded(rows: readonly ShownRow[], findings: Findings): QuestionChoice {
  const start = rows.findIndex(({ cells }) => cells.length > 1 || cells.some(looksAsked));
  // Under a title, a lone column is still a list.
  const body = rows.slice(start < 0 ? 1 : start);
  const firstRow = body[0]?.row ?? Infinity;
  noteLoneCellAbove(rows, firstRow, findings);

  const tops = topCells(body);
  const [first] = tops;
  if (first && tops.length > 2 && isNumbering(cellsUnder(body, first.column))) {
    noteUnheaded(first, findings);
    tops.shift();
  }
  if (tops.length > 2) {
    const names = tops.map(({ column }) => columnName(column));
    findings.error(
      tops.slice(2, 3).map(({ address }) => address),
      `Columns ${names[0]} to ${names.at(-1)} have no headings that UpDown knows, so it cannot tell which holds the answers. Head them Question, Answer, Wrong answer and so on. If commas have split a question or an answer, put a tab between the two in place of a comma.`,
    );
    const asked = tops.find(({ column }) => isMostly(cellsUnder(body, column), looksAsked));
    return { firstRow, roles: asked ? { [asked.column]: "question" } : {} };
  }
  const [question, answer] = tops.map(({ column }) => column);
  if (question === undefined) return { firstRow, roles: {} };
  const isAsking = (column: number): boolean => isMostly(cellsUnder(body, column), looksAsked);
  if (answer !== undefined && isAsking(answer) && !cellsUnder(body, question).some(looksAsked)) {
    const message =
      "The questions seem to come after their answers. Head the columns Question and Answer.";
    findings.error(
      tops.map(({ address }) => address),
      message,
    );
  }
  return { firstRow, roles: { [question]: "question", [answer ?? question + 1]: "answer" } };
}

/** Right above a list, it may be a title or a question that lacks its answer. */
function noteLoneCellAbove(rows: readonly ShownRow[], firstRow: number, findings: Findings): void {
  for (let row = firstRow - 1; ; row--) {
    const [cell] = rows.find((each) => each.row === row)?.cells ?? [];
    if (!cell || /^(sep=|#\w+( \w+)?:)/.test(cell.text) || headingOf(cell.text)) return;
    findings.note(
      [cell.address],
      `${quote(cell.text)} is taken for a title. To ask it, type an answer beside it.`,
    );
  }
}

function isNumbering(cells: readonly ShownCell[]): boolean {
  const numbers = cells.map(({ text }) =>
    Number(/^(?:q\w*?\.? ?)?(\d+)(?:[.):]|\.0)?$/i.exec(text)?.[1]),
  );
  return numbers.length > 1 && numbers.every((number, at) => number === at + 1);
}

function noteUnheaded({ address, column }: ShownCell, findings: Findings): void {
  findings.note(
    [address],
    `Column ${columnName(column)} has no heading, so it is not used. To use it, head it ${KNOWN_HEADINGS}, in a row with Question and Answer.`,
  );
}
