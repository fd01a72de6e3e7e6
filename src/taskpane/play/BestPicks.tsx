import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lastSquare } from "../../core/game/board";
import { pieceAt } from "../../core/game/game";
import type { Course } from "../../core/game/setup";
import { say } from "../../core/text/say";
import { pause } from "../../session/pause";
import type { PlayProps } from "./props";

/** About half a second's work. */
const QUICK_MOVES = 200_000;
const PAINT_MS = 100;

function isSlowToSolve({ board, rules: { dieFaces, three } }: Course): boolean {
  // Under `back`, a piece also remembers where its run began.
  return lastSquare(board) * dieFaces ** (three === "back" ? 3 : 2) > QUICK_MOVES;
}

/** Solves a large board before the first pick, and says so: meanwhile the page cannot answer. */
export function BestPicks(props: PlayProps<"session" | "preferences">): JSX.Element | null {
  const { session, preferences, game } = props;
  const { setup } = game;
  const { coach, easyBots } = preferences.current.value;
  const [solved, setSolved] = useState<Course | null>(null);
  const isWanted = coach || (!easyBots && game.players.some(({ bot }) => bot));
  const isDue =
    setup.rules.moveBy === "either" && isWanted && isSlowToSolve(setup) && solved !== setup;
  // A batch that was under way would seem to have timed out.
  const isAtRest = session.phase.value !== "moving";

  useEffect(() => {
    if (!isDue || !isAtRest) return;
    void Promise.all([import("../../core/odds/best-play"), pause(PAINT_MS)])
      .then(([{ bestPlay }]) => bestPlay(setup).face(pieceAt(game, game.seat), [1, 2]))
      .finally(() => setSolved(setup));
  }, [isDue, isAtRest, setup]);

  return isDue ? (
    <p class="warning" role="status">
      {say("findingBestPicks")}
    </p>
  ) : null;
}
