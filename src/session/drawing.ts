import type { ReadonlySignal } from "@preact/signals";
import type { Photos } from "../core/art/photo";
import type { Game } from "../core/game/game";
import { makeArtwork, type Artwork } from "../core/scene/artwork";
import type { Layout } from "../core/scene/layout";
import { restingPose, type Pose } from "../core/scene/pose";
import { sceneOf, type Scene } from "../core/scene/scene";
import type { BoardView } from "./board-view";

export interface Looks {
  readonly zoom: number;
  readonly photos: Photos;
}

/** Turns a game into scenes for the board view, and draws it again when its looks change. */
export class Drawing {
  /** A null pose is the game at rest. */
  private latest: { game: Game; pose: Pose | null } | null = null;
  private made: { artwork: Artwork; madeFrom: readonly unknown[] } | null = null;

  constructor(
    private readonly view: BoardView,
    private readonly looks: ReadonlySignal<Looks>,
  ) {
    looks.subscribe(() => void this.check());
  }

  /** The game that is drawn, if any. */
  get game(): Game | null {
    return this.latest?.game ?? null;
  }

  layoutOf(game: Game): Layout {
    return this.artworkOf(game).layout;
  }

  /** Shows one instant of a move. */
  frame(game: Game, pose: Pose): Promise<void> {
    this.latest = { game, pose };
    return this.view.frame(this.sceneOf(game, pose));
  }

  /** Shows the game as it truly stands. */
  settle(game: Game): Promise<void> {
    this.latest = { game, pose: null };
    return this.check();
  }

  /** Fixes whatever the user has disturbed. */
  async check(): Promise<void> {
    if (this.latest) await this.view.settle(this.sceneOf(this.latest.game, this.latest.pose));
  }

  revealNext(): void {
    this.view.revealNext();
  }

  stop(): void {
    this.latest = null;
    this.view.stop();
  }

  private sceneOf(game: Game, pose: Pose | null): Scene {
    const artwork = this.artworkOf(game);
    return sceneOf(artwork, game, pose ?? restingPose(artwork.layout, game));
  }

  private artworkOf({ setup, players }: Game): Artwork {
    const { zoom, photos } = this.looks.peek();
    const madeFrom = [setup, players, zoom, photos];
    if (!this.made?.madeFrom.every((part, index) => part === madeFrom[index])) {
      this.made = { artwork: makeArtwork(setup, players, zoom, photos), madeFrom };
    }
    return this.made.artwork;
  }
}
