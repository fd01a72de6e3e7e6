import type { PrintPlan } from "../../../core/sheets/print/plan";
import { listWords } from "../../../core/text/english";
import { setupToAnalyse } from "../../../session/edit-document";
import type { Pane, UsesPane } from "../parts";
import { PrintBook } from "../print/print-book";
import type { ExcelQueue } from "../queue";
import { ClassroomBook, type Shown } from "./classroom-book";
import { hideTheory } from "./theory";

const books = new WeakMap<ExcelQueue, { classroom: ClassroomBook; print: PrintBook }>();

/** One of each for a pane, so that a second press finds the sheet of the first. */
export function booksOf({ queue, rasterise }: UsesPane<"queue" | "rasterise">): {
  classroom: ClassroomBook;
  print: PrintBook;
} {
  const own = books.get(queue) ?? {
    classroom: new ClassroomBook(queue),
    print: new PrintBook(queue, rasterise),
  };
  books.set(queue, own);
  return own;
}

/** Writes a sheet, and gives where it is. */
export async function writeSheet(
  pane: Pane,
  work: (book: ClassroomBook) => Promise<Shown>,
): Promise<string> {
  const { name, isNew } = await work(booksOf(pane).classroom);
  // Predict first may have been switched on while it was being written.
  if (pane.prediction.hides(setupToAnalyse(pane.doc))) await pane.queue.run(hideTheory);
  return `The sheet “${name}” is ready${isNew ? "" : ": it was there already"}.`;
}

export async function writePages(pane: Pane, plans: readonly PrintPlan[]): Promise<string> {
  const names = (await booksOf(pane).print.write(plans)).map((name) => `“${name}”`);
  return `${listWords(names)} are ready. Hold Ctrl (⌘ on a Mac) and click their tabs, then choose File, Print.`;
}
