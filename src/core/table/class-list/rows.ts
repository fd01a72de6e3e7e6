import { filledCells } from "../grid";
import { shownRows, type ShownRow } from "../shown-rows";

/** A class list as it was pasted, cut into cells. */
export interface ListRows {
  readonly rows: readonly ShownRow[];
  /** Then "Khan, Amira" is two cells. */
  readonly hasCommas: boolean;
}

const COMMA = /[,،、，]/;
const QUOTED_OR_COMMA = /[,،、，]\s*("(?:[^"]|"")*"(?=\s*(?:[,،、，]|$))|[^,،、，]*)/g;
const NUMBERING =
  /^(#?\d+ ?[.):\-–] ?(?=[\p{L}"])|#?\d+ (?=[\p{L}"])|\d+(?=\p{Lu}\p{Ll})|[-–•*·] ?)/u;
/** As a mail program puts it after a name. */
const ADDRESS = /[<([](mailto:)?[^\s<>()@]+@[^\s<>()@]+[>)\]]/g;
/** The marks of direction that copying adds. Joiners are part of a name's spelling. */
const UNSEEN = /[^\P{Cf}\u200c\u200d]/gu;

export function listRows(pasted: string): ListRows {
  const text = pasted
    .replace(ADDRESS, "")
    .replace(UNSEEN, "")
    .replace(/^[-–•*·]\t/gm, "")
    .replace(/^[\r\n]+|\s+$/g, "");
  const isOneLine = !/[\r\n]/.test(text);
  // Semicolons divide the pupils of one line, or else the cells of many.
  const lines = text.split(isOneLine ? ";" : /\r\n?|\n/);
  const divider = ["\t", ...(isOneLine ? [] : [";"])].find((mark) => text.includes(mark));
  const split = (line: string): string[] => {
    if (divider) return line.split(divider);
    const listed = lines.length === 1 ? line.replace(/\s(and|&)\s/g, ",") : line;
    return [...`,${listed}`.matchAll(QUOTED_OR_COMMA)].map(([, cell = ""]) => cell);
  };
  const cells = lines.map((line) => split(line).map(bare));
  // One line lists several pupils.
  const rows = cells.length === 1 ? cells.flat().map((cell) => [cell]) : cells;
  return {
    rows: shownRows(filledCells({ top: 0, left: 0, rows })),
    hasCommas: !divider && COMMA.test(text),
  };
}

/** Only quotation marks round a whole cell are the file's: a nickname's are the name's. */
function bare(cell: string): string {
  const unquoted = cell
    .trim()
    .replace(/^"((?:[^"]|"")*)"$/, (_, inner: string) => inner.replaceAll('""', '"'));
  return unquoted.trim().replace(NUMBERING, "");
}
