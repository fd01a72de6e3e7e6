export type TextDirection = "ltr" | "rtl";

const LEFT_MARK = "\u200e";
const RIGHT_MARK = "\u200f";
const RIGHT_TO_LEFT = /[\u200f\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** That of its first letter or mark, as with dir="auto". */
export function directionOf(text: string): TextDirection {
  const [first = ""] = /[\p{L}\u200e\u200f]/u.exec(text) ?? [];
  return RIGHT_TO_LEFT.test(first) ? "rtl" : "ltr";
}

/**
 * Keeps a name or a sum in its own order, and from reordering the numbers around it. The first mark
 * is the sentence's, for a text box that takes its direction from its first letter.
 */
export function isolateIn(text: string, sentence: TextDirection): string {
  const isRightToLeft = RIGHT_TO_LEFT.test(text);
  if (sentence === "ltr") return isRightToLeft ? `${LEFT_MARK}\u2068${text}\u2069` : text;
  if (text.startsWith(RIGHT_MARK) && text.endsWith(RIGHT_MARK)) return text;
  return RIGHT_MARK + (isRightToLeft ? text : LEFT_MARK + text + LEFT_MARK) + RIGHT_MARK;
}
