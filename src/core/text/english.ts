import type { Trigger } from "../game/rules";

/** "1 roll", "1,200 rolls". */
export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** "a, b and c". */
export function listWords(
  items: readonly (string | number)[],
  joiner: "and" | "or" = "and",
): string {
  const type = joiner === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat("en-GB", { type }).format(items.map(String));
}

/** "1 or 6", "doubles". */
export function triggerWords(trigger: Trigger): string {
  return trigger === "doubles" ? trigger : listWords(trigger, "or");
}

/** "first", "second" or "third", for a place counted from 0. */
export function placeWord(place: number): string {
  return ["first", "second", "third"][place] ?? `number ${place + 1}`;
}

/**
 * Fences off right-to-left text, which would otherwise reorder the numbers around it. The
 * left-to-right mark is for a text box that takes its direction from its first letter.
 */
export function isolate(name: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name)
    ? `\u200e\u2068${name}\u2069`
    : name;
}
