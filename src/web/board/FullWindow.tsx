import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { THEME_LOOKS } from "../../core/art/themes";
import "./full-window.css";
import { SceneBoard, type SceneBoardProps } from "./SceneBoard";

/** The window in which the panel is as large as the task pane. In a larger one it grows. */
const PANE_SIZED = { width: 860, height: 480 };

function enlargement(): number {
  return Math.max(1, Math.min(innerWidth / PANE_SIZED.width, innerHeight / PANE_SIZED.height));
}

/** How many times its size in the pane a thing should be, to be read from afar. */
export function useEnlargement(): number {
  const [times, setTimes] = useState(enlargement);
  useLayoutEffect(() => {
    const follow = (): void => setTimes(enlargement());
    addEventListener("resize", follow);
    return () => removeEventListener("resize", follow);
  }, []);
  return times;
}

/** The board at full height on its backdrop, and a panel beside it, or under it when upright. */
export function FullWindow({
  children,
  ...board
}: SceneBoardProps & { readonly children: ComponentChildren }): JSX.Element {
  const theme = useComputed(() => board.scene.value?.theme).value;
  const background = theme && THEME_LOOKS[theme].accent;
  return (
    <div class="full-window" style={{ background }}>
      <div class="full-window-board">
        <SceneBoard {...board} />
      </div>
      <div class="full-window-panel" style={{ zoom: String(useEnlargement()) }}>
        {children}
      </div>
    </div>
  );
}
