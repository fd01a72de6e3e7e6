import type { Beat } from "../core/scene/beats";
import type { Pose } from "../core/scene/pose";
import type { Scene } from "../core/scene/scene";
import type { Animation } from "./animate";

/** Where the board is drawn. It never throws: if it cannot draw now, it catches up when it can. */
export interface BoardView {
  /** Shows one instant of a move. It may drop a frame that a newer one has overtaken. */
  frame(scene: Scene): Promise<void>;
  /** A view with a clock of its own takes whole beats, and is then given no frames of them. */
  play?(
    beats: readonly Beat[],
    sceneOf: (pose: Pose) => Scene,
    animation: Omit<Animation, "show">,
  ): Promise<void>;
  /** Shows the game at rest, and fixes whatever the user has disturbed. */
  settle(scene: Scene): Promise<void>;
  /** Brings the board to the front with whatever is shown next. */
  revealNext(): void;
  /** Draws nothing more until it is given another scene. */
  stop(): void;
}
