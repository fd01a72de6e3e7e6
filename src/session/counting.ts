import { signal } from "@preact/signals";
import { sum } from "../core/game/dice";
import type { Roll } from "../core/game/game";

export interface Question {
  readonly from: number;
  readonly steps: number;
  /** Given after a first wrong answer. */
  readonly hint: string | null;
}

/** "Count it yourself": the child names the square, and then the hops are counted out. */
export class Counting {
  readonly question = signal<Question | null>(null);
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
    this.question.value = { from: roll.from, steps: sum(roll.faces), hint: null };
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
    // A child who already sees the ladder's top is right too.
    const isRight = square === roll.landed || square === roll.to;
    if (!isRight && square !== null && !question.hint) {
      this.question.value = { ...question, hint: hintFor(roll, square) };
      return;
    }
    this.remark.value = isRight ? "That’s right!" : "Let’s count together.";
    done();
  }
}

function hintFor({ from, landed, advance }: Roll, answer: number): string {
  if (advance === "bounced") return "Good try! Count up to the last square, then count backwards.";
  if (answer === landed - 1)
    return `So close! Your first hop lands on ${from + 1}. Count from there.`;
  return `Good try! It is a ${answer < landed ? "bigger" : "smaller"} number. Start with ${from + 1}, and count on.`;
}
