/** Something said about the sheet. The first cell is the one to look at. */
export interface Note {
  readonly cells: string[];
  readonly message: string;
}

/** An error leaves no board. A trap leaves one that can be analysed, but not played. */
export interface Problem extends Note {
  readonly kind: "error" | "trap";
}

/** Gathers what a reading finds, so that all of it is reported at once. */
export class Findings {
  readonly problems: Problem[] = [];
  readonly notes: Note[] = [];
  /** The cells that look like a jump or a rule, and are not played. */
  readonly ignored = new Set<string | undefined>();
  private readonly named = new Set<string | undefined>();

  error(cells: string[], message: string): void {
    this.problems.push({ kind: "error", cells, message });
    this.named.add(cells[0]);
  }

  /** For what was passed over or assumed. It stops nothing. */
  note(cells: string[], message: string): void {
    this.notes.push({ cells, message });
    this.named.add(cells[0]);
  }

  /** Whether something has been said about this cell. */
  names(cell: string): boolean {
    return this.named.has(cell);
  }

  add({ problems, notes }: Findings): void {
    for (const { cells, message } of problems) this.error(cells, message);
    for (const { cells, message } of notes) this.note(cells, message);
  }
}

const LONGEST_QUOTE = 30;

/** A user's text, cut short, on one line and without the codes that steer a terminal. */
export function quote(text: string): string {
  const letters = [
    ...text
      .slice(0, 4 * LONGEST_QUOTE)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim(),
  ];
  return `“${letters.slice(0, LONGEST_QUOTE).join("")}${letters.length > LONGEST_QUOTE ? "…" : ""}”`;
}

/** What a decoder leaves for bytes that are not UTF-8. */
export const LOST_LETTER = "\ufffd";

export function isUndecoded(text: string): boolean {
  return text.includes(LOST_LETTER);
}

export function undecodedFault(text: string): string {
  return `${quote(text)} has characters that could not be read. Save as CSV UTF-8, or type the cell again.`;
}
