import { useEffect, useMemo, useState } from "preact/hooks";
import { lastSquare } from "../../core/game/board";
import type { BoardAndRules } from "../../core/game/setup";
import { glanceAt, type Glance } from "../../core/sheets/figures";
import { Calculator } from "../maths/calculator";
import type { Uses } from "../shell/parts";

/** Up to this many moves, the figures are worked out within a frame. */
const FEW_MOVES = 2_500;
/** A worker takes a while to start, so a square that is only passed over is not sent to one. */
const REST_MS = 80;

const known = new WeakMap<BoardAndRules, Glance>();

function isInstant({ board, rules }: BoardAndRules): boolean {
  const isPlain = rules.three === "none" && rules.moveBy === "total";
  return isPlain && lastSquare(board) * rules.dieFaces ** rules.dice <= FEW_MOVES;
}

/** The figures of just this set-up. Null until they have come. */
export function useGlance({ notice }: Uses<"notice">, setup: BoardAndRules | null): Glance | null {
  const calculator = useMemo(() => new Calculator(), []);
  const [, show] = useState<Glance>();
  useEffect(() => () => calculator.stop(), []);
  if (setup && !known.has(setup) && isInstant(setup)) known.set(setup, glanceAt(setup));
  useEffect(() => {
    if (!setup || known.has(setup)) return;
    const work = async (): Promise<void> => {
      const glance = await calculator.ask<Glance>((maths) => maths.glanceAt(setup));
      if (!glance) return;
      known.set(setup, glance);
      show(glance);
    };
    const timer = setTimeout(() => void notice.attempt(work), REST_MS);
    return () => {
      clearTimeout(timer);
      calculator.interrupt();
    };
  }, [setup]);
  return (setup && known.get(setup)) ?? null;
}
