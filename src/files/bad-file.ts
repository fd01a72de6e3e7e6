/** A file that cannot be used, in words that say what to do about it. */
export class BadFile extends Error {}

export const MAX_FILE_BYTES = 20 * 2 ** 20;

export const isWorkbook = (name: string): boolean => /\.xls[xm]$/i.test(name);

/** Refuses, before it is read, a file of another kind or past the limit. */
export function checkFile({ name, size }: { name: string; size: number }): void {
  if (!isWorkbook(name) && !/\.(csv|tsv|txt)$/i.test(name)) {
    throw new BadFile("This is not a .csv or .xlsx file. Save the table as one of those.");
  }
  if (size > MAX_FILE_BYTES) {
    throw new BadFile("The file is over 20 MB. Copy the table to a file of its own.");
  }
}
