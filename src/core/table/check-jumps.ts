import { isLadder, lastSquare, type Jump } from "../game/board";
import { snakeWord } from "../game/setup";
import type { ListedJump, SquareCell } from "./layout/entries";
import { quote, isUndecoded, undecodedFault, type Findings } from "./problem";
import type { Settings } from "./settings";

export interface PlacedJump {
  readonly jump: Jump;
  /** The address of its From square, if it lies in cells. */
  readonly cell?: string;
}

/** The sound jumps among a table's rows, in ascending order. Each faulty row is reported. */
export function checkJumps(
  entries: readonly ListedJump[],
  settings: Settings,
  findings: Findings,
): PlacedJump[] {
  const last = lastSquare(settings.size);
  const placed = new Map<number, PlacedJump>();

  for (const entry of entries) {
    const [from, to] = [entry.from, entry.to].map((slot) => {
      const fault = squareFault(slot, settings);
      if (fault) findings.error([slot.address], fault);
      return fault ? undefined : slot.token?.number;
    });
    const cell = entry.from.address;
    if (from === last) {
      findings.error(
        [cell],
        `${last} is the last square, where the game is won, so no jump can start there. Choose another square.`,
      );
    } else if (from !== undefined && to !== undefined) {
      const jump: Jump = [from, to];
      const fault = jumpFault(jump, entry, settings) ?? rivalFault(jump, placed.get(from));
      if (fault) findings.error([cell], fault);
      else if (!placed.has(from)) placed.set(from, { jump, cell });
    }
  }

  if (settings.chain) checkLoops(placed, findings);
  return [...placed.values()].sort((a, b) => a.jump[0] - b.jump[0]);
}

function squareFault({ token }: SquareCell, { size }: Settings): string | undefined {
  const last = lastSquare(size);
  const fix = `Type a whole number from 1 to ${last}`;
  if (!token) return `This jump has only one end. ${fix} here, or clear the other end.`;
  const { value, number, text } = token;
  if (typeof value === "object") {
    if (text.startsWith("="))
      return "This formula has no result yet. Open the file in Excel, and save it.";
    return value.odd === "date"
      ? `This is a date (${text}), not a square. Set the cell's format to General. ${fix}.`
      : `This cell shows the error ${text} where a square belongs. Fix its formula, or type a number.`;
  }
  if (number === undefined) {
    if (isUndecoded(text)) return undecodedFault(text);
    if (/^1[.,]000$/.test(text)) return `${quote(text)} could be 1 or 1000. Type one of those.`;
    return /^\d+\D+\d+$/.test(text)
      ? `${quote(text)} is two numbers in one cell. Give From and To a cell each.`
      : `${quote(text)} is not a square's number. ${fix}.`;
  }
  if (!Number.isInteger(number)) return `${number} is not a whole number. ${fix}.`;
  if (number >= 1 && number <= last) return undefined;
  const board = `${size.columns} × ${size.rows} board`;
  return `Square ${number} is off this ${board}. ${fix}${number > last ? ", or raise Size" : ""}.`;
}

function jumpFault(jump: Jump, { claim }: ListedJump, { theme }: Settings): string | undefined {
  const [from, to] = jump;
  if (from === to) return `This jump goes from ${from} to ${to}, so nowhere. Change one end.`;
  if (!claim || isLadder(jump) === (claim.kind === "ladder")) return undefined;
  const [name, way] = claim.kind === "ladder" ? [claim.kind, "down"] : [snakeWord(theme), "up"];
  return `${claim.cell} says that this is a ${name}, but from ${from} to ${to} is ${way}. Swap the two numbers, or list it as what it is.`;
}

function rivalFault([from, to]: Jump, rival: PlacedJump | undefined): string | undefined {
  if (!rival || rival.jump[1] === to) return undefined;
  return `Square ${from} leads to ${to} here, but to ${rival.jump[1]} in ${rival.cell}. Keep one of the two.`;
}

export function checkLoops(placed: ReadonlyMap<number, PlacedJump>, findings: Findings): void {
  const seen = new Set<PlacedJump>();
  for (const first of placed.values()) {
    const path: PlacedJump[] = [];
    let next: PlacedJump | undefined = first;
    for (; next && !seen.has(next); next = placed.get(next.jump[1])) {
      seen.add(next);
      path.push(next);
    }
    if (!next || !path.includes(next)) continue;
    const loop = path.slice(path.indexOf(next));
    const squares = [...loop, next].map(({ jump }) => jump[0]).join(" → ");
    findings.error(
      loop.flatMap(({ cell }) => cell ?? []),
      `With Chain on, a piece would go round ${squares} for ever. Change one of these jumps, or set Chain to no.`,
    );
  }
}
