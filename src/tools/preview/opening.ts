import type { Book } from "../files/xlsx/book";

// What the preview's server and its page agree on.

export const PANE_PATH = "/taskpane.html";
export const OPENING_PATH = "/opening.json";

/** The workbook that the server was started with. The id is new at each start. */
export type Opening = { readonly id: string; readonly book: Book } | null;
