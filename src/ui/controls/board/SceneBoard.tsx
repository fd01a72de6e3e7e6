import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Point } from "../../../core/game/squares";
import { framedBoard, squareAt, type PageScene } from "./framing";
import { Sprites } from "./Sprites";

/** A signal, so that a frame draws these components again, and not the screen around them. */
export interface SceneProps {
  readonly scene: ReadonlySignal<PageScene | null>;
}

export interface SceneBoardProps extends SceneProps {
  /** For a click or a tap on a square. Keys need a way of their own. */
  readonly onSquare?: (square: number) => void;
}

/** The board and its pieces, as large as its box allows. */
export function SceneBoard({ scene: live, onSquare }: SceneBoardProps): JSX.Element | null {
  const scene = live.value;
  if (!scene) return null;
  const press = (point: Point): void => {
    const square = squareAt(point, scene.cells);
    if (square) onSquare?.(square);
  };
  return <Sprites class="scene-board" {...framedBoard(scene)} onPoint={onSquare && press} />;
}
