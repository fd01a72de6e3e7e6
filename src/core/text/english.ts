// For what only grown-ups read, and is in English alone: the table's problems, the classroom and
// the command line. What a player reads goes through `say`.

/** "a, b and c". */
export function listWords(
  items: readonly (string | number)[],
  joiner: "and" | "or" = "and",
): string {
  const type = joiner === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat("en-GB", { type }).format(items.map(String));
}

/** "1 roll", "1,200 rolls". */
export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** "1 or 6", "doubles". */
export function triggerWords(trigger: readonly number[] | "doubles"): string {
  return trigger === "doubles" ? trigger : listWords(trigger, "or");
}

/** "first", "second" or "third", for a place counted from 0. */
export function placeWord(place: number): string {
  return ["first", "second", "third"][place] ?? `number ${place + 1}`;
}
