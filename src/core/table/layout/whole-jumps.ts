import { cellAddress } from "../grid";
import { SheetTokens, type Token } from "../tokens";
import { quote, isUndecoded, undecodedFault } from "../problem";
import { meaningOf, type Kind } from "../vocabulary";

// A whole jump in one cell is split into two, and then read as any other table is.

/** No dash is among these, since Excel makes a date of 4-14. */
const SEPARATOR = / ?(?:[→⇒⟶➔➜➝➞➡↑↓↗↘|]\ufe0f?|[-–—=]*>) ?| to /i;
const WHOLE_JUMP = new RegExp(`^(\\D*)(\\d+)(${SEPARATOR.source}| )(\\d+)[ |]*$`, "i");

export interface SplitPage {
  readonly sheet: SheetTokens;
  readonly addressAt: (row: number, column: number) => string;
  /** What each split cell calls its jump, as "snake 50 to 10" does, by address. */
  readonly kinds: ReadonlyMap<string, Kind | undefined>;
}

/** The sheet with each whole jump over two columns, or null if it has none. */
export function splitWholeJumps(sheet: SheetTokens): SplitPage | null {
  const jumps = new Map(sheet.tokens.flatMap((token) => wholeJump(sheet, token) ?? []));
  if (jumps.size === 0) return null;

  const halves = new Map<Token, readonly Token[]>();
  for (const [token, { squares }] of jumps) halves.set(token, squares);
  const jumpColumns = new Set([...jumps.keys()].map(({ column }) => column));
  for (const token of sheet.tokens) {
    const headers = jumpColumns.has(token.column) && !jumps.has(token) && splitHeader(token);
    if (headers) halves.set(token, headers);
  }

  // The second half goes in the next column, if that is free. An empty one keeps two lists apart.
  const [places, sources] = [new Map<number, number>(), new Map<number, number>()];
  let shift = 0;
  for (const [column, tokens] of [...sheet.columns].sort(([a], [b]) => a - b)) {
    const place = column + shift;
    places.set(column, place);
    if (!sources.has(place)) sources.set(place, column);
    if (!jumpColumns.has(column)) continue;
    sources.set(place + 1, column);
    const isCrowded = tokens.some((token) => halves.has(token) && sheet.at(token.row, column + 1));
    if (jumpColumns.has(column + 1)) shift += 2;
    else if (isCrowded || jumpColumns.has(column + 2)) shift += 1;
  }

  const tokens = sheet.tokens.flatMap((token) =>
    (halves.get(token) ?? [token]).map((half, side) => ({
      ...half,
      column: (places.get(token.column) ?? 0) + side,
    })),
  );
  return {
    sheet: new SheetTokens(tokens),
    addressAt: (row, column) => cellAddress(row, sources.get(column) ?? column),
    kinds: new Map([...jumps].map(([{ address }, { kind }]) => [address, kind])),
  };
}

function wholeJump(
  sheet: SheetTokens,
  token: Token,
): [[Token, { squares: Token[]; kind?: Kind }]] | null {
  const { row, column, address, value, text } = token;
  const [, before = "", from, separator, to] =
    (typeof value === "string" && WHOLE_JUMP.exec(text)) || [];
  if (!from || !to) return null;
  const { kind, isKind } = meaningOf(before);
  if (!isKind && !/^[ |]*$/.test(before)) return null;
  // After a label that we do not know, "1 6" is more likely a list of faces.
  const label = sheet.at(row, column - 1);
  if (separator === " " && label && !label.isFigure && !label.kind) return null;
  const squares = [from, to].map((text): Token => {
    return { row, column, address, value: text, text, number: Number(text), isFigure: true };
  });
  return [[token, { squares, kind }]];
}

/** "To From" or "Ladders (foot → top)" as two headers. */
function splitHeader(token: Token): Token[] | null {
  const text = /\(([^()]+)\)/.exec(token.text)?.[1] ?? token.text;
  const words = text.split(/[ ,]+/);
  const middle = words.length / 2;
  const parts = SEPARATOR.test(text)
    ? text.split(SEPARATOR).filter(Boolean)
    : [words.slice(0, middle).join(" "), words.slice(middle).join(" ")];
  const headers = parts.map((part) => ({ ...token, text: part, end: meaningOf(part).end }));
  const [one, other, ...more] = headers;
  if (token.isFigure || !one || !other || more.length > 0) return null;
  if (one.end && other.end) return one.end === other.end ? null : headers;
  return isUndecoded(text) && words.length === 2 ? headers : null;
}

/** Why a cell with numbers is no whole jump, and what to type instead. */
export function wholeJumpFault({ value, text, number }: Token): string {
  if (isUndecoded(text)) return undecodedFault(text);
  const forms = "as in 4 → 14 or 4 14, or give From and To a cell each";
  if (typeof value === "object" && value.odd === "date") {
    return `This is a date (${text}), which is what Excel makes of 4-14. Write the jump ${forms}.`;
  }
  if (/^\d+ ?[-–—] ?\d+$/.test(text)) {
    return `${quote(text)} is not read as a jump, since Excel makes a date of 4-14. Write it ${forms}.`;
  }
  if (number !== undefined) {
    return `${quote(text)} is one number, but a jump has two. Clear the cell if it is a count, or write both squares, as in 4 → 14.`;
  }
  return (text.match(/\d+/g)?.length ?? 0) > 2
    ? `${quote(text)} has more than two numbers. Give each jump a row of its own, ${forms}.`
    : `${quote(text)} is not read as a jump. Write just its two squares, ${forms}.`;
}
