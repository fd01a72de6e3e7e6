import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { spritesNamed } from "../../../ui/controls/board/framing";
import type { SceneProps } from "../../../ui/controls/board/Sprites";
import { SceneWords } from "../../../ui/controls/board/ScenePanel";

const SIZES = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4];

interface FittedProps extends SceneProps {
  readonly of: "turn" | "story";
  /** Changes whenever the room for them may have. */
  readonly fitTo: string;
}

/** Words as large as their parent's height allows, so that a long name is never cut. */
export function FittedWords({ scene, of, fitTo }: FittedProps): JSX.Element {
  const box = useRef<HTMLSpanElement>(null);
  const words = useComputed(() => scene.value && spritesNamed(scene.value, of)[0]?.words).value;
  useLayoutEffect(() => {
    const element = box.current;
    for (const size of SIZES) {
      element?.style.setProperty("font-size", `${size}em`);
      if (!element || element.offsetHeight <= (element.parentElement?.offsetHeight ?? 0)) return;
    }
  }, [words, fitTo]);
  return (
    <span ref={box} class="fitted">
      <SceneWords scene={scene} of={of} />
    </span>
  );
}
