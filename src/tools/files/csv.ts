import type { Grid } from "../../core/table/grid";
import { parseNumber, tidy } from "../../core/table/numbers";
import { MAX_CELLS } from "../../core/table/read";
import { BadFile } from "./bad-file";

// A comma is last, since it may also be a decimal comma.
const DELIMITERS = ["\t", ";", ","];
const SAMPLE_LENGTH = 20_000;

/** The cells of a file with commas, semicolons or tabs between them. */
export async function readCsvGrid(bytes: Uint8Array): Promise<Grid> {
  const { default: Papa } = await import("papaparse");
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
  if (text.trim() === "") throw new BadFile("The file is empty. It needs a From and a To column.");
  if (text.includes("\0")) throw new BadFile("This is not UTF-8 text. Save it as CSV UTF-8.");

  // Papa's own guess goes by rows of equal length, which a title or a note upsets.
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  const scores = DELIMITERS.map((delimiter) =>
    score(Papa.parse<string[]>(sample, { delimiter }).data),
  );
  const delimiter = DELIMITERS[scores.indexOf(Math.max(...scores))];

  const rows: string[][] = [];
  let filled = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    // The fast mode splits the whole text before the first step.
    fastMode: false,
    step({ data, errors }, parser) {
      const number = rows.push(data);
      if (errors.length > 0) {
        throw new BadFile(
          `Row ${number} has a quotation mark that is not closed. Close it, or take it out.`,
        );
      }
      // That is enough for the table's reader to refuse it.
      filled += data.filter((cell) => cell !== "").length;
      if (filled > MAX_CELLS) parser.abort();
    },
  });
  return { top: 0, left: 0, rows };
}

/** The right delimiter sets the most numbers free, or failing that the most cells. */
function score(rows: readonly string[][]): number {
  const cells = rows.filter((row) => row.length > 1).flat();
  const numbers = cells.filter((cell) => parseNumber(tidy(cell)) !== undefined);
  return numbers.length > 0 ? SAMPLE_LENGTH + numbers.length : cells.length;
}
