import type { Cell } from "../table/grid";

const DIGITS = 7;
const PRINT_LENGTH = 6;
const PRINT_RADIX = 36;

/** Lost references, sheet names, cells, whole columns and the signs between them. */
const REFERENCE_PARTS = /#REF!|(?:'[^']*'|[\p{L}\d_.]+)!|\$?[A-Z]+\$?\d+|\$[A-Z]+|[:@\s]/gu;

/** A short code for some text, by 32-bit FNV-1a. */
export function shortCode(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 1).toString(PRINT_RADIX).padStart(PRINT_LENGTH, "0");
}

/**
 * The code by which we know a row as one that we wrote, wherever sorting or inserting has taken it.
 * It leaves out what Excel may change unasked: empty cells, last digits and references.
 */
export function footprint(cells: readonly Cell[]): string {
  const filled = cells.filter((cell) => cell !== "");
  return shortCode(JSON.stringify(filled.map(essence)));
}

/** Takes apart footprints that were joined into one string. */
export function splitFootprints(joined: string): Set<string> {
  return new Set(joined.match(new RegExp(`.{${PRINT_LENGTH}}`, "g")));
}

function essence(cell: Cell): unknown {
  if (typeof cell === "number") return Number.isInteger(cell) ? cell : cell.toPrecision(DIGITS);
  if (typeof cell !== "string") return cell;
  const text = cell.replace(/^'+/, "");
  return text.startsWith("=") ? text.replace(REFERENCE_PARTS, "") : text;
}
