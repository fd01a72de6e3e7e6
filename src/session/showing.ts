import { batch, signal } from "@preact/signals";
import { isUnattended, UNATTENDED_ROLL_LIMIT, type Game } from "../core/game/game";
import type { Turn } from "../core/scene/beats";
import type { Animator, DiceShow } from "./animator";
import type { Drawing } from "./drawing";

/** "exhausted" is a game that only BOTs play, at its limit of rolls. */
export type Phase =
  "none" | "ready" | "spinning" | "moving" | "picking" | "asking" | "over" | "exhausted";

/** Shows what has been decided, one thing at a time. Whatever comes later takes over at once. */
export class Showing {
  readonly game = signal<Game | null>(null);
  readonly phase = signal<Phase>("none");
  /** Aborting it cuts the showing short; replacing it means that something newer has taken over. */
  private current = new AbortController();

  constructor(
    private readonly parts: { readonly drawing: Drawing; readonly animator: Animator },
    private readonly onCounted: () => void,
  ) {}

  atRest(game: Game): Promise<void> {
    return this.comeToRest(game, this.begin(game));
  }

  /** `commit` makes the turn the true game. Whatever follows that hears of it before the first frame. */
  turn(turn: Turn, dice: DiceShow, commit: () => void): Promise<void> {
    const mine = this.takeOver();
    batch(() => {
      commit();
      this.phase.value = "moving";
      if (this.parts.animator.isInstant(turn)) this.game.value = turn.after;
    });
    return this.animate(turn, dice, mine);
  }

  /** A change that no throw made, such as a teacher's ruling. */
  async change(game: Game): Promise<void> {
    const mine = this.begin(game);
    try {
      await this.parts.animator.showRuling(game, mine.signal);
    } finally {
      if (mine === this.current) await this.comeToRest(game, mine);
    }
  }

  /** Ends once the board is drawn, not once the child has answered. */
  async askAgain(turn: Turn): Promise<void> {
    const mine = this.begin(turn.before);
    this.parts.animator.isSkippable = false;
    await this.parts.drawing.settle(turn.before);
    if (mine === this.current) void this.animate(turn, "lies", mine);
  }

  async spin(game: Game): Promise<void> {
    const { signal: stop } = this.takeOver();
    this.phase.value = "spinning";
    await this.parts.animator.spin(game, stop);
  }

  skip(): void {
    if (this.phase.value === "moving" && this.parts.animator.isSkippable) this.current.abort();
  }

  /** The game's board stays on show, with nothing to press. */
  async leave(game: Game | null): Promise<void> {
    const mine = this.takeOver();
    this.game.value = null;
    this.phase.value = "none";
    if (game) await this.parts.drawing.preview(game);
    if (mine === this.current) this.parts.drawing.stop();
  }

  private async animate(turn: Turn, dice: DiceShow, mine: AbortController): Promise<void> {
    const { animator } = this.parts;
    const { after } = turn;
    const isInstant = animator.isInstant(turn);
    try {
      await animator.showRoll(turn, dice, mine.signal, this.onCounted);
      if (mine === this.current && after.over && !isInstant) {
        this.game.value = after;
        await animator.celebrate(after, mine.signal);
      }
    } finally {
      // An animation that fails must not leave the game stuck in mid-move.
      if (mine === this.current) await this.comeToRest(after, mine);
    }
  }

  private begin(game: Game): AbortController {
    const mine = this.takeOver();
    batch(() => {
      this.game.value = game;
      this.phase.value = "moving";
      this.parts.animator.counting.clear();
    });
    return mine;
  }

  private async comeToRest(game: Game, mine: AbortController): Promise<void> {
    await this.parts.drawing.settle(game);
    if (mine !== this.current) return;
    batch(() => {
      this.game.value = game;
      this.parts.animator.dice.value = null;
      this.phase.value = phaseAtRest(game);
    });
  }

  private takeOver(): AbortController {
    this.current.abort();
    this.parts.animator.dice.value = null;
    return (this.current = new AbortController());
  }
}

function phaseAtRest(game: Game): Phase {
  if (game.over) return "over";
  if (game.pending) return game.pending.waitsFor === "pick" ? "picking" : "asking";
  return isUnattended(game) && game.rolls >= UNATTENDED_ROLL_LIMIT ? "exhausted" : "ready";
}
