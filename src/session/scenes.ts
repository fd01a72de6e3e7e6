import type { Photos } from "../core/art/photo";
import type { Game } from "../core/game/game";
import { makeArtwork, type Artwork } from "../core/scene/artwork";
import {
  celebrationBeats,
  moveBeats,
  spinningDice,
  throwBeats,
  type Beat,
  type Turn,
} from "../core/scene/beats";
import { restingPose, type Pose } from "../core/scene/pose";
import { sceneOf, type Scene } from "../core/scene/scene";

export interface Looks {
  readonly zoom: number;
  readonly photos: Photos;
}

/** The scenes and beats of games in the user's looks. It makes a board's artwork once. */
export class Scenes {
  private made: { artwork: Artwork; madeFrom: readonly unknown[] } | null = null;

  constructor(private readonly looks: () => Looks) {}

  /** A null pose is the game at rest. */
  sceneOf(game: Game, pose: Pose | null, canRoll: boolean): Scene {
    return sceneOf(this.artworkOf(game), game, pose ?? this.atRest(game), canRoll);
  }

  atRest(game: Game): Pose {
    return restingPose(this.artworkOf(game).layout, game);
  }

  spinning(game: Game, quarterTurns: number): Pose {
    return { ...this.atRest(game), dice: spinningDice(game.setup.rules, quarterTurns) };
  }

  throwBeats(turn: Turn): Beat[] {
    return throwBeats(this.artworkOf(turn.before).layout, turn);
  }

  moveBeats(turn: Turn): Beat[] {
    return moveBeats(this.artworkOf(turn.before).layout, turn);
  }

  celebrationBeats(won: Game): Beat[] {
    return celebrationBeats(this.artworkOf(won).layout, won);
  }

  private artworkOf({ setup, players }: Game): Artwork {
    const { zoom, photos } = this.looks();
    const madeFrom = [setup, players, zoom, photos];
    if (!this.made?.madeFrom.every((part, index) => part === madeFrom[index])) {
      this.made = { artwork: makeArtwork(setup, players, zoom, photos), madeFrom };
    }
    return this.made.artwork;
  }
}
