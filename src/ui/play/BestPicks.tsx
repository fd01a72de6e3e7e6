import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { lastSquare } from "../../core/game/board";
import type { BoardAndRules } from "../../core/game/setup";
import { bestPlay } from "../../core/odds/best-play";
import { say } from "../../core/text/say";
import { Button } from "../controls/parts";
import { Calculator } from "../maths/calculator";
import type { PlayProps } from "../shell/parts";

/** About half a second's work. */
const QUICK_MOVES = 200_000;

function isSlowToSolve({ board, rules: { dieFaces, three } }: BoardAndRules): boolean {
  // Under `back`, a piece also remembers where its run began.
  return lastSquare(board) * dieFaces ** (three === "back" ? 3 : 2) > QUICK_MOVES;
}

type BestPicksProps = PlayProps<"session" | "preferences" | "notice">;

const solved = new WeakSet<BoardAndRules>();

/** Holds the game while a large board's best picks are found. */
export function BestPicks(props: BestPicksProps): JSX.Element | null {
  const { session, preferences, notice, game } = props;
  const { setup } = game;
  const { coach, easyBots } = preferences.current.value;
  const isWanted = coach || (!easyBots && game.players.some(({ bot }) => bot));
  const isDue =
    setup.rules.moveBy === "either" && isWanted && isSlowToSolve(setup) && !solved.has(setup);

  useLayoutEffect(() => {
    session.isHeld.value = isDue;
    if (!isDue) return;
    const calculator = new Calculator();
    const solve = async (): Promise<void> => {
      const table = await calculator.ask((maths) => maths.bestPicks(setup));
      if (!table) return;
      bestPlay(setup).table = table;
      solved.add(setup);
      session.isHeld.value = false;
    };
    void notice.attempt(solve);
    return () => calculator.stop();
  }, [isDue, setup]);

  if (!session.isHeld.value) return null;
  return (
    <div class="warning stack">
      <p role="status">{say("findingBestPicks")}</p>
      <progress aria-label={say("findingBestPicks")} />
      <Button onPress={() => preferences.set({ easyBots: true, coach: false })}>
        {say("withoutBestPicks")}
      </Button>
    </div>
  );
}
