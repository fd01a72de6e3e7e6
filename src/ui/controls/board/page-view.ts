import { signal } from "@preact/signals";
import type { Scene } from "../../../core/scene/scene";
import type { BoardView } from "../../../session/board-view";

/** Shows scenes in a page: it holds the latest, for `SceneBoard` and its kin to draw. */
export class PageBoardView implements BoardView {
  readonly scene = signal<Scene | null>(null);

  async frame(scene: Scene): Promise<void> {
    this.scene.value = scene;
  }

  settle(scene: Scene): Promise<void> {
    return this.frame(scene);
  }

  revealNext(): void {}

  stop(): void {
    this.scene.value = null;
  }
}
