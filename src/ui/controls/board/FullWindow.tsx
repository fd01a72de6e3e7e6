import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { backdropPicture } from "../../../core/art/backdrop";
import { svgUrl } from "../../../core/art/picture";
import type { Size } from "../../../core/game/board";
import type { Press, Prompt } from "../../../session/prompt";
import { CountBoard } from "./CountBoard";
import "./full-window.css";
import { SceneBoard } from "./Sprites";
import type { SceneProps } from "./Sprites";

/** The window in which the panel is as large as the task pane. In a larger one it grows. */
const PANE_SIZED = { width: 860, height: 480 };

// In pixels.
const PANEL_WIDTH = 328;
const FINGER = 48;

/** Draws the component again when the window is resized. */
function useWindowSize(): { width: number; height: number } {
  const redraw = useState({})[1];
  useLayoutEffect(() => {
    const follow = (): void => redraw({});
    addEventListener("resize", follow);
    return () => removeEventListener("resize", follow);
  }, []);
  return { width: innerWidth, height: innerHeight };
}

/** How many times its size in the pane a thing should be, to be read from afar. */
export function useEnlargement(tall: number = PANE_SIZED.height): number {
  const { width, height } = useWindowSize();
  return Math.max(1, Math.min(width / PANE_SIZED.width, height / tall));
}

/** Whether the whole board, beside the panel, has squares that a child can hit. */
function hasRoomToTap({ columns, rows }: Size, width: number, height: number): boolean {
  const across = width * (1 - PANEL_WIDTH / Math.min(width, PANE_SIZED.width));
  return width > height && Math.min(across / (columns + 1), height / (rows + 1)) >= FINGER;
}

/** The board at full height on its backdrop, and a panel beside it, or under it when upright. */
export function FullWindow(
  props: SceneProps & {
    readonly children: ComponentChildren;
    /** The height that the panel needs before it is enlarged, if that is more than usual. */
    readonly panelHeight?: number;
    /** A pick or a count can be answered on the board. */
    readonly prompt: Prompt | null;
    readonly onPress: (press: Press) => unknown;
  },
): JSX.Element {
  const { children, panelHeight, prompt, onPress } = props;
  const count = prompt?.kind === "count" && prompt;
  const picks = prompt?.kind === "pick" && prompt.picks;
  const press = (square: number): void => {
    const pick = picks && picks.find((each) => each.square === square);
    if (pick) onPress({ on: "pick", face: pick.face });
    else if (count) onPress({ on: "tap", square });
  };
  const board = { scene: props.scene, onSquare: picks || count ? press : undefined };
  const theme = useComputed(() => board.scene.value?.theme).value;
  const { width, height } = useWindowSize();
  // In steps, so that it is not drawn anew all through a resize.
  const shape = Math.max(1, Math.round((4 * width) / Math.max(1, height))) / 4;
  const backdropImage = useMemo(
    () => theme && `url("${svgUrl(backdropPicture(theme, 10 * shape, 10))}")`,
    [theme, shape],
  );
  const counted = count && board.scene.value;
  return (
    <div class="full-window" style={{ backgroundImage: backdropImage }}>
      <div class="full-window-board">
        {counted ? (
          <CountBoard
            scene={counted}
            count={count}
            isWhole={hasRoomToTap(counted.cells, width, height)}
            onSquare={board.onSquare}
          />
        ) : (
          <SceneBoard {...board} />
        )}
      </div>
      <div class="full-window-panel" style={{ zoom: String(useEnlargement(panelHeight)) }}>
        {children}
      </div>
    </div>
  );
}
