import { batch, signal } from "@preact/signals";
import type { Roll } from "../core/game/game";
import { steppedSquares } from "../core/game/move";
import type { BoardAndRules } from "../core/game/setup";
import { ELSEWHERE } from "../core/scene/counting";
import { say } from "../core/text/say";

export interface SquareToCount {
  readonly from: number;
  readonly steps: number;
  /** Given after a first wrong answer. */
  readonly hint: string | null;
}

interface OpenCount {
  readonly roll: Roll;
  readonly path: readonly number[];
  lastTap?: number;
  done(remarks: string[]): void;
}

/** "Count it yourself": the child names the square or taps the way there, and the hops are counted out. */
export class Counting {
  readonly question = signal<SquareToCount | null>(null);
  readonly remark = signal("");
  /** The squares tapped, or counted out, so far. */
  readonly counted = signal<readonly number[]>([]);
  private waiting: OpenCount | null = null;

  /** Only a roll that walks the piece somewhere has anything to count. */
  static suits({ advance }: Roll): boolean {
    return advance === "walked" || advance === "bounced";
  }

  clear(): void {
    this.remark.value = "";
    this.counted.value = [];
  }

  add(square: number): void {
    this.counted.value = [...this.counted.value, square];
  }

  /** Gives what a voice should say to the answer. */
  async ask(setup: BoardAndRules, roll: Roll, stop: AbortSignal): Promise<string[]> {
    if (stop.aborted) return [];
    this.question.value = { from: roll.from, steps: roll.count, hint: null };
    const remarks = await new Promise<string[]>((done) => {
      this.waiting = { roll, path: steppedSquares(setup, roll), done };
      stop.addEventListener("abort", () => done([]));
    });
    batch(() => {
      this.waiting = this.question.value = null;
      this.counted.value = [];
    });
    return remarks;
  }

  /** The next square on the way is a hop, even if a bounce will end there. Any other is an answer, but for the piece's own. */
  tap(square: number): void {
    const { waiting } = this;
    if (!waiting) return;
    const { roll, path, lastTap } = waiting;
    const hops = this.counted.value.length;
    waiting.lastTap = square;
    if (square === path[hops]) {
      if (hops + 1 < path.length) this.add(square);
      else this.close("countRight", String(path.length));
    }
    // A finger that comes down twice has made one mistake at most.
    else if (square === roll.landed || (square !== lastTap && square !== roll.from))
      this.answer(square);
  }

  /** Null asks to be shown. */
  answer(square: number | null): void {
    const question = this.question.value;
    if (!question || !this.waiting) return;
    const { roll } = this.waiting;
    if (square === roll.landed) return this.close("countRight");
    if (square === null || question.hint) return this.close("countTogether");
    // The hints count from the piece, so the taps start again.
    batch(() => {
      this.question.value = { ...question, hint: hintFor(roll, square) };
      this.counted.value = [];
    });
  }

  private close(remark: "countRight" | "countTogether", ...first: string[]): void {
    this.remark.value = say(remark);
    this.waiting?.done([...first, this.remark.value]);
  }
}

function hintFor({ from, landed, to, advance }: Roll, answer: number): string {
  if (answer === to) return say("countTooSoon");
  if (advance === "bounced") return say("countBackwards");
  const square = from + 1;
  if (answer === ELSEWHERE) return say("countOn", { square });
  if (answer === landed - 1) return say("countOneShort", { square });
  return say(answer < landed ? "countBigger" : "countSmaller", { square });
}
