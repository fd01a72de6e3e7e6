import type { Course } from "../../core/game/setup";
import type { PickTable } from "../../core/odds/best-play";
import { say, TranslatedError } from "../../core/text/say";

function startWorker(): Worker {
  // The one file can fetch nothing, so it carries the worker as text.
  const carried = document.getElementById("picks-worker")?.textContent;
  if (carried) return new Worker(URL.createObjectURL(new Blob([carried])));
  return new Worker(
    /* webpackChunkName: "picks-worker" */ new URL("./picks-worker.ts", import.meta.url),
  );
}

/** Finds a course's best picks away from the page's thread. Null if it was stopped. */
export function solveAside(course: Course, stop: AbortSignal): Promise<PickTable | null> {
  const worker = startWorker();
  return new Promise<PickTable | null>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<PickTable>) => resolve(data);
    worker.onerror = () => reject(new TranslatedError(say("notLoaded")));
    stop.addEventListener("abort", () => resolve(null));
    worker.postMessage(course);
  }).finally(() => worker.terminate());
}
