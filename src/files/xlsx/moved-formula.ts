import { columnName, parseAddress } from "../../core/table/grid";

/**
 * Texts, quoted sheet names and table columns, which stay; A1, A:B or 1:2, which move; or any other
 * word, taken whole. The play page reads workbooks too, and Safari 15.4 has no lookbehind.
 */
const PIECES =
  /"[^"]*"|'[^']*'|\[[^\]]*\]|(\$?[A-Z]{1,3}\$?[1-9]\d*|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+)(?![\p{L}\d_.(!])|[\p{L}\d_.$]+/gu;

/** A formula as it is when copied so many rows down and columns across. */
export function movedFormula(formula: string, down: number, across: number): string {
  const moved = (part: string): string => {
    if (part.startsWith("$")) return part;
    if (/\d/.test(part)) return String(Number(part) + down);
    return columnName(parseAddress(`${part}1`).column + across);
  };
  return formula.replace(
    PIECES,
    (piece, reference?: string) => reference?.replace(/\$?(?:[A-Z]+|\d+)/g, moved) ?? piece,
  );
}
