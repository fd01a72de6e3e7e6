import { groupBy, SheetTokens, type Token } from "../tokens";
import { cellsOf } from "./block";
import { arePartners, findNamedBlocks } from "./named";

/** Whether the table lies on its side, with From along one row and To along the next. */
export function liesAcross(sheet: SheetTokens): boolean {
  const labelled = [...sheet.rows.values()].flatMap((tokens) => {
    const label = tokens[tokens.findIndex(({ isFigure }) => isFigure) - 1];
    return label ? [label] : [];
  });
  if (labelled.some((label, at) => arePartners(label, labelled[at + 1]))) {
    return !findNamedBlocks(sheet).some((block) =>
      cellsOf(sheet, block).some(({ isFigure }) => isFigure),
    );
  }

  // Labels that we do not know: just two long rows of numbers, with no headers over them.
  const rows = [...groupBy(sheet.figures, ({ row }) => row).values()].filter(
    ({ length }) => length > 2,
  );
  const [upper, lower] = labelled.slice(-2);
  const isHeaded = ({ row, column }: Token): boolean => !!sheet.at(row - 1, column);
  return (
    rows.length === 2 &&
    !rows[0]?.slice(1).some(isHeaded) &&
    upper?.row === rows[0]?.[0]?.row &&
    lower?.row === rows[1]?.[0]?.row &&
    !upper?.kind &&
    upper?.text !== lower?.text
  );
}

/** The sheet with rows for columns. Each cell keeps its address. */
export function turned(sheet: SheetTokens): SheetTokens {
  const tokens = sheet.tokens.map((token) => ({ ...token, row: token.column, column: token.row }));
  return new SheetTokens(tokens.sort((a, b) => a.row - b.row || a.column - b.column));
}
