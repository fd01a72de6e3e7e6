import type { Photos } from "../core/art/photo";
import type { Game } from "../core/game/game";
import type { Question } from "../core/quiz/question";
import { actorOf } from "../core/game/telling";
import { makeArtwork, type Artwork } from "../core/scene/artwork";
import {
  celebrationBeats,
  moveBeats,
  changeBeats,
  spinningDice,
  throwBeats,
  thrownPose,
  answerBeats,
  type Beat,
  type ShownRoll,
} from "../core/scene/beats";
import { fittingZoom, SMALL_LAPTOP, type Extent } from "../core/scene/layout";
import { restingPose, type Pose } from "../core/scene/pose";
import { sceneOf, type Scene } from "../core/scene/scene";
import { language, say } from "../core/text/say";
import type { SquareToCount } from "./counting";

export interface Looks {
  /** Null fits the board to the screen. */
  readonly zoom: number | null;
  readonly photos: Photos;
  readonly countYourself?: boolean;
  /** In pixels. A small laptop's, unless given. */
  readonly screen?: Extent;
  /** Those that have a square may be written on it. */
  readonly questions?: readonly Question[];
}

/** What folding the ribbon away gives the sheet, in pixels. */
const RIBBON = 100;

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

  askToStop(game: Game): string {
    return say("stopTheDie", { name: actorOf(game, game.seat) });
  }

  throwBeats(shownRoll: ShownRoll): Beat[] {
    return throwBeats(this.artworkOf(shownRoll.before).layout, shownRoll);
  }

  answerBeats(shownRoll: ShownRoll): Beat[] {
    return answerBeats(this.artworkOf(shownRoll.before).layout, shownRoll);
  }

  /** The dice as they were thrown, and the hops that a child has tapped. */
  counting(shownRoll: ShownRoll, { hint, ...asked }: SquareToCount, hops: readonly number[]): Pose {
    const sentence = hint ?? say("countQuestion", { square: asked.from, steps: asked.steps });
    const thrown = thrownPose(this.artworkOf(shownRoll.before).layout, shownRoll);
    return { ...thrown, sentence, count: { ...asked, hops } };
  }

  moveBeats(shownRoll: ShownRoll): Beat[] {
    return moveBeats(this.artworkOf(shownRoll.before).layout, shownRoll);
  }

  changeBeats(after: Game): Beat[] {
    return changeBeats(this.artworkOf(after).layout, after);
  }

  celebrationBeats(won: Game): Beat[] {
    return celebrationBeats(this.artworkOf(won).layout, won);
  }

  /** The zoom that a game is drawn at. */
  zoomOf({ setup }: Game): number {
    const { zoom, screen = SMALL_LAPTOP } = this.looks();
    return zoom ?? fittingZoom(setup, screen);
  }

  /** The zoom at which the board is as high as the screen allows, whatever becomes of its panel. */
  fillingZoom({ setup }: Game): number {
    const { screen = SMALL_LAPTOP } = this.looks();
    return fittingZoom(setup, { width: 2 * screen.width, height: screen.height + RIBBON });
  }

  private artworkOf(game: Game): Artwork {
    const { setup, players } = game;
    const { zoom, photos, ...around } = this.looks();
    const madeFrom = [
      setup,
      players,
      zoom,
      photos,
      around.questions,
      around.countYourself,
      language.peek(),
    ];
    if (!this.made?.madeFrom.every((part, index) => part === madeFrom[index])) {
      const artwork = makeArtwork(setup, players, this.zoomOf(game), photos, around);
      this.made = { artwork, madeFrom };
    }
    return this.made.artwork;
  }
}
