import type { Signal } from "@preact/signals";
import { batch, signal } from "@preact/signals";
import { BadFile } from "../../../files/bad-file";
import type { Area } from "../../../files/xlsx/area";
import { areaAddress } from "../../../files/xlsx/area";
import type { Bounds, Sheet } from "../../../files/xlsx/book";
import { cellAt } from "../../../files/xlsx/cells";
import type { Direction } from "../../../files/xlsx/lines";
import { Lines, POINTS_PER_PIXEL } from "../../../files/xlsx/lines";
import { cellAddress } from "../../../core/table/grid";
import type { Host } from "../host/host";
import { Refusal } from "../host/refusal";
import type { User } from "../host/user";
import type { BrowserStorage } from "./browser-storage";
import { areFaultsInAddress } from "./options";
import { objectionTo } from "./validation";

export interface StateProps {
  readonly state: PageState;
}

export const pixels = (points: number): number => points / POINTS_PER_PIXEL;

/** The window around the workbook: what is being typed, what is selected, and what is said. */
export class PageState {
  /** Goes up after every batch and every act. */
  readonly tick = signal(0);
  /** Changes only when the cells have to be drawn again. */
  readonly gridRevision = signal("");
  /** The text of the cell that is being edited. */
  readonly draft = signal<string | null>(null);
  readonly selectedShapeId = signal<string | null>(null);
  /** Where the shape that is being dragged would land. */
  readonly dragged = signal<Partial<Bounds> | null>(null);
  readonly isPaneOpen = signal(true);
  readonly showsFaults = signal(areFaultsInAddress());
  readonly hasCoauthor = signal(false);
  /** The input that holds the keyboard for the sheet. */
  keyboard: HTMLInputElement | null = null;
  /** The edit stays with its cell, even if the add-in shows another sheet meanwhile. */
  private edited: { readonly sheet: Sheet; readonly area: Area } | null = null;

  constructor(
    readonly host: Host,
    readonly storage: BrowserStorage,
    readonly notice: Signal<string>,
  ) {
    host.watch(() => this.refresh());
  }

  get sheet(): Sheet {
    return this.host.activeSheet;
  }

  /** The active cell, as it would be typed. */
  get entry(): string {
    const { top, left } = this.sheet.selection;
    const { formula, value = "" } = cellAt(this.sheet, top, left);
    const needsApostrophe = typeof value === "string" && /^[=+'-]|^[\d ./-]+$/.test(value);
    return formula ?? `${needsApostrophe ? "'" : ""}${value}`;
  }

  lines(direction: Direction): Lines {
    return new Lines(this.sheet, direction, this.host.conditions.scaling);
  }

  refresh(): void {
    batch(() => {
      this.tick.value++;
      if (!this.host.workbook.selectedShapes.has("user")) this.selectedShapeId.value = null;
      this.gridRevision.value = `${this.host.workbook.gridRevision} ${this.host.conditions.scaling}`;
    });
  }

  /** Acts as the user on the active sheet, after finishing any edit. A refusal becomes the notice. */
  act(action: (user: User, sheetId: string) => unknown): void {
    this.finishEdit();
    try {
      action(this.host.user, this.sheet.id);
    } catch (error) {
      this.report(error);
    }
  }

  report(error: unknown): void {
    if (!(error instanceof Refusal || error instanceof BadFile)) throw error;
    this.notice.value = error.message;
  }

  select(area: Area): void {
    this.selectedShapeId.value = null;
    this.act((user, sheet) => user.select(sheet, areaAddress(area)));
  }

  edit(text: string | null): void {
    const { sheet } = this;
    this.edited = text === null ? null : (this.edited ?? { sheet, area: sheet.selection });
    this.host.conditions.editing = text !== null;
    this.draft.value = text;
    // Keys can come faster than the page is drawn, so the input is kept in step here.
    if (this.keyboard && this.keyboard.value !== text) this.keyboard.value = text ?? "";
  }

  finishEdit(): void {
    const [text, edited] = [this.draft.value, this.edited];
    if (text === null || !edited) return;
    const { sheet, area } = edited;
    this.edit(null);
    this.notice.value = objectionTo(text, sheet, area);
    if (this.notice.value) return;
    this.act((user) => user.type(sheet.id, cellAddress(area.top, area.left), text));
  }

  focus(): void {
    this.keyboard?.focus({ preventScroll: true });
  }
}
