import { signal } from "@preact/signals";
import { spokenWords } from "./spoken-words";

/** A device's way of speaking. */
export interface Speech {
  speak(text: string, onEnd: () => void): void;
  cancel(): void;
}

// About half the pace of ordinary speech. A voice that takes longer is taken to be stuck.
const PATIENCE_MS = { line: 2000, letter: 130 };

/** Says one thing at a time: whatever is new cuts off what went before. */
export class Speaker {
  readonly isSpeaking = signal(false);
  private cutOff: (() => void) | null = null;

  constructor(private readonly speech: Speech) {}

  /** Ends when the lines are said, cut off, or given up on. */
  say(lines: readonly string[]): Promise<void> {
    this.hush();
    const left = lines.map(spokenWords).filter(Boolean);
    return new Promise((done) => {
      let patience: ReturnType<typeof setTimeout> | undefined;
      const end = (): void => {
        clearTimeout(patience);
        this.cutOff = null;
        this.isSpeaking.value = false;
        done();
      };
      const next = (): void => {
        // A line that was cut off reports its end too, and late.
        if (this.cutOff !== end) return;
        const line = left.shift();
        if (line === undefined) return end();
        clearTimeout(patience);
        const most = PATIENCE_MS.line + PATIENCE_MS.letter * line.length;
        patience = setTimeout(() => this.hush(), most);
        this.isSpeaking.value = true;
        this.speech.speak(line, next);
      };
      this.cutOff = end;
      next();
    });
  }

  hush(): void {
    if (!this.cutOff) return;
    this.cutOff();
    this.speech.cancel();
  }
}
