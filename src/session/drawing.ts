import { computed, effect, untracked, type ReadonlySignal } from "@preact/signals";
import type { Game } from "../core/game/game";
import type { Question } from "../core/quiz/question";
import type { Beat } from "../core/scene/beats";
import type { Extent } from "../core/scene/layout";
import type { Pose } from "../core/scene/pose";
import type { Scene } from "../core/scene/scene";
import { language } from "../core/text/say";
import { animate, type Animation } from "./animate";
import type { BoardView } from "./board-view";
import type { OwnPictures } from "./own-pictures";
import type { LivePreferences } from "./preferences";
import { Scenes } from "./scenes";

interface OnShow {
  readonly game: Game;
  /** Null is the game at rest. */
  readonly pose: Pose | null;
  /** False for a board that is only on show. */
  readonly isPlayed: boolean;
}

/** Hands the board view its scenes, and draws again when the user changes the looks or the language. */
export class Drawing {
  private latest: OnShow | null = null;
  readonly scenes = new Scenes(() => ({
    zoom: this.preferences.current.peek().zoom,
    photos: this.pictures.photos.peek(),
    screen: this.screen,
    countYourself: this.preferences.current.peek().countYourself,
    questions: this.questions.peek(),
  }));
  /** How long the last frame that changed anything took to be shown, in milliseconds. */
  private lag = 0;

  constructor(
    private view: BoardView,
    private readonly preferences: LivePreferences,
    private readonly pictures: OwnPictures,
    private readonly questions: ReadonlySignal<readonly Question[]>,
    private readonly screen?: Extent,
  ) {
    const zoom = computed(() => preferences.current.value.zoom);
    const counts = computed(() => preferences.current.value.countYourself);
    const usesRealDice = computed(() => preferences.current.value.rollWay === "real");
    const onSquares = computed(() =>
      JSON.stringify(questions.value.filter(({ square }) => square)),
    );
    effect(() => {
      void [
        onSquares.value,
        zoom.value,
        counts.value,
        usesRealDice.value,
        pictures.photos.value,
        language.value,
      ];
      untracked(() => void this.check());
    });
  }

  /** The game that is drawn, if any. */
  get game(): Game | null {
    return this.latest?.game ?? null;
  }

  /** The presses of Larger that the board is drawn at, whether chosen or fitted to the screen. */
  get zoom(): number {
    const { zoom } = this.preferences.current.value;
    return zoom ?? (this.game ? this.scenes.zoomOf(this.game) : 0);
  }

  /** Shows one instant of a move. */
  async frame(game: Game, pose: Pose): Promise<void> {
    const [began, isNew] = [performance.now(), pose !== this.latest?.pose];
    this.latest = { game, pose, isPlayed: true };
    await this.view.frame(this.sceneOf(this.latest));
    if (isNew) this.lag = performance.now() - began;
  }

  /** Shows a stretch of a move. */
  play(game: Game, beats: readonly Beat[], animation: Omit<Animation, "show">): Promise<void> {
    const show = (pose: Pose): Promise<void> => this.frame(game, pose);
    if (!this.view.play) return animate(beats, { ...animation, show, lag: () => this.lag });
    const sceneOf = (pose: Pose): Scene =>
      this.sceneOf((this.latest = { game, pose, isPlayed: true }));
    return this.view.play(beats, sceneOf, animation);
  }

  /** Draws on another view from now on. */
  moveTo(view: BoardView): Promise<void> {
    this.view = view;
    return this.check();
  }

  /** Shows the game as it truly stands. */
  settle(game: Game): Promise<void> {
    this.latest = { game, pose: null, isPlayed: true };
    return this.check();
  }

  /** Shows a game that is not being played. */
  preview(game: Game): Promise<void> {
    this.latest = { game, pose: null, isPlayed: false };
    return this.check();
  }

  /** Fixes whatever the user has disturbed. */
  async check(): Promise<void> {
    if (this.latest) await this.view.settle(this.sceneOf(this.latest));
  }

  /** Makes the board as high as the screen, if it is not so already, and brings it to the front. */
  async enlarge(): Promise<void> {
    if (!this.game) return;
    const zoom = Math.max(this.zoom, this.scenes.fillingZoom(this.game));
    this.revealNext();
    this.preferences.set({ zoom });
    await this.check();
  }

  revealNext(): void {
    this.view.revealNext();
  }

  stop(): void {
    this.latest = null;
    this.view.stop();
  }

  private sceneOf({ game, pose, isPlayed }: OnShow): Scene {
    const canRoll = isPlayed && this.preferences.current.peek().rollWay !== "real";
    return this.scenes.sceneOf(game, pose, canRoll);
  }
}
