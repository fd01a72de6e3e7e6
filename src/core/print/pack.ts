import { boardPage } from "./board-page";
import { cardWords } from "./card-words";
import { countersPage } from "./counters-page";
import type { PrintJob } from "./job";
import type { PrintPlan } from "./plan";
import { cardPages, keyPages } from "./question-pages";

/** All the sheets of a game on paper, in the order in which they print. */
export function printPack(job: PrintJob): PrintPlan[] {
  const [board, square] = boardPage(job);
  const words = job.skipsCards ? [] : cardWords(job.questions);
  const quiz = words.length > 0 ? [cardPages(job, words), keyPages(job, words)] : [];
  return [board, countersPage(job, square), ...quiz];
}
