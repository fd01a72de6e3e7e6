import { batch, computed, signal } from "@preact/signals";
import { lastSquare, listJumps, type Jump } from "../../core/game/board";
import type { Setup } from "../../core/game/setup";
import { tellJump } from "../../core/game/telling";
import { applyEdit, editFault, emptying, marking, undoOf } from "../../core/table/board-edit";
import type { BoardEdit, SquareMark } from "../../core/table/board-edit";
import { say } from "../../core/text/say";
import { pickBoard } from "../../session/edit-document";
import type { Uses } from "../shell/parts";

export type Tool = "jump" | SquareMark;
export type JumpEnd = "from" | "to";

/** A jump with one end in hand. */
export interface Hand {
  /** The end that stays. */
  readonly fixed: number;
  readonly end: JumpEnd;
  /** Unless it is a new one. */
  readonly old?: Jump;
}

/** What would come of letting go now. */
export interface Trial {
  readonly jump: Jump;
  readonly edit: BoardEdit;
  readonly fault: string | null;
}

export function holding(old: Jump, end: JumpEnd): Hand {
  return { fixed: end === "from" ? old[1] : old[0], end, old };
}

/** Makes a board, a step at a time. Each step shows at once, and goes to the document behind it. */
export class Editor {
  readonly tool = signal<Tool>("jump");
  readonly hand = signal<Hand | null>(null);
  /** The square that the end in hand is over. */
  readonly over = signal<number | null>(null);
  /** Why the last step was not made. */
  readonly refusal = signal<string | null>(null);
  /** What the last step made. */
  readonly news = signal("");
  /** The board before the last step. */
  readonly earlier = signal<Setup | null>(null);
  readonly undos = signal<readonly BoardEdit[]>([]);
  readonly redos = signal<readonly BoardEdit[]>([]);
  private readonly chosen = signal<number | null>(null);
  /** The board once the document has taken every step. */
  private readonly ahead = signal<Setup | null>(null);
  private sending: Promise<void> = Promise.resolve();
  private failures = 0;

  /** Null while the document's board has mistakes. */
  readonly setup = computed(() => this.ahead.value ?? this.parts.doc.reading.value?.setup ?? null);
  readonly selected = computed(() => {
    const square = this.chosen.value;
    return square === null ? null : (this.jumpAt(square)?.old ?? null);
  });
  readonly trial = computed((): Trial | null => {
    const [setup, hand, over] = [this.setup.value, this.hand.value, this.over.value];
    if (!setup || !hand || over === null || (!hand.old && over === hand.fixed)) return null;
    const jump: Jump = hand.end === "from" ? [over, hand.fixed] : [hand.fixed, over];
    const edit = { remove: hand.old && [hand.old], add: [jump] };
    return { jump, edit, fault: editFault(setup, edit) };
  });
  /** The board that the figures are for. */
  readonly tried = computed(() => {
    const [setup, trial] = [this.setup.value, this.trial.value];
    return setup && trial && !trial.fault ? applyEdit(setup, trial.edit) : setup;
  });

  constructor(private readonly parts: Uses<"doc" | "dialogs" | "notice">) {}

  /** The jump that has an end on a square, held by that end. Of several, the selected one, or the one that starts there. */
  jumpAt(square: number, preferred?: Jump | null): Hand | null {
    const board = this.setup.value?.board;
    const jumps = board ? listJumps(board) : [];
    const jump = preferred?.includes(square)
      ? preferred
      : (jumps.find(([from]) => from === square) ?? jumps.find(([, to]) => to === square));
    return jump ? holding(jump, jump[0] === square ? "from" : "to") : null;
  }

