import { basename } from "node:path";
import { Option, type Command } from "commander";
import { isWorkbook } from "../../files/bad-file";
import { readBoardBytes, readBoardFile } from "../../files/board-file";
import { bookOfGrid, gridOfSheet } from "../../files/sheet-grid";
import { putWrites } from "../../files/plain-sheets";
import { newBook } from "../../files/xlsx/blank";
import type { Book } from "../../files/xlsx/book";
import { readXlsx } from "../../files/xlsx/read-book";
import { servePreview, type PreviewServer } from "../../tools/preview/server";
import { isTableSheet, readTable, TABLE_SHEET } from "../../core/table/read";
import type { SettingKey } from "../../core/table/settings";
import { writeTable } from "../../core/table/write";
import { isQuestionsSheet, QUESTIONS_SHEET } from "../../core/table/questions/reading";
import { writeSettings } from "../../core/table/write-settings";
import {
  boardCommand,
  boardOf,
  isFile,
  loadSetup,
  overridesOf,
  refusalOf,
  refusingBadFiles,
} from "./board";
import { wholeNumber } from "./options";
import { questionsFileOf, readQuestionsFile } from "./questions";
import { BadInput, type Terminal } from "./terminal";

interface PreviewFlags {
  readonly port?: number;
  readonly open: boolean;
}

/** The browser keeps a workbook for each address, so the port should be the same each time. */
const USUAL_PORT = 4646;

export function addPreview(program: Command, terminal: Terminal): void {
  const command = boardCommand(program, "preview", "open the add-in on a stand-in workbook")
    .addOption(
      new Option("--port <n>", `${USUAL_PORT} unless it is busy; 0 for any`).argParser(
        wholeNumber(0, 65_535),
      ),
    )
    .option("--no-open", "only print the address");
  command.action(async (_, { port, open }: PreviewFlags) => {
    const workbook = await withQuestions(await workbookOf(command, terminal), command);
    const { url } = await serve(port, workbook, terminal);
    terminal.out(`UpDown is at ${url}\nPress Ctrl+C to stop.`);
    if (!open) return;
    const { default: openBrowser } = await import("open");
    const sorry = (): void =>
      terminal.err("No browser could be started: open that address in one.");
    await openBrowser(url).then((child) => child.on("error", sorry), sorry);
  });
}

async function serve(
  port: number | undefined,
  workbook: Book | undefined,
  terminal: Terminal,
): Promise<PreviewServer> {
  try {
    return await servePreview({ dist: __dirname, port: port ?? USUAL_PORT, workbook });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
    const why = `Port ${port ?? USUAL_PORT} is ${code === "EACCES" ? "not open to you" : "in use"}`;
    if (port !== undefined) throw new BadInput(`${why}. Choose another, or give --port 0 for any.`);
    terminal.err(`${why}, so the preview takes another, with a workbook of its own.`);
    return serve(0, workbook, terminal);
  }
}

/** The cells of --questions take the place of the workbook's own Questions sheet. */
async function withQuestions(book: Book | undefined, command: Command): Promise<Book | undefined> {
  const file = questionsFileOf(command);
  if (!book || file === undefined) return book;
  const grid = await readQuestionsFile(file);
  const added = await refusingBadFiles(file, async () => bookOfGrid(grid, QUESTIONS_SHEET).sheets);
  const sheets = [...book.sheets.filter(({ name }) => !isQuestionsSheet(name)), ...added];
  const active = sheets.find(({ id }) => id === book.activeSheetId) ?? added[0];
  return { ...book, sheets, activeSheetId: active?.id ?? "" };
}

/** Undefined where nothing is asked for: the browser then opens the workbook that it has kept. */
async function workbookOf(command: Command, terminal: Terminal): Promise<Book | undefined> {
  const overrides = overridesOf(command);
  const keys = Object.keys(overrides) as SettingKey[];
  if (command.args.length + keys.length === 0 && !questionsFileOf(command)) return undefined;

  const board = boardOf(command);
  if (!isFile(board)) {
    const book = newBook({ [TABLE_SHEET]: [] });
    const writes = writeTable(await loadSetup(command, terminal, "allow traps"));
    for (const sheet of book.sheets) putWrites(sheet, writes);
    return book;
  }

  return refusingBadFiles(board, async () => {
    // A file opens even with problems, or with no table: the pane is the place to fix it.
    const book = isWorkbook(board)
      ? readXlsx(await readBoardBytes(board), basename(board))
      : bookOfGrid(await readBoardFile(board), TABLE_SHEET);
    if (keys.length === 0) return book;

    const sheet = book.sheets.find(({ name }) => isTableSheet(name));
    const grid = sheet && !isWorkbook(board) ? gridOfSheet(sheet) : await readBoardFile(board);
    const reading = readTable(grid, overrides);
    if (!reading.setup) throw refusalOf(command, reading);
    if (sheet) putWrites(sheet, writeSettings(grid, reading.setup, keys));
    return book;
  });
}
