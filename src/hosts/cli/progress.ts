import { pacedProgress, progressWords, withProgress } from "../../core/odds/progress";
import type { Terminal } from "./terminal";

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
