import { say, TranslatedError } from "../../../core/text/say";
import { ExcelError } from "../excel-error";
import { readSelection } from "../selection";
import type { Uses } from "../../../ui/shell/parts";

const MOST_CELLS = 10_000;

/** The text of the selected cells. Throws, in words for the user, if there is none to use. */
export async function selectedNames({ queue }: Uses<"queue">): Promise<string> {
  const text = await queue
    .run((context) => readSelection(context, MOST_CELLS))
    .catch((error: unknown) => {
      // As it does for several blocks of cells, or a picture.
      if (error instanceof ExcelError && error.kind === "failed") return "";
      throw error;
    });
  if (text === null) throw new TranslatedError(say("tooManyCells"));
  if (text.trim() === "") {
    throw new TranslatedError(say("selectNames"));
  }
  return text;
}
