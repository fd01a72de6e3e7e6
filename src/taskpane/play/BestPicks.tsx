import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { lastSquare } from "../../core/game/board";
import type { Course } from "../../core/game/setup";
import type { PickTable } from "../../core/odds/best-play";
import { say } from "../../core/text/say";
import { pause } from "../../session/pause";
import { Button } from "../controls/parts";
import type { PlayProps } from "./props";

/** About half a second's work. */
const QUICK_MOVES = 200_000;
const PAINT_MS = 100;

function isSlowToSolve({ board, rules: { dieFaces, three } }: Course): boolean {
  // Under `back`, a piece also remembers where its run began.
  return lastSquare(board) * dieFaces ** (three === "back" ? 3 : 2) > QUICK_MOVES;
}

/** Finds a course's best picks away from the page's thread. Null if it was stopped. */
export type SolveAside = (course: Course, stop: AbortSignal) => Promise<PickTable | null>;

interface BestPicksProps extends PlayProps<"session" | "preferences" | "notice"> {
  /** Without it the page cannot answer meanwhile, so nothing can be cancelled. */
  readonly solveAside?: SolveAside;
}

const solved = new WeakSet<Course>();

/** Holds the game while a large board's best picks are found. */
export function BestPicks(props: BestPicksProps): JSX.Element | null {
  const { session, preferences, notice, game, solveAside } = props;
  const { setup } = game;
  const { coach, easyBots } = preferences.current.value;
  const isWanted = coach || (!easyBots && game.players.some(({ bot }) => bot));
  const isDue =
    setup.rules.moveBy === "either" && isWanted && isSlowToSolve(setup) && !solved.has(setup);
  // On the page's own thread, a batch that was under way would seem to have timed out.
  const canBegin = !!solveAside || session.phase.value !== "moving";

  useLayoutEffect(() => {
    session.isHeld.value = isDue;
    if (!isDue || !canBegin) return;
    const stopping = new AbortController();
    const solve = async (): Promise<void> => {
      const { bestPlay, solvePicks } = await import("../../core/odds/best-play");
      const table = await (solveAside?.(setup, stopping.signal) ??
        pause(PAINT_MS).then(() => solvePicks(setup)));
      if (!table) return;
      bestPlay(setup).table = table;
      solved.add(setup);
      session.isHeld.value = false;
    };
    void notice.attempt(solve);
    return () => stopping.abort();
  }, [isDue, canBegin, setup]);

  if (!session.isHeld.value) return null;
  return (
    <div class="warning stack">
      <p role="status">{say("findingBestPicks")}</p>
      <progress aria-label={say("findingBestPicks")} />
      {solveAside && (
        <Button onPress={() => preferences.set({ easyBots: true, coach: false })}>
          {say("withoutBestPicks")}
        </Button>
      )}
    </div>
  );
}
