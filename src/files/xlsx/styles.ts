import { POINTS_PER_PIXEL } from "./lines";

// Our styles use Office JS's words. These are a file's.

/** A file gives column widths in digits of its first font. */
export const POINTS_PER_DIGIT = 7 * POINTS_PER_PIXEL;

export const HORIZONTAL = { Left: "left", Center: "center", Right: "right" } as const;
export const VERTICAL = { Top: "top", Center: "center", Bottom: "bottom" } as const;
export const UNDERLINE = { Single: "single", Double: "double" } as const;
export const WEIGHTS = {
  Hairline: "hair",
  Thin: "thin",
  Medium: "medium",
  Thick: "thick",
} as const;
export const DASHES = { Dash: "dashed", Dot: "dotted", Double: "double" } as const;

/** The number formats that a file gives by their id alone. */
export const BUILT_IN_FORMATS: Partial<Record<string, string>> = {
  1: "0",
  2: "0.00",
  3: "#,##0",
  4: "#,##0.00",
  9: "0%",
  10: "0.00%",
  11: "0.00E+00",
  12: "# ?/?",
  13: "# ??/??",
  14: "mm-dd-yy",
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  22: "m/d/yy h:mm",
  37: "#,##0 ;(#,##0)",
  38: "#,##0 ;[Red](#,##0)",
  39: "#,##0.00 ;(#,##0.00)",
  40: "#,##0.00 ;[Red](#,##0.00)",
  45: "mm:ss",
  46: "[h]:mm:ss",
  47: "mmss.0",
  48: "##0.0E+0",
  49: "@",
};

export function theirWord<T>(words: Readonly<Record<string, T>>, ours: string = ""): T | undefined {
  return words[ours];
}

export function ourWord(
  words: Readonly<Record<string, unknown>>,
  theirs: unknown,
): string | undefined {
  return Object.keys(words).find((ours) => words[ours] === theirs);
}

/** Without the fields that are undefined. */
export function defined<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}
