import { createInterface } from "node:readline";
import { percent } from "../../core/odds/words";
import { pacedProgress, progressWords, withProgress } from "../../core/odds/progress";

/** Where a command talks. Each call of `out` or `err` writes one line. */
export interface Terminal {
  out(line: string): void;
  err(line: string): void;
  /** Rewrites a passing line of standard error, where somebody is watching. "" clears it. */
  readonly status?: (line: string) => void;
  /** Starts to take lines from the keyboard. Null where nobody is at one. */
  openKeyboard(): Keyboard | null;
}

export interface Keyboard {
  /** The next line typed, or null once there will be no more. */
  ask(prompt: string): Promise<string | null>;
  close(): void;
}

/** Bad input. Its message goes to standard error, and the exit code is 2. */
export class BadInput extends Error {}

export function processTerminal(): Terminal {
  const { stdin, stdout, stderr } = process;
  for (const stream of [stdout, stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      // The reader has all that it wants, as in `updown play | head`.
      if (error.code !== "EPIPE" && error.code !== "EOF") throw error;
      process.exit();
    });
  }
  return {
    out: (line) => void stdout.write(`${line}\n`),
    err: (line) => void stderr.write(`${line}\n`),
    ...(stderr.isTTY && {
      // A line that wrapped could not be rewritten.
      status: (line) => void stderr.write(`\r\x1b[K${line.slice(0, (stderr.columns || 80) - 1)}`),
    }),
    openKeyboard: () => (stdin.isTTY ? openKeyboard() : null),
  };
}

function openKeyboard(): Keyboard {
  // The terminal's own line editing is enough, and leaves Ctrl+C and Ctrl+D their usual meaning.
  const reader = createInterface({ input: process.stdin, terminal: false });
  const lines: AsyncIterator<string, undefined> = reader[Symbol.asyncIterator]();
  return {
    async ask(prompt) {
      process.stdout.write(prompt);
      return (await lines.next()).value ?? null;
    },
    close: () => reader.close(),
  };
}

/** Indented lines: the first column to the left, the others to the right. */
export function tabulate(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (text: string, column: number): string =>
    column === 0 ? text.padEnd(widthOf(0)) : text.padStart(widthOf(column));
  return rows.map((row) => `  ${row.map(pad).join("   ")}`.trimEnd());
}

export function seatTable(shares: readonly number[]): string[] {
  return tabulate(shares.map((share, seat) => [`Player ${seat + 1}`, percent(share, 2)]));
}

/** Does the work, and says how it is going once it has taken a second. Ctrl+C ends the process. */
export function showingProgress<T>({ status }: Terminal, work: () => T): T {
  if (!status) return work();
  const show = pacedProgress(
    () => performance.now(),
    (progress) => status(`${progressWords(progress)} (Ctrl+C stops)`),
  );
  try {
    return withProgress(show, work);
  } finally {
    status("");
  }
}
