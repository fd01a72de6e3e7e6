import { delay } from "es-toolkit";
import { seededRandom } from "../../../core/game/random";
import type { Setup } from "../../../core/game/setup";
import { fitLesson, squaresNeeded, type LessonWish } from "../../../core/odds/lesson-fit";
import { say, sentences } from "../../../core/text/say";

/** With fewer, the listed squares are not what makes a game long. */
const MANY_SQUARES = 20;

/** The set-up on a board that fits the lesson, or why there is none. Null if it was stopped. */
export async function findFit(
  setup: Setup,
  wish: LessonWish,
  seed: number,
  stop: AbortSignal,
): Promise<Setup | string | null> {
  const search = fitLesson(setup, wish, seededRandom(seed));
  let step;
  do {
    await delay(0);
    if (stop.aborted) return null;
    step = search.next();
  } while (!step.done);

  const found = step.value;
  if (!found) return say("noBoardFound");
  const { nineInTen } = found.length;
  if (nineInTen <= wish.minutes) return { ...setup, board: found.board };
  const needed = squaresNeeded(setup, wish.ownSquares);
  return sentences(
    say("noBoardFits", { minutes: wish.minutes, needed: Math.ceil(nineInTen) }),
    needed > MANY_SQUARES && say("squaresNeeded", { squares: needed }),
    say("fitAdvice"),
  );
}
