import { batch, signal } from "@preact/signals";
import { isUnattended, UNATTENDED_ROLL_LIMIT, type Game, type Roll } from "../core/game/game";
import type { ShownRoll } from "../core/scene/beats";
import type { Animator, DiceShow } from "./animator";
import type { Drawing } from "./drawing";
import { moveOf } from "../core/game/actions";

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

  /** `commit` makes the roll the true game. Whatever follows that hears of it before the first frame. */
  roll(shownRoll: ShownRoll, dice: DiceShow, commit: () => void): Promise<void> {
    const mine = this.takeOver();
    batch(() => {
      commit();
      this.phase.value = "moving";
      if (this.parts.animator.isInstant(shownRoll)) this.game.value = shownRoll.after;
    });
    return this.animate(shownRoll, dice, mine);
  }

  /** A change that no throw made, such as a teacher's ruling. */
  async change(game: Game): Promise<void> {
    const mine = this.begin(game);
    try {
      await this.parts.animator.showChange(game, mine.signal);
    } finally {
      if (mine === this.current) await this.comeToRest(game, mine);
    }
  }

  /** Ends once the board is drawn, not once the child has answered. */
  async askAgain(shownRoll: ShownRoll): Promise<void> {
    const mine = this.begin(shownRoll.before);
    this.parts.animator.isSkippable = false;
    await this.parts.drawing.settle(shownRoll.before);
    if (mine === this.current) void this.animate(shownRoll, "lies", mine);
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

  private async animate(
    shownRoll: ShownRoll,
    dice: DiceShow,
    mine: AbortController,
  ): Promise<void> {
    const { animator } = this.parts;
    const { after } = shownRoll;
    const isInstant = animator.isInstant(shownRoll);
    try {
      await animator.showRoll(shownRoll, dice, mine.signal, this.onCounted);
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
  if (game.round && !game.round.toGo && game.round.question) return "asking";
  if (game.pending) return game.pending.waitsFor === "pick" ? "picking" : "asking";
  return isUnattended(game) && game.rolls >= UNATTENDED_ROLL_LIMIT ? "exhausted" : "ready";
}

/** The roll that has just been played, if one has. Its pick and its question are off the board. */
export function lastRoll(after: Game): ShownRoll | null {
  const { before, event } = after;
  if (!before || event?.kind !== "roll") return null;
  return { before: before.pending ? { ...before, pending: null } : before, roll: event, after };
}

/** The throw that is open, if one is. Only its dice are to be shown. */
export function openRoll(after: Game): ShownRoll | null {
  const { pending, seat } = after;
  if (!pending) return null;
  const { faces, pick } = pending;
  const move = moveOf(after, faces, pick);
  const roll: Roll = { ...move, kind: "roll", seat, pick, question: null, hitSeats: [] };
  return { before: { ...after, pending: null }, roll, after };
}
