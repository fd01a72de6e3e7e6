import { computed, signal } from "@preact/signals";
import { tidy } from "../../core/text/tidy";
import type { Rules } from "../../core/game/rules";
import { ONE_GO_MS } from "../controls/keys";

export type DiceKind = Pick<Rules, "dice" | "dieFaces">;

/** What players have clicked or typed of their real dice, for one throw. */
export class ThrownDice {
  readonly faces = signal<readonly number[]>([]);
  /** A digit that another could follow, as 1 on a twelve-sided die. */
  readonly begun = signal<number | null>(null);
  /** The last number typed, if the die has no such face. */
  readonly refused = signal<number | null>(null);
  readonly hasAny = computed(() => this.faces.value.length > 0 || this.begun.value !== null);
  private spentAt = -Infinity;

  add(face: number): void {
    this.begun.value = this.refused.value = null;
    this.faces.value = [...this.faces.value, face];
  }

  /** True if the key was a digit. One that comes too soon, or runs on from a whole throw, is dropped. */
  type(
    { key, timeStamp }: Pick<KeyboardEvent, "key" | "timeStamp">,
    { dice, dieFaces }: DiceKind,
    canRoll: boolean,
  ): boolean {
    const [begun, digit] = [this.begun.value, tidy(key)];
    const isDigit = /^\d$/.test(digit);
    const isDropped = !canRoll || timeStamp - this.spentAt < ONE_GO_MS;
    if (key === "Backspace") this.clear();
    if (begun && (key === "Enter" || key === " ")) this.add(begun);
    if (isDigit && !isDropped) {
      const number = (begun ?? 0) * 10 + Number(digit);
      this.begun.value = this.refused.value = null;
      if (number < 1 || number > dieFaces) this.refused.value = number;
      else if (number * 10 <= dieFaces) this.begun.value = number;
      else this.add(number);
    }
    const isSpent = isDropped || this.faces.value.length >= dice;
    if (isDigit && isSpent) this.spentAt = timeStamp;
    return isDigit;
  }

  /** Removes the throw, once it is whole. */
  take({ dice }: DiceKind): readonly number[] | null {
    const faces = this.faces.value;
    if (faces.length < dice) return null;
    this.clear();
    return faces.slice(0, dice);
  }

  clear(): void {
    this.faces.value = [];
    this.begun.value = this.refused.value = null;
  }
}
