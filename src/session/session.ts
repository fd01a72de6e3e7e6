import { batch, computed, effect, signal } from "@preact/signals";
import { isThrow, type Throw } from "../core/game/dice";
import {
  applyAction,
  isUnattended,
  play,
  playerAt,
  UNATTENDED_ROLL_LIMIT,
  undoRoll,
  type Game,
} from "../core/game/game";
import type { Setup } from "../core/game/setup";
import type { OpenGame } from "../core/storage/save";
import type { Lock } from "../core/storage/lock";
import type { LivePreferences } from "./preferences";
import type { Autosave } from "./autosave";
import type { DiceCup } from "./dice-cup";
import { PACE, type Performer } from "./animator";
import type { Projector } from "../excel/board/board-view";

/** "exhausted" is a game that only BOTs play, at its limit of rolls. */
export type Phase = "none" | "ready" | "spinning" | "moving" | "over" | "exhausted";

export interface SessionParts {
  readonly projector: Projector;
  readonly performer: Performer;
  readonly autosave: Autosave;
  readonly cup: DiceCup;
  readonly preferences: LivePreferences;
  /** BOTs wait while nobody is watching them. */
  isWatched(): boolean;
}

const BOT_THINKS_MS = 550;

/** Runs one game at a time. Every change is decided and stored first, and then shown. */
export class Match {
  /** The true game. */
  readonly running = signal<OpenGame | null>(null);
  /** The game as the pane tells it: one roll behind while that roll is acted out. */
  readonly shown = signal<Game | null>(null);
  readonly phase = signal<Phase>("none");
  readonly isPaused = signal(false);
  readonly game = computed(() => this.running.value?.game ?? null);
  readonly isBotsTurn = computed(() => {
    const game = this.game.value;
    return game !== null && playerAt(game, game.seat).bot;
  });
  /** While BOTs are paused, Roll plays one roll for them. */
  readonly canRoll = computed(
    () => this.phase.value === "ready" && (!this.isBotsTurn.value || this.isPaused.value),
  );

  /** Aborting it cuts the acting short; replacing it means that something newer has taken over. */
  private acting = new AbortController();

  constructor(private readonly parts: SessionParts) {
    effect(() => {
      const waits = this.isPaused.value || !parts.isWatched();
      if (this.phase.value !== "ready" || !this.isBotsTurn.value || waits) return;
      const thinking = BOT_THINKS_MS * PACE[parts.preferences.current.value.speed];
      const timer = setTimeout(() => void this.playRoll(null, true), thinking);
      return () => clearTimeout(timer);
    });
  }

  /** Starts, resumes or loads a game. */
  open(game: OpenGame): Promise<void> {
    this.isPaused.value = false;
    this.parts.projector.revealNext();
    return this.jumpTo(game);
  }

  /** Leaves the game. It stays in the workbook, and its key goes from memory. */
  close(): void {
    this.takeOver();
    batch(() => {
      this.running.value = this.shown.value = null;
      this.phase.value = "none";
    });
  }

  /** The Roll button, its keys and its cell. */
  async roll(): Promise<void> {
    const game = this.game.value;
    if (this.phase.value === "spinning") return this.playRoll(null, false);
    if (!game || !this.canRoll.value) return;
    const way = this.isBotsTurn.value ? "button" : this.parts.preferences.rollWay(game.setup.theme);
    if (way === "button") return this.playRoll(null, true);
    if (way === "stop") {
      const { signal: stop } = this.takeOver();
      this.phase.value = "spinning";
      await this.parts.performer.spin(game, stop);
    }
  }

  /** Plays what was thrown on the table. */
  async enter(faces: Throw): Promise<void> {
    const game = this.game.value;
    if (game && this.canRoll.value && isThrow(faces, game.setup.rules)) {
      await this.playRoll(faces, false);
    }
  }

  skip(): void {
    if (this.phase.value === "moving" && this.parts.performer.isSkippable) this.acting.abort();
  }

  /** Puts down a die that is spinning, unthrown. */
  async stopSpinning(): Promise<void> {
    if (this.phase.value === "spinning") await this.change((game) => game);
  }

  undo(): Promise<void> {
    const game = this.game.value;
    // BOTs on their own would roll it again at once.
    if (game?.players.every(({ bot }) => bot)) this.isPaused.value = true;
    return this.change(undoRoll);
  }

  playOn(): Promise<void> {
    return this.change((game) => applyAction(game, { kind: "play-on" }));
  }

  useBoard(setup: Setup): Promise<void> {
    this.parts.projector.revealNext();
    return this.change((game) => applyAction(game, { kind: "new-board", setup }));
  }

  /** From now on the autosave is encrypted too. */
  lockWith(lock: Lock): void {
    const running = this.running.value;
    if (running) this.commit({ ...running, lock });
  }

  private async change(next: (game: Game) => Game | null): Promise<void> {
    const running = this.running.value;
    const game = running && next(running.game);
    if (game) await this.jumpTo(withGame(running, game));
  }

  private jumpTo(running: OpenGame): Promise<void> {
    const acting = this.takeOver();
    batch(() => {
      this.commit(running);
      this.shown.value = running.game;
      this.phase.value = "moving";
      this.parts.performer.counting.clear();
    });
    return this.comeToRest(running.game, acting);
  }

  private async playRoll(entered: Throw | null, tumbles: boolean): Promise<void> {
    const running = this.running.value;
    if (!running) return;
    const { performer, cup } = this.parts;
    const before = running.game;
    const after = play(before, entered ?? cup.throwFor(running));
    if (after === before || after.event?.kind !== "roll") return;
    const turn = { before, roll: after.event, after };
    const isInstant = performer.isInstant(turn);

    const acting = this.takeOver();
    batch(() => {
      this.commit(withGame(running, after));
      this.phase.value = "moving";
      if (isInstant) this.shown.value = after;
    });
    await performer.perform(turn, tumbles, acting.signal);
    if (acting === this.acting && after.over && !isInstant) {
      this.shown.value = after;
      await performer.celebrate(after, acting.signal);
    }
    if (acting === this.acting) await this.comeToRest(after, acting);
  }

  private async comeToRest(game: Game, acting: AbortController): Promise<void> {
    await this.parts.projector.settle(game);
    if (acting !== this.acting) return;
    const isExhausted = isUnattended(game) && game.rolls >= UNATTENDED_ROLL_LIMIT;
    batch(() => {
      this.shown.value = game;
      this.parts.performer.dice.value = null;
      if (!isUnattended(game)) this.isPaused.value = false;
      this.phase.value = game.over ? "over" : isExhausted ? "exhausted" : "ready";
    });
  }

  private commit(running: OpenGame): void {
    this.running.value = running;
    this.parts.autosave.keep(running);
  }

  private takeOver(): AbortController {
    this.acting.abort();
    this.parts.performer.dice.value = null;
    return (this.acting = new AbortController());
  }
}

function withGame(running: OpenGame, game: Game): OpenGame {
  return { ...running, game };
}
