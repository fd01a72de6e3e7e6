import type { Findings } from "../problem";
import type { ShownRow } from "../shown-rows";

const WAY_OUT =
  "put each question and its answer in two columns, or write each answer on a line under its question, after “Answer:”.";

/** Each is told by one of its lines. */
const FORMATS: readonly (readonly [sign: RegExp, message: string])[] = [
  [
    /\{ ?[=~][^{}]* [=~][^{}]*\}|^::.+::.*\{/,
    `This is Moodle’s GIFT format, which UpDown does not read. Export the questions in Aiken format. Or ${WAY_OUT}`,
  ],
  [
    /^(\[ ?\{.*)?"question" ?:|^\[? ?\{ ?"\w+" ?:|^<\?xml /,
    `This is a program’s own format, JSON or XML, which UpDown does not read: ${WAY_OUT}`,
  ],
];
const MARKUP = /<\/?[a-z][^<>]*>|&(#\d+|[a-z]+);|\[sound:/i;
const LINES_SEEN = 20;

/** Names a format that is no table, and would otherwise be misread as one. */
export function checkFormat(rows: readonly ShownRow[], findings: Findings): void {
  const top = rows.slice(0, LINES_SEEN);
  for (const [sign, message] of FORMATS) {
    const line = top.find(({ cells }) => sign.test(cells.map(({ text }) => text).join(" ")));
    if (line?.cells[0]) return findings.error([line.cells[0].address], message);
  }
  if (top.some(({ cells }) => cells[0]?.text === "#html:true")) {
    const cell = rows.flatMap(({ cells }) => cells).find(({ text }) => MARKUP.test(text));
    const message =
      "Anki has exported this with HTML, which would be shown as it stands. Export it again without “Include HTML and media references”.";
    if (cell) return findings.error([cell.address], message);
  }
  const [first] = rows[0]?.cells ?? [];
  const isOneColumn = rows.length > 1 && rows.every(({ cells }) => cells.length === 1);
  if (
    first &&
    isOneColumn &&
    rows.slice(1).every(({ cells }) => / [-–—=] |: /.test(cells[0]?.text ?? ""))
  ) {
    findings.error(
      [first.address],
      `Each line is one cell, so no question has an answer. In Quizlet, export with Tab between term and definition. Or ${WAY_OUT}`,
    );
  }
}
