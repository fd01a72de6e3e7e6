import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { QuestionView } from "../../../core/game/prompt";
import { useWindowSize } from "../../controls/board/window";

const SIZES = [1, 0.85, 0.72, 0.6, 0.5, 0.4, 0.3];

/** A card may be taller than its room. The answer comes at its foot, and what follows comes back above it. */
export function useCard({
  roll,
  answer,
  text,
  way,
  reply,
}: QuestionView): RefObject<HTMLElement | null> {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const body = card.current?.closest(".body");
    if (answer !== null) card.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
    return () => body?.scrollTo(0, 0);
  }, [roll, answer]);
  // Nobody can scroll from the back of a room, so where its type is large it shrinks to fit.
  const { width, height } = useWindowSize();
  useLayoutEffect(() => {
    const body = card.current?.closest(".body");
    const element = card.current;
    if (!body || !element) return;
    for (const size of SIZES) {
      element.style.setProperty("--fit", String(size));
      // A word is broken only where no size would do.
      element.style.setProperty("--wrap", size === SIZES.at(-1) ? "anywhere" : "normal");
      if (body.scrollHeight <= body.clientHeight && element.scrollWidth <= element.clientWidth)
        return;
    }
  }, [roll, answer, text, way, reply, width, height]);
  return card;
}
