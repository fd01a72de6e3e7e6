/** What a long calculation is doing, and how much of that step is done, where that is known. */
export interface Progress {
  readonly step: string;
  readonly share: number | null;
}

let listener: ((progress: Progress) => void) | null = null;

/** Does the work, which never yields, and tells `listen` how it is going, many times a second. */
export function withProgress<T>(listen: (progress: Progress) => void, work: () => T): T {
  const outer = listener;
  listener = listen;
  try {
    return work();
  } finally {
    listener = outer;
  }
}

export function report(step: string, share: number | null = null): void {
  listener?.({ step, share: share === null ? null : Math.min(1, Math.max(0, share)) });
}

/** Does a part of a larger step, whose own steps would mean nothing to the user. */
export function reportingAs<T>(step: string, share: number, work: () => T): T {
  const outer = listener;
  return withProgress(() => outer?.({ step, share }), work);
}

/** Work that is done within this long shows no progress. */
export const QUIET_MILLISECONDS = 1000;
const MILLISECONDS_BETWEEN = 200;

/** A listener that keeps quiet at first, and then passes on a few reports a second. */
export function pacedProgress(
  now: () => number,
  show: (progress: Progress) => void,
): (progress: Progress) => void {
  let due = now() + QUIET_MILLISECONDS;
  return (progress) => {
    if (now() < due) return;
    due = now() + MILLISECONDS_BETWEEN;
    show(progress);
  };
}

/** "Weighing each jump: 40%". */
export function progressWords({ step, share }: Progress): string {
  return share === null ? `${step}…` : `${step}: ${Math.floor(100 * share)}%`;
}
