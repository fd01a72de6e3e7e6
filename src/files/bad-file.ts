/** A file that cannot be used, in words that say what to do about it. */
export class BadFile extends Error {}

export const MAX_FILE_BYTES = 20 * 2 ** 20;
