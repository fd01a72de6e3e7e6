import { quote } from "./problem";

/** What a decoder leaves for bytes that are not UTF-8. */
export const LOST_LETTER = "\ufffd";

export function isUndecoded(text: string): boolean {
  return text.includes(LOST_LETTER);
}

export function undecodedFault(text: string): string {
  return `${quote(text)} has characters that could not be read. Save as CSV UTF-8, or type the cell again.`;
}