  press(square: number): void {
    const [setup, tool, hand] = [this.setup.value, this.tool.value, this.hand.value];
    if (!setup) return;
    if (tool !== "jump") return this.mark(setup, tool, square);
    if (hand) return this.drop(square);
    const wasChosen = this.chosen.value === square;
    this.letGo();
    if (wasChosen) return;
    this.chosen.value = this.jumpAt(square) && square;
    if (setup.board.jumps.has(square)) return;
    // Whether any jump could start there.
    this.refusal.value = editFault(setup, { add: [[square, this.anyEnd(setup, square)]] });
    if (!this.refusal.value) this.hand.value = { fixed: square, end: "to" };
  }

  take(hand: Hand): void {
    batch(() => {
      this.letGo();
      this.hand.value = hand;
    });
  }

  /** Null is off the board, where nothing changes. */
  drop(square: number | null): void {
    const old = this.hand.value?.old;
    batch(() => {
      this.over.value = square;
      const [trial, setup] = [this.trial.value, this.setup.value];
      this.letGo();
      if (!trial || !setup || String(trial.jump) === String(old)) return;
      this.make(trial.edit);
      if (!trial.fault) this.news.value = tellJump(setup, trial.jump);
    });
  }

  /** False if there was nothing in hand, and nothing selected. */
  letGo(): boolean {
    const hadAny = !!(this.hand.value ?? this.selected.value);
    batch(() => {
      this.hand.value = this.over.value = this.chosen.value = this.refusal.value = null;
      this.news.value = "";
    });
    return hadAny;
  }

  make(edit: BoardEdit): void {
    const undo = this.step(edit);
    if (!undo) return;
    this.undos.value = [...this.undos.value, undo];
    this.redos.value = [];
  }

  undo(): void {
    this.replay(this.undos, this.redos);
  }

  redo(): void {
    this.replay(this.redos, this.undos);
  }

  /** The board that was there is kept among the user's. */
  startEmpty(): void {
    const setup = this.setup.value;
    if (!setup) return;
    const edit = emptying(setup);
    const send = async (): Promise<void> =>
      this.parts.notice.show(await pickBoard(this.parts, applyEdit(setup, edit)), "en");
    const undo = this.step(edit, send);
    this.undos.value = undo ? [...this.undos.value, undo] : [];
    this.redos.value = [];
  }

  private mark(setup: Setup, mark: SquareMark, square: number): void {
    const hasNothingToAsk = mark === "ask" && this.parts.doc.questions.value.length === 0;
    if (hasNothingToAsk) this.refusal.value = say("noQuestionsYet");
    else this.make(marking(setup, mark, square));
  }

  /** A square that leads nowhere, so that only the start can be at fault. */
  private anyEnd({ board }: Setup, square: number): number {
    const last = lastSquare(board);
    return square === last ? 1 : last;
  }

  private replay(from: Editor["undos"], to: Editor["undos"]): void {
    const edit = from.value.at(-1);
    if (!edit) return;
    from.value = from.value.slice(0, -1);
    const back = this.step(edit);
    if (back) to.value = [...to.value, back];
  }

  /** Gives what takes the step back, or null if it cannot be made. */
  private step(edit: BoardEdit, send = () => this.parts.doc.edit(edit)): BoardEdit | null {
    const before = this.setup.value;
    this.letGo();
    this.refusal.value = before && editFault(before, edit);
    if (!before || this.refusal.value) return null;
    const [after, { failures }] = [applyEdit(before, edit), this];
    const [undos, redos] = [this.undos.value, this.redos.value];
    batch(() => {
      this.earlier.value = before;
      this.ahead.value = after;
    });
    this.sending = this.sending.then(async () => {
      // Later steps were made on a board that never came to be.
      if (failures !== this.failures) return;
      try {
        await send();
        if (this.ahead.peek() === after) this.ahead.value = null;
      } catch (error) {
        this.failures++;
        batch(() => {
          this.letGo();
          this.ahead.value = this.earlier.value = null;
          [this.undos.value, this.redos.value] = [undos, redos];
        });
        this.parts.notice.report(error);
      }
    });
    return undoOf(before, edit);
  }
}
