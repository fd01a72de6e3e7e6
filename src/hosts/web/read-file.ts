import type { Setup } from "../../core/game/setup";
import { filledCells, type Grid } from "../../core/table/grid";
import type { Note } from "../../core/table/problem";
import { isPlainHeader } from "../../core/table/questions/header";
import { looksAsked } from "../../core/table/questions/headings";
import { isQuestionsSheet } from "../../core/table/questions/reading";
import {
  isClearBoard,
  isTableSheet,
  MAX_CELLS,
  readTable,
  TABLE_SHEET,
  type Reading,
} from "../../core/table/read";
import { isMostly, shownRows } from "../../core/table/shown-rows";
import { listWords } from "../../core/text/english";
import { BadFile, checkFile, isWorkbook } from "../../files/bad-file";
import { readBookPictures } from "../../files/book-pictures";
import { parseQuestionText, readCsvGrid } from "../../files/csv";
import { gridOfSheet, shownGridOf } from "../../files/sheet-grid";
import { readXlsxSheets } from "../../files/xlsx/read-book";

/** A file's board, its questions, or both. With problems it has neither. */
export interface FileReading {
  readonly setup: Setup | null;
  /** Whether the file says when to ask, though that be never. */
  readonly saysWhenToAsk: boolean;
  /** Still to be read, and shown to the user. */
  readonly questions: Grid | null;
  readonly problems: readonly Note[];
  readonly notes: readonly Note[];
  /** A workbook's own, by key. */
  readonly pictures?: ReadonlyMap<string, string>;
}

const NOTHING: FileReading = {
  setup: null,
  saysWhenToAsk: false,
  questions: null,
  problems: [],
  notes: [],
};

export async function readFile(file: File): Promise<FileReading> {
  try {
    checkFile(file);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (!isWorkbook(file.name)) return await readText(bytes);
    return { ...readWorkbook(bytes), pictures: readBookPictures(bytes) };
  } catch (error) {
    if (error instanceof BadFile)
      return { ...NOTHING, problems: [{ cells: [], message: error.message }] };
    throw error;
  }
}

async function readText(bytes: Uint8Array): Promise<FileReading> {
  const questions = await parseQuestionText(new TextDecoder().decode(bytes));
  return isForQuestions(questions)
    ? { ...NOTHING, questions }
    : either(readTable(await readCsvGrid(bytes)), questions);
}

function readWorkbook(bytes: Uint8Array): FileReading {
  const { names } = readXlsxSheets(bytes, []);
  const wanted = names.some(isTableSheet)
    ? names.filter((name) => isTableSheet(name) || isQuestionsSheet(name))
    : names;
  const sheets = readXlsxSheets(bytes, wanted).sheets.filter((sheet) => sheet !== undefined);
  const quiz = sheets.find(({ name }) => isQuestionsSheet(name));
  const questions = quiz ? shownGridOf(quiz) : null;
  const table = sheets.find(({ name }) => isTableSheet(name));
  if (table) return withBoard(readTable(gridOfSheet(table)), questions);

  // Without our name, a sheet must show for itself what it holds.
  const others = sheets
    .filter(
      (sheet) =>
        sheet !== quiz &&
        sheet.visibility === "Visible" &&
        !sheet.names.some(({ name }) => name.startsWith("UpDown_")),
    )
    .map((sheet) => ({
      name: sheet.name,
      shown: shownGridOf(sheet),
      reading: readTable(gridOfSheet(sheet)),
    }))
    .filter(({ shown }) => shown.rows.length > 0);
  const lists = others.filter(({ shown }) => isForQuestions(shown));
  const boards = others.filter((other) => !lists.includes(other) && other.reading.jumps.length > 0);
  const [board] = boards;
  const [only] = others.length === 1 && !quiz ? others : [];
  if (only && !lists.includes(only)) return either(only.reading, only.shown);
  if (boards.length > 1 || (board && !isClearBoard(board.reading))) {
    const named = listWords(
      boards.map(({ name }) => `“${name}”`),
      "or",
    );
    throw new BadFile(
      `${named} may hold a board. If so, call that sheet ${TABLE_SHEET}. If not, copy the questions to a file of their own.`,
    );
  }
  const list = questions ?? (lists.length === 1 ? lists[0]?.shown : null) ?? null;
  if (!list && (!board || lists.length > 1)) {
    throw new BadFile(
      `The workbook has no sheet called "${TABLE_SHEET}" or "Questions". Give those names to the sheets with the board and the questions.`,
    );
  }
  if (!board) return { ...NOTHING, questions: list };
  const note = { cells: [], message: `The board is the one on the sheet “${board.name}”.` };
  return withBoard({ ...board.reading, notes: [note, ...board.reading.notes] }, list);
}

function isForQuestions(grid: Grid): boolean {
  const rows = shownRows(filledCells(grid, MAX_CELLS));
  return (
    rows.some(isPlainHeader) ||
    isMostly(rows, ({ cells }) =>
      cells.some(({ text }) => /\p{L}|×/u.test(text) && looksAsked({ text })),
    )
  );
}

/** Cells with no table of jumps and no setting can only be questions. */
function either(reading: Reading, cells: Grid): FileReading {
  const isBoard =
    reading.columns !== null ||
    reading.jumps.length + Object.keys(reading.settingCells).length > 0 ||
    isMostly(filledCells(cells, MAX_CELLS), ({ value }) => /^\d+$/.test(String(value)));
  return isBoard ? withBoard(reading, null) : { ...NOTHING, questions: cells };
}

function withBoard(
  { setup, problems, notes, settingCells }: Reading,
  questions: Grid | null,
): FileReading {
  if (!setup || problems.length > 0) return { ...NOTHING, problems };
  return { setup, saysWhenToAsk: !!settingCells.ask, questions, problems, notes };
}
