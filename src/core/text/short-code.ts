/** Six characters for some text, by 32-bit FNV-1a. Workbooks hold these codes: never change them. */
export function shortCode(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 1).toString(36).padStart(6, "0");
}
