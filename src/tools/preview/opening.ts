import type { Book } from "../../files/xlsx/book";

// What the preview's server and its page agree on.

export const PANE_PATH = "/taskpane.html";
export const DIALOG_PATH = "/big-screen.html";
export const OPENING_PATH = "/opening.json";

/** The workbook that the server was started with. The id is new at each start. */
export type Opening = { readonly id: string; readonly book: Book } | null;

const PIECE_LENGTH = 2 ** 16;

/** Its JSON in pieces, since that of a million cells is too long to hold beside them. */
export function* openingJson(opening: Opening): Generator<string> {
  if (!opening) return yield "null";
  const unclosed = (object: object): string => JSON.stringify(object).slice(0, -1);
  const { sheets, ...book } = opening.book;
  let piece = `${unclosed({ id: opening.id })},"book":${unclosed(book)},"sheets":[`;
  for (const [index, { cells, ...sheet }] of sheets.entries()) {
    piece += `${index > 0 ? "," : ""}${unclosed(sheet)},"cells":{`;
    let comma = "";
    for (const row in cells) {
      piece += `${comma}"${row}":${JSON.stringify(cells[row])}`;
      comma = ",";
      if (piece.length < PIECE_LENGTH) continue;
      yield piece;
      piece = "";
    }
    piece += "}}";
  }
  yield `${piece}]}}`;
}
