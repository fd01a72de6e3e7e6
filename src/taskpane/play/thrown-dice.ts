import { computed, signal } from "@preact/signals";
import { tidy } from "../../core/text/tidy";
import type { Rules } from "../../core/game/rules";

export type DiceKind = Pick<Rules, "dice" | "dieFaces">;

/** What players have clicked or typed of their real dice, and is yet to be played. */
export class ThrownDice {
  readonly faces = signal<readonly number[]>([]);
  /** A digit that another could follow, as 1 on a twelve-sided die. */
  readonly begun = signal<number | null>(null);
  /** The last number typed, if the die has no such face. */
  readonly refused = signal<number | null>(null);
  readonly hasAny = computed(() => this.faces.value.length > 0 || this.begun.value !== null);

  add(face: number): void {
    this.begun.value = this.refused.value = null;
    this.faces.value = [...this.faces.value, face];
  }

  /** True if the key was a digit. */
  type(key: string, { dieFaces }: DiceKind): boolean {
    const begun = this.begun.value;
    if (key === "Backspace") this.clear();
    if (begun && (key === "Enter" || key === " ")) this.add(begun);
    const digit = tidy(key);
    if (!/^\d$/.test(digit)) return false;

    const number = (begun ?? 0) * 10 + Number(digit);
    this.begun.value = this.refused.value = null;
    if (number < 1 || number > dieFaces) this.refused.value = number;
    else if (number * 10 <= dieFaces) this.begun.value = number;
    else this.add(number);
    return true;
  }

  /** Removes the next whole throw, if there is one. */
  take({ dice }: DiceKind): readonly number[] | null {
    const faces = this.faces.value;
    if (faces.length < dice) return null;
    this.faces.value = faces.slice(dice);
    return faces.slice(0, dice);
  }

  clear(): void {
    this.faces.value = [];
    this.begun.value = this.refused.value = null;
  }
}
