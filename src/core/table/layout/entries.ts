import type { SheetTokens, Token } from "../tokens";
import { quote, type Findings } from "../problem";
import type { Kind } from "../vocabulary";
import { sidesOf, type Block, type Sides } from "./block";
import { checkDecoded, withoutMoves } from "./doubts";
import type { JumpRow } from "./rows";

export interface SquareCell {
  readonly column: number;
  readonly address: string;
  /** Undefined where the cell is empty. */
  readonly token: Token | undefined;
}

/** What a cell says that a jump is. The jump's direction must agree. */
export interface Claim {
  readonly kind: Kind;
  readonly cell: string;
}

/** A row that is meant as a jump, not yet checked. */
export interface ListedJump {
  readonly from: SquareCell;
  readonly to: SquareCell;
  readonly claim?: Claim;
}

export interface Listing {
  readonly block: Block;
  readonly rows: readonly JumpRow[];
}

const OPPOSITE = { ladder: "snake", snake: "ladder" } as const;

/** Decides which end of each row is From. */
export function entriesOf(
  sheet: SheetTokens,
  listings: readonly Listing[],
  addressAt: (row: number, column: number) => string,
  findings: Findings,
): ListedJump[] {
  const captions = listings.flatMap(({ rows }) => rows.map(({ caption }) => caption?.kind));
  // A lone "Snakes" above a table may be no more than its title.
  const trustsCaptions = captions.includes("ladder") && captions.includes("snake");
  const impliedKind = implications(listings, captions);

  return listings.flatMap(({ block, rows }) => {
    if (!checkDecoded(sheet, block, rows, findings)) return [];
    const sides = sidesOf(block);
    const header = block.headers?.[0].address ?? "";
    const kind = impliedKind(sides, rows);
    const implied = kind && { kind, cell: header };
    if (sides.style === "height" && kind && listings.length === 1 && !rows[0]?.caption) {
      findings.note([header], "Each row is taken as a ladder. For snakes, add a Type column.");
    }
    const [left, right] = block.headers ?? [];
    if (left && right && !left.end && !right.end) {
      findings.note(
        [header],
        `${quote(left.text)} is taken as From, and ${quote(right.text)} as To.`,
      );
    }

    return withoutMoves(sheet, block, rows, findings).flatMap(
      ({ row, types, caption }): ListedJump[] => {
        const [first, second] = [sides.first, sides.second].map((column): SquareCell => ({
          column,
          address: addressAt(row, column),
          token: sheet.at(row, column),
        })) as [SquareCell, SquareCell];
        const rises = (second.token?.number ?? 0) > (first.token?.number ?? 0);
        // Between two tables that touch, a type may belong to either.
        const type = types.find((each) => (each.kind === "ladder") === rises) ?? types[0];
        if (sides.style === "path") {
          return [{ from: first, to: second, claim: claimOf(type ?? (trustsCaptions && caption)) }];
        }

        const claim = claimOf(types[0] ?? caption) ?? implied;
        if (!claim && sides.style === "height") {
          findings.error(
            [addressAt(row, block.left)],
            "Bottom and top do not say which way this jump goes. Write ladder or snake beside it, or head the columns From and To.",
          );
          return [];
        }
        // People call either end of a ladder its head.
        const startsLast = claim?.kind === "ladder" && !(sides.style === "body" && rises);
        return [
          startsLast ? { from: second, to: first, claim } : { from: first, to: second, claim },
        ];
      },
    );
  });
}

function claimOf(token: Token | false | undefined): Claim | undefined {
  return token && token.kind ? { kind: token.kind, cell: token.address } : undefined;
}

/** What a block with no caption or type must hold, going by the other blocks. */
function implications(
  listings: readonly Listing[],
  captions: readonly (Kind | undefined)[],
): (sides: Sides, rows: readonly JumpRow[]) => Kind | undefined {
  const all = listings.map(({ block }) => sidesOf(block));
  const heights = all.filter(({ style }) => style === "height");
  const isTopFirst = ({ first, second }: Sides): boolean => first < second;
  const differInOrder = new Set(heights.map(isTopFirst)).size === 2;
  const hasBodies = all.some(({ style }) => style === "body");
  const [known, ...others] = new Set([...captions, hasBodies && "snake"].filter(Boolean) as Kind[]);
  const hasLadders = heights.length > 0 || captions.includes("ladder");

  return (sides, rows) => {
    if (sides.style === "body") return hasLadders ? "snake" : undefined;
    if (rows.some(({ types }) => types.length > 0)) return undefined;
    if (known && others.length === 0) return OPPOSITE[known];
    if (differInOrder) return isTopFirst(sides) ? "snake" : "ladder";
    return all.length === 1 && !isTopFirst(sides) ? "ladder" : undefined;
  };
}
