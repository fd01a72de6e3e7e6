import { signal } from "@preact/signals";
import { wrap, type Remote } from "comlink";
import { QUIET_MILLISECONDS, type Progress } from "../../core/odds/progress";
import { TranslatedError, say } from "../../core/text/say";
import type { Maths, ProgressMessage } from "./worker";

interface Asker {
  resolve(nothing: null): void;
  reject(error: Error): void;
}

const UNDER_WAY: Progress = { step: "Working it out", share: null };

function startWorker(): Worker {
  // A page that can fetch nothing carries the worker as text.
  const carried = document.getElementById("worker")?.textContent;
  if (carried) return new Worker(URL.createObjectURL(new Blob([carried])));
  return new Worker(/* webpackChunkName: "worker" */ new URL("./worker.ts", import.meta.url));
}

/** A worker that starts when it is first needed, and can be stopped in mid-calculation. */
export class Calculator {
  /** Null unless a question has been waiting for over a second. */
  readonly progress = signal<Progress | null>(null);
  private running: { readonly worker: Worker; readonly maths: Remote<Maths> } | null = null;
  private readonly waiting = new Set<Asker>();

  /** Null if it was stopped first. */
  ask<T>(question: (maths: Remote<Maths>) => Promise<T>): Promise<T | null> {
    return new Promise((resolve, reject) => {
      const asker = { resolve, reject };
      const answer = question(this.maths());
      this.waiting.add(asker);
      const slow = setTimeout(() => {
        if (this.waiting.has(asker)) this.progress.value ??= UNDER_WAY;
      }, QUIET_MILLISECONDS);
      const settle = (): void => {
        clearTimeout(slow);
        this.waiting.delete(asker);
        if (this.waiting.size === 0) this.progress.value = null;
      };
      void answer.finally(settle).then(resolve, reject);
    });
  }

  /** Stops whatever is being worked out. An idle worker is kept. */
  interrupt(): void {
    if (this.waiting.size > 0) this.stop();
  }

  stop(): void {
    this.running?.worker.terminate();
    this.running = null;
    for (const asker of this.waiting) asker.resolve(null);
    this.waiting.clear();
    this.progress.value = null;
  }

  private maths(): Remote<Maths> {
    if (!this.running) {
      const worker = startWorker();
      worker.onerror = () => {
        for (const asker of this.waiting) asker.reject(new TranslatedError(say("notLoaded")));
        this.stop();
      };
      worker.addEventListener("message", ({ data }: MessageEvent<ProgressMessage>) => {
        if (data.progress && this.waiting.size > 0) this.progress.value = data.progress;
      });
      this.running = { worker, maths: wrap<Maths>(worker) };
    }
    return this.running.maths;
  }
}
