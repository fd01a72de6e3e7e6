import { CannotWrite } from "../plan";
import { roundUp } from "./plan";
import type { TextHeight } from "./text-height";

/** A size of type, and a height of row. */
export interface TextFit {
  readonly size: number;
  readonly height: number;
}

/** The tallest that a row can be, with type that shrinks as far as it can be read. */
export const LAST_RESORTS: readonly TextFit[] = [10, 9, 8, 7, 6].map((size) => ({
  size,
  height: 408,
}));

/** The first of the limits within which a row shows a question's texts, and the height it needs. */
export function fitText(
  index: number,
  question: string,
  limits: readonly TextFit[],
  ...texts: TextHeight[]
): TextFit {
  for (const { size, height: most } of limits) {
    const height = roundUp(Math.max(...texts.map((heightAt) => heightAt(size))));
    if (height <= most) return { size, height };
  }
  const start = Array.from(question).slice(0, 30).join("");
  throw new CannotWrite(
    `Question ${index + 1}, “${start}…”, is too long for a card. Shorten it or its answers, or give it fewer lines.`,
  );
}
