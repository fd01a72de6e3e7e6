import type { VacatedCells } from "../../core/table/write-edit";
import type { GameDocument } from "../../session/document";
import { OwnPictures } from "../../session/own-pictures";
import type { SaveStore } from "../../session/save-store";
import type { ExcelQueue } from "./queue";
import type { LiveTable } from "./table/live-table";

// It comes with the screens that change the document.
const edits = (): Promise<typeof import("./table/edits")> => import("./table/edits");

/** The document as a workbook keeps it: on the UpDown and Questions sheets, and in its store. */
export function excelDocument(table: LiveTable, queue: ExcelQueue, store: SaveStore): GameDocument {
  const { reading, lastGood, previous, questions, questionReading, lacksQuestions, sheet } = table;
  const vacated: VacatedCells = new Map();
  return {
    ...{ reading, lastGood, previous, questions, questionReading, lacksQuestions },
    keptIn: "workbook",
    pictures: new OwnPictures(store),
    earlierStamp: sheet.names,
    forNewGame: () => table.forNewGame(),
    refresh: () => table.refresh(),
    saveSettings: (setup, keys) => table.saveSettings(setup, keys),
    edit: async (edit) => (await edits()).editBoard(table, edit, vacated),
    replaceBoard: async (board) => (await edits()).replaceBoard(table, board),
    earlierBoards: async () => (await edits()).listKeptBoards(table),
    addQuestions: async (more) => (await edits()).addToSheet(table, more),
    replaceQuestions: async (all) => (await edits()).replaceOnSheet(table, all),
    cells: {
      select: (address, among) => sheet.select(address, among),
      selectedText: async () => (await edits()).selectedText(queue),
      questionGrid: async () => (await edits()).readQuestionSheet(sheet),
    },
  };
}
