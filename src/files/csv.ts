import type Papa from "papaparse";
import type { Grid } from "../core/table/grid";
import { parseNumber } from "../core/table/numbers";
import { tidy } from "../core/text/tidy";
import { isTextForm } from "../core/table/questions/text-form";
import { MAX_CELLS } from "../core/table/read";
import { BadFile } from "./bad-file";

// A comma is last, since it may also be a decimal comma.
const DELIMITERS = ["\t", ";", ","];
/** A title or a note may have bars too, so they count only if no delimiter is on more lines. */
const BAR = "|";
const SAMPLE_LENGTH = 20_000;
const MOST_STRAY_QUOTES = 20;

interface CsvRows {
  /** With holes for the blank ones. */
  readonly rows: string[][];
  /** The row, from 1, whose quotation marks stopped the reading. */
  readonly badRow?: number;
}

/** What a file should hold, which is how its delimiter and its title are told. */
interface CsvContents {
  readonly columns: string;
  /** Highest for the rows that the right delimiter gives. */
  score(rows: readonly string[][]): number;
  isEntry(row: readonly string[]): boolean;
}

const JUMPS: CsvContents = {
  columns: "a From and a To column",
  score,
  isEntry: (row) => numbersIn(row) >= 2,
};

/** Questions have commas and numbers of their own, but the right delimiter splits every row. */
const QUESTION_LIST: CsvContents = {
  columns: "a Question and an Answer column",
  score: (rows) => rows.filter((row) => row.length > 1).length,
  isEntry: (row) => row.filter((cell) => cell.trim() !== "").length > 1,
};

/** The cells of a file with commas, semicolons, tabs or bars between them. */
export function readCsvGrid(bytes: Uint8Array): Promise<Grid> {
  return parseCsvGrid(new TextDecoder().decode(bytes), JUMPS);
}

/** A table of questions or, if they are in the text form, its lines. */
export async function parseQuestionText(text: string): Promise<Grid> {
  const lines = text.split(/\r\n?|\n/);
  const table = parseCsvGrid(text, QUESTION_LIST);
  if (!isTextForm(lines)) return table;
  // A spreadsheet that saves such lines puts some of them in quotation marks.
  const saved = await table.catch(() => null);
  const isSaved = saved?.rows.every((row) => row.slice(1).every((cell) => cell === ""));
  return saved && isSaved ? saved : { top: 0, left: 0, rows: lines.map((line) => [line]) };
}

async function parseCsvGrid(typed: string, contents: CsvContents): Promise<Grid> {
  const { default: papa } = await import("papaparse");
  const text = typed.replace(/\r\n?/g, "\n").trimEnd();
  if (text === "") throw new BadFile(`The file is empty. It needs ${contents.columns}.`);
  if (text.startsWith("PK\x03\x04")) {
    throw new BadFile(
      "This is a workbook or a zip, not text. If Excel saved it, end its name with .xlsx.",
    );
  }
  if (text.includes("\0")) throw new BadFile("This is not UTF-8 text. Save it as CSV UTF-8.");

  // Papa's own guess goes by rows of equal length, which a title or a note upsets.
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  const lines = sample.split("\n");
  const spread = (mark: string): number => lines.filter((line) => line.includes(mark)).length;
  const marks = DELIMITERS.every((mark) => spread(mark) <= spread(BAR))
    ? [...DELIMITERS, BAR]
    : DELIMITERS;
  const scores = marks.map((mark) => contents.score(parse(papa, sample, contents, mark).rows));
  const { rows, badRow } = parse(papa, text, contents, marks[scores.indexOf(Math.max(...scores))]);
  if (badRow) {
    throw new BadFile(
      `Row ${badRow} has a quotation mark that is not closed. Close it, or take it out.`,
    );
  }
  return { top: 0, left: 0, rows };
}

/** It stops where there are enough cells for the table's reader to refuse them. */
function parse(
  papa: typeof Papa,
  text: string,
  contents: CsvContents,
  delimiter: string = ",",
): CsvRows {
  const rows: string[][] = [];
  let [count, filled] = [0, 0];
  const add = (cells: string[]): void => {
    if (cells.some((cell) => cell.trim() !== "")) {
      rows[count] = cells;
      filled += cells.filter((cell) => cell !== "").length;
    }
    count++;
  };

  let rest = text;
  for (let strays = 0; ; strays++) {
    const next = { start: 0, isBad: false };
    papa.parse<string[]>(rest, {
      delimiter,
      newline: "\n",
      // The fast mode splits the whole text before the first step.
      fastMode: false,
      step({ data, errors, meta }, parser) {
        next.isBad = errors.length > 0;
        if (!next.isBad) {
          add(data);
          next.start = meta.cursor;
        }
        if (next.isBad || filled > MAX_CELLS) parser.abort();
      },
    });
    if (!next.isBad) return { rows };

    // Quotation marks that do not enclose a cell are plain text, in a title or as a pair.
    const [line = ""] = rest.slice(next.start).split("\n", 1);
    const isTitle = !rows.some(contents.isEntry);
    const isPaired = line.replace(/[^"]+/g, "").length % 2 === 0;
    if (strays === MOST_STRAY_QUOTES || !(isTitle || isPaired)) return { rows, badRow: count + 1 };
    add(line.split(delimiter).map((cell) => cell.replace(/^"([^"]*)"$/, "$1")));
    rest = rest.slice(next.start + line.length + 1);
  }
}

function numbersIn(cells: readonly string[]): number {
  return cells.filter((cell) => parseNumber(tidy(cell)) !== undefined).length;
}

/** The right delimiter sets the most numbers free, or failing that the most cells. */
function score(rows: readonly string[][]): number {
  const cells = rows.filter((row) => row.length > 1).flat();
  const numbers = numbersIn(cells);
  return numbers > 0 ? SAMPLE_LENGTH + numbers : cells.length;
}

/** What a spreadsheet would take for a formula, a date or a number, unless it is a plain number. */
const NOT_KEPT_AS_TEXT =
  /^(?!-?(0|[1-9]\d{0,10})(\.\d*[1-9])?$)([=+\-@\t\r]|[\d\s.,:/%£$€()eE+-]+$|\d+[ -][a-z]{3,9}$|(true|false)$)/i;

/** With the mark by which Excel knows UTF-8. An apostrophe keeps a cell as text. */
export async function makeCsv(rows: readonly (readonly string[])[]): Promise<string> {
  const { default: papa } = await import("papaparse");
  return `\ufeff${papa.unparse(rows as string[][], { escapeFormulae: NOT_KEPT_AS_TEXT })}`;
}
