import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { QuestionView } from "../../../core/game/prompt";

/** A card may be taller than its room. The answer comes at its foot, and what follows comes back above it. */
export function useCard({ roll, answer }: QuestionView): RefObject<HTMLElement | null> {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const body = card.current?.closest(".body");
    if (answer !== null) card.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
    return () => body?.scrollTo(0, 0);
  }, [roll, answer]);
  return card;
}
