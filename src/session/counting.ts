import { signal } from "@preact/signals";
import type { Roll } from "../core/game/game";
import { say } from "../core/text/say-first";

export interface SquareToCount {
  readonly from: number;
  readonly steps: number;
  /** Given after a first wrong answer. */
  readonly hint: string | null;
}

/** "Count it yourself": the child names the square, and then the hops are counted out. */
export class Counting {
  readonly question = signal<SquareToCount | null>(null);
  readonly remark = signal("");
  /** The squares counted out so far. */
  readonly counted = signal<readonly number[]>([]);
  private waiting: { roll: Roll; done(): void } | null = null;

  /** Only a roll that walks the piece somewhere has anything to count. */
  static suits({ advance }: Roll): boolean {
    return advance === "walked" || advance === "bounced";
  }

  clear(): void {
    this.remark.value = "";
    this.counted.value = [];
  }

  async ask(roll: Roll, stop: AbortSignal): Promise<void> {
    if (stop.aborted) return;
    this.question.value = { from: roll.from, steps: roll.count, hint: null };
    await new Promise<void>((done) => {
      this.waiting = { roll, done };
      stop.addEventListener("abort", () => done());
    });
    this.waiting = this.question.value = null;
  }

  /** Null asks to be shown. */
  answer(square: number | null): void {
    const question = this.question.value;
    if (!question || !this.waiting) return;
    const { roll, done } = this.waiting;
    const isRight = square === roll.landed;
    if (!isRight && square !== null && !question.hint) {
      this.question.value = { ...question, hint: hintFor(roll, square) };
      return;
    }
    this.remark.value = say(isRight ? "countRight" : "countTogether");
    done();
  }
}

function hintFor({ from, landed, to, advance }: Roll, answer: number): string {
  if (answer === to) return say("countTooSoon");
  if (advance === "bounced") return say("countBackwards");
  const square = from + 1;
  if (answer === landed - 1) return say("countOneShort", { square });
  return say(answer < landed ? "countBigger" : "countSmaller", { square });
}
