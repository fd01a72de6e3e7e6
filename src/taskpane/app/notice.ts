import { signal } from "@preact/signals";
import { say } from "../../core/text/say-first";

/** What only a fault in UpDown or in the browser throws. Other errors are worded for the user. */
const FAULTS = [TypeError, RangeError, ReferenceError, SyntaxError];

export function explain(error: unknown): string {
  if (error instanceof Error && error.name === "ChunkLoadError") return say("notLoaded");
  const isForeseen = error instanceof Error && !FAULTS.some((kind) => error instanceof kind);
  return isForeseen ? error.message : say("unexpected", { detail: String(error) });
}

/** A message that stays until it is closed, or the screen changes. */
export class Notice {
  readonly text = signal<string | null>(null);

  show(text: string | null): void {
    this.text.value = text;
  }

  /** Runs what the user asked for. If it fails, says why and gives undefined. */
  async attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      this.show(explain(error));
      return undefined;
    }
  }
}
