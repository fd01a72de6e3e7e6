import { seededRandom } from "../../core/game/seeded";
import type { Setup } from "../../core/game/setup";
import { fitLesson, squaresNeeded, type LessonWish } from "../../core/odds/lesson-fit";
import { plural } from "../../core/text/english";
import { pause } from "../../session/pause";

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
    await pause(0);
    if (stop.aborted) return null;
    step = search.next();
  } while (!step.done);

  const found = step.value;
  if (!found)
    return "No board was found for these rules and squares. Try smaller dice, or another Overshoot rule.";
  const { nineInTen } = found.length;
  if (nineInTen <= wish.minutes) return { ...setup, board: found.board };
  const needed = squaresNeeded(setup, wish.ownSquares);
  const cause =
    needed > MANY_SQUARES ? ` Your question squares and rules need ${needed} squares.` : "";
  return (
    `No board fits ${plural(wish.minutes, "minute")}: the shortest found needs ${Math.ceil(nineInTen)}.${cause} ` +
    "Allow more time, have fewer teams, or let the clock end the game. Your board is as it was."
  );
}
