import { computed, signal } from "@preact/signals";
import { delay } from "es-toolkit";
import type { Scene } from "../../../core/scene/scene";
import type { SpritePress } from "../../../core/scene/sprite";
import type { CellPosition } from "../../../core/table/grid";
import type { BoardView } from "../../../session/board-view";
import { ExcelError } from "../excel-error";
import type { Context } from "../job";
import type { ExcelQueue } from "../queue";
import type { PendingSave } from "../store/pending-save";
import type { BoardSheet, ShowOptions } from "./board-sheet";

/** How the sheet stands to the game. */
type ViewState =
  | { readonly is: "in-step" }
  /** Excel has refused, and is left alone until the timer ends or the game comes to rest. */
  | { readonly is: "behind"; readonly cause: Error; readonly retry: ReturnType<typeof setTimeout> }
  /** A try is under way. Nobody waits for it: the queue would only fill with more. */
  | { readonly is: "catching-up"; readonly cause: Error };

/** What the next batch has to do besides showing the scene. */
interface Owed extends ShowOptions {
  /** Forget what is on the sheet, and look. */
  readonly survey: boolean;
}

const NOTHING_OWED: Owed = { check: false, reveal: false, survey: false };
const RETRY_MS = 1500;

/** Keeps the sheet showing the game. Where Excel refuses, play goes on, and it catches up later. */
export class ExcelBoardView implements BoardView {
  private readonly state = signal<ViewState>({ is: "in-step" });
  private scene: Scene | null = null;
  private owed = NOTHING_OWED;
  /** Whether our user is on another sheet, from which a selection would pull them away. */
  isAway = false;
  /** Whether they roll by the cell, which must then be back in view after each move. */
  rollsOnSheet = false;
  /** Told of a click on a die or a square. */
  onPress?: (press: SpritePress) => void;
  /** Why the sheet is behind the game. */
  readonly problem = computed(() => {
    const state = this.state.value;
    return state.is === "in-step" ? null : state.cause;
  });

  constructor(
    private readonly queue: ExcelQueue,
    private readonly sheet: BoardSheet,
    private readonly save: PendingSave,
  ) {
    sheet.onPress = (name) => {
      const press = this.scene?.sprites.find((sprite) => sprite.name === name)?.press;
      if (press) this.onPress?.(press);
    };
    queue.onLateBatch(() => void this.redraw());
  }

  /** Where the board was last drawn. */
  get sheetId(): string | null {
    return this.sheet.sheetId;
  }

  get rollCell(): CellPosition | null {
    return this.sheet.rollCell;
  }

  /** The cell that was last selected to scroll the board. */
  get scrolledTo(): CellPosition | null {
    return this.sheet.scrolling.selected;
  }

  async frame(scene: Scene): Promise<void> {
    this.scene = scene;
    if (this.state.peek().is === "in-step" || this.save.state.peek() === "due") await this.send();
  }

  settle(scene: Scene): Promise<void> {
    this.scene = scene;
    this.owed = { ...this.owed, check: true };
    return this.send();
  }

  revealNext(): void {
    this.owed = { ...this.owed, reveal: true };
  }

  /** Draws afresh from what is really on the sheet. */
  redraw(): Promise<void> {
    this.owed = { ...this.owed, check: true, survey: true };
    return this.send();
  }

  async parkSelection(): Promise<void> {
    this.owed = { ...this.owed, park: true };
    // A roll that has just begun takes it along in its first batch.
    await delay(0);
    await this.queue.drained();
    if (this.owed.park) await this.send();
  }

  /** Removes what has been drawn, by this pane or an earlier one. */
  async erase(): Promise<void> {
    await this.queue.run(async (context) => this.sheet.erase(context));
  }

  stop(): void {
    this.scene = null;
    this.become({ is: "in-step" });
  }

  private async send(): Promise<void> {
    const state = this.state.peek();
    switch (state.is) {
      case "in-step":
        return this.tryToDraw();
      case "behind":
        this.become({ is: "catching-up", cause: state.cause });
        return void this.tryToDraw();
      case "catching-up":
        return;
    }
  }

  private async tryToDraw(): Promise<void> {
    try {
      await this.save.lead((context) => this.draw(context));
      this.become({ is: "in-step" });
    } catch (error) {
      if (!this.scene) return;
      const cause = error instanceof Error ? error : new ExcelError("failed", error);
      this.become({ is: "behind", cause, retry: setTimeout(() => void this.send(), RETRY_MS) });
    }
  }

  /** Runs at the head of the queue, so it draws the newest scene, and again if that has changed. */
  private async draw(context: Context): Promise<void> {
    const { scene, owed } = this;
    if (owed.survey) this.sheet.forget();
    const sight = owed.check && this.rollsOnSheet ? "panel" : "piece";
    const follow = this.isAway ? undefined : sight;
    if (scene) await this.sheet.show(context, scene, { ...owed, follow });
    if (this.owed === owed) this.owed = NOTHING_OWED;
    const isStale = this.scene !== scene || this.owed !== NOTHING_OWED;
    if (this.state.peek().is === "catching-up" && isStale) await this.draw(context);
  }

  private become(next: ViewState): void {
    const state = this.state.peek();
    if (state.is === "behind") clearTimeout(state.retry);
    this.state.value = next;
  }
}
