import { language } from "../../text/say";
import { boardPage } from "./board-page";
import { cardWords } from "./card-words";
import { countersPage } from "./counters-page";
import type { PrintJob } from "./job";
import { planArea, type PrintPlan } from "./plan";
import { cardPages, keyPages } from "./question-pages";

/** All the sheets of a game on paper, in the order in which they print. */
export function printPack(job: PrintJob): PrintPlan[] {
  const [board, square] = boardPage(job);
  const words = job.skipsCards ? [] : cardWords(job.questions);
  const quiz = words.length > 0 ? [cardPages(job, words), keyPages(job, words)] : [];
  const plans = [board, countersPage(job, square), ...quiz];
  return language.value.direction === "rtl" ? plans.map(fromTheRight) : plans;
}

/** Excel would go by a cell's first letter, but LibreOffice has to be told. */
function fromTheRight(plan: PrintPlan): PrintPlan {
  const whole = planArea(0, 0, plan.heights.length, plan.widths.length);
  return { ...plan, looks: [[whole, { readingOrder: "RightToLeft" }], ...plan.looks] };
}
