import { useEffect, useMemo, useState } from "preact/hooks";
import { keyOf, type PieceState } from "../../../core/game/piece-state";
import type { Setup } from "../../../core/game/setup";
import type { RollsLeft } from "../../../core/odds/from-here";
import type { Progress } from "../../../core/odds/progress";
import { Calculator } from "../../maths/calculator";

export interface RollsLeftAnswer {
  /** Null until they are known. */
  readonly figures: readonly RollsLeft[] | null;
  /** Why they will not come, if so. */
  readonly failure: string | null;
  readonly progress: Progress | null;
  stop(): void;
}

interface Known extends Pick<RollsLeftAnswer, "figures" | "failure"> {
  readonly setup: Setup;
  readonly key: string | undefined;
}

/** What is left for these pieces, or from every square. A worker finds it, as it can be slow. */
export function useRollsLeft(setup: Setup, pieces?: readonly PieceState[]): RollsLeftAnswer {
  const calculator = useMemo(() => new Calculator(), []);
  const [known, setKnown] = useState<Known | null>(null);
  const key = pieces?.map(keyOf).join();
  useEffect(() => () => calculator.stop(), []);
  useEffect(() => {
    if (pieces?.length === 0) return;
    let isWanted = true;
    const answer = (figures: Known["figures"], failure: string | null): void => {
      if (isWanted) setKnown({ setup, key, figures, failure });
    };
    calculator.interrupt();
    calculator
      .ask((maths) => maths.fromHere(setup, pieces))
      .then(
        (figures) => answer(figures, figures ? null : "The figures were stopped."),
        (error: Error) => answer(null, error.message),
      );
    return () => void (isWanted = false);
  }, [setup, key]);

  const current = known?.setup === setup && known.key === key ? known : null;
  return {
    figures: current?.figures ?? null,
    failure: current?.failure ?? null,
    progress: calculator.progress.value,
    stop: () => calculator.stop(),
  };
}
