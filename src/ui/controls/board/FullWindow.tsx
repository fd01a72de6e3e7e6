import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Size } from "../../../core/game/board";
import type { Press, Prompt } from "../../../session/prompt";
import { CountBoard } from "./CountBoard";
import "./full-window.css";
import { SceneBoard } from "./Sprites";
import type { SceneProps } from "./Sprites";
import { PANE_SIZED, useBackdrop, useEnlargement, useWindowSize } from "./window";

// In pixels.
const PANEL_WIDTH = 328;
const FINGER = 48;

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
  const counted = count && board.scene.value;
  return (
    <div class="full-window" style={useBackdrop(theme)}>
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
