import { columnName, parseAddress } from "../../core/table/grid";

const SHEET = String.raw`('(?:[^']|'')+'|[\p{L}\d_.]+)!`;
const CELL = String.raw`\$?[A-Z]{1,3}\$?[1-9]\d*`;
const ADDRESS = String.raw`${CELL}(?::${CELL})?|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+|#REF!`;
/**
 * Texts and table columns, which stay; references; or any other word, taken whole. The play page
 * reads workbooks too, and Safari 15.4 has no lookbehind.
 */
const PIECES = new RegExp(
  String.raw`"[^"]*"|\[[^\]]*\]|(?:${SHEET})?(${ADDRESS})(?![\p{L}\d_.(!])|'[^']*'|[\p{L}\d_.$]+`,
  "giu",
);

export interface FormulaReference {
  /** Null on the formula's own sheet. */
  readonly sheetName: string | null;
  /** With its "!", as it is written. */
  readonly prefix: string;
  readonly address: string;
}

/** `change` gives what to write instead, or nothing to keep a reference. */
export function withReferences(
  formula: string,
  change: (reference: FormulaReference) => string | undefined,
): string {
  return formula.replace(PIECES, (piece, sheet?: string, address?: string) => {
    if (!address) return piece;
    const sheetName = sheet?.replace(/^'|'$/g, "").replaceAll("''", "'") ?? null;
    const prefix = sheet ? `${sheet}!` : "";
    return change({ sheetName, prefix, address: address.toUpperCase() }) ?? piece;
  });
}

/** A formula as it is when copied so many rows down and columns across. */
export function movedFormula(formula: string, down: number, across: number): string {
  const moved = (part: string): string => {
    if (/^[$#]/.test(part)) return part;
    if (/\d/.test(part)) return String(Number(part) + down);
    return columnName(parseAddress(`${part}1`).column + across);
  };
  return withReferences(
    formula,
    ({ prefix, address }) => prefix + address.replace(/[$#]?(?:[A-Z]+|\d+)/g, moved),
  );
}
