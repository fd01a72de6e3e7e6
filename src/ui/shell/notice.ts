import { signal } from "@preact/signals";
import { say, TranslatedError } from "../../core/text/say";

/** What only a fault in UpDown or in the browser throws. Other errors are worded for the user. */
const FAULTS = [TypeError, RangeError, ReferenceError, SyntaxError];

/** Webpack marks a script that did not come by its name, and a style sheet by its code. */
export function isNotLoaded(error: unknown): boolean {
  return (
    error instanceof Error &&
    (error.name === "ChunkLoadError" || ("code" in error && error.code === "CSS_CHUNK_LOAD_FAILED"))
  );
}

function isForeseen(error: unknown): error is Error {
  const isUnforeseen = FAULTS.some((kind) => error instanceof kind);
  return error instanceof Error && !isNotLoaded(error) && !isUnforeseen;
}

export function explain(error: unknown): string {
  if (isForeseen(error)) return error.message;
  return isNotLoaded(error) ? say("notLoaded") : say("unexpected", { detail: String(error) });
}

/** A message that stays until it is closed, or the screen changes. */
export class Notice {
  readonly text = signal<string | null>(null);
  /** Set where the text is English whatever the language. */
  readonly lang = signal<"en" | undefined>(undefined);
  /** The error that the text tells of, if it does. */
  readonly cause = signal<unknown>(null);

  show(text: string | null, lang?: "en", cause: unknown = null): void {
    this.cause.value = cause;
    this.text.value = text;
    this.lang.value = lang;
  }

  report(error: unknown): void {
    const isEnglish = isForeseen(error) && !(error instanceof TranslatedError);
    this.show(explain(error), isEnglish ? "en" : undefined, error);
  }

  /** Runs what the user asked for. If it fails, says why and gives undefined. */
  async attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }
}
