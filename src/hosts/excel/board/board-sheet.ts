import type { Picture } from "../../../core/art/picture";
import type { Scene } from "../../../core/scene/scene";
import { isPicture, type Sprite } from "../../../core/scene/sprite";
import type { CellPosition } from "../../../core/table/grid";
import { language } from "../../../core/text/say";
import type { Context } from "../job";
import { Backdrop, hasRoomForBackdrop, isBackdrop, seeThrough } from "./backdrop";
import { printOnOnePage, queueMeasure, sizeCells, toRect, type Measure } from "./cells";
import { Unmarked } from "../unmarked";
import { BOARD_SHEET, type OwnSheets, type SheetRole } from "../own-sheets";
import { rangeAt } from "../ranges";
import { eraseBoard } from "./erase";
import { isSamePlace, parkingPlace } from "./place";
import { clearRollCells, placeRollCell, queueUsedCells, type RollCell } from "./roll-cell";
import { Scrolling } from "./scrolling";
import { ShapePresses } from "./shape-presses";
import {
  addText,
  adopt,
  changeShape,
  disown,
  hasMark,
  isUntouched,
  listShapes,
  markOf,
  OwnShapes,
  type ShapeState,
} from "./shapes";

/** Turns a picture into PNG or JPEG, in base64. */
export type Rasterise = (picture: Picture, pixelsPerSquare: number) => Promise<string>;

export interface ShowOptions {
  /** Also look, in the same batch, at whether the user has disturbed anything, and fix it. */
  readonly check: boolean;
  /** Bring the board's sheet to the front. */
  readonly reveal: boolean;
  /** Move the selection off the Roll cell or a lit square, so that the next click selects it anew. */
  readonly park?: boolean;
  /** What to keep in view of a board that is larger than the screen. Only for the sheet in front. */
  readonly follow?: "piece" | "panel";
}

interface DrawnShape {
  readonly shape: { readonly id: string };
  readonly mark: string;
  state: ShapeState;
}

/** What is on the sheet, as far as we know. */
interface Drawn {
  readonly sheetId: string;
  readonly cellsKey: string;
  readonly measure: Measure;
  /** Whether the scene wanted one: the user's cells may have left it no room. */
  wantsRollCell: boolean;
  /** Null where it would hide the user's cells. */
  readonly backdrop: Backdrop | null;
  readonly shapes: Map<string, DrawnShape>;
}

// Twice the pixels of 100% zoom, to stay sharp on a dense screen or a projector.
const PIXELS_PER_POINT = 8 / 3;
// The user may disturb the sheet again while we fix it, but an Excel that never reports what we
// set must not keep us drawing for ever.
const MOST_SURVEYS = 2;

/** Makes the board's sheet match a scene. It reads shapes only to fix them, never as state. */
export class BoardSheet {
  private drawn: Drawn | null = null;
  private backdrop: { readonly key: string; readonly made: Backdrop } | null = null;
  private readonly unmarked = new Unmarked();
  private readonly own = new OwnShapes();
  private readonly presses = new ShapePresses((name) => this.onPress?.(name));
  /** Told the name of a sprite that was clicked. */
  onPress?: (name: string) => void;
  readonly scrolling = new Scrolling();
  /** Where the board and its Roll cell were last put. */
  sheetId: string | null = null;
  rollCell: RollCell | null = null;

  constructor(
    private readonly sheets: OwnSheets,
    private readonly rasterise: Rasterise,
    private readonly role: SheetRole = BOARD_SHEET,
  ) {}

  /** Makes the next `show` start from what is really on the sheet. */
  forget(): void {
    this.drawn = null;
  }

  /** One round trip, with only what changed. After a failure or a surprise, it draws afresh. */
  async show(context: Context, scene: Scene, options: ShowOptions): Promise<void> {
    // A cell is never written without a fresh look at what it holds.
    const needsCell = scene.hasRollCell && !this.drawn?.wantsRollCell;
    let drawn = this.drawn?.cellsKey === cellsKey(scene) && !needsCell ? this.drawn : null;
    // Until a batch is known to have ended well, nothing is known.
    this.drawn = null;
    let isIntact = drawn !== null && (await this.apply(context, scene, drawn, options));
    for (let surveys = 0; !isIntact && surveys < MOST_SURVEYS; surveys++) {
      drawn = await this.survey(context, scene);
      isIntact = await this.apply(context, scene, drawn, options);
      this.unmarked.clear();
    }
    this.drawn = drawn;
    if (drawn) await this.presses.listen(context, drawn.sheetId, pressedByShape(scene, drawn));
  }

  async erase(context: Context): Promise<void> {
    this.drawn = this.rollCell = null;
    const sheet = await this.sheets.find(context, this.role);
    if (sheet) await eraseBoard(context, sheet, (listed) => this.claim(listed));
  }

  private sort(listed: readonly Excel.Shape[]): ReturnType<OwnShapes["sort"]> {
    const { ours, copies } = this.own.sort(listed);
    const halfMade = listed.filter((shape) => this.unmarked.has(shape.id) && !ours.includes(shape));
    return { ours: [...ours, ...halfMade], copies };
  }

  /** Our shapes. The user's copies of them are made the user's for good. */
  private claim(listed: readonly Excel.Shape[]): Excel.Shape[] {
    const { ours, copies } = this.sort(listed);
    copies.forEach(disown);
    return ours;
  }

  /** Kept from survey to survey, as it is costly to draw and to hash. */
  private backdropFor(scene: Scene, measure: Measure): Backdrop {
    const key = cellsKey(scene) + measure.signature;
    if (this.backdrop?.key !== key) this.backdrop = { key, made: new Backdrop(scene, measure) };
    return this.backdrop.made;
  }

  /** Sizes the cells, learns which shapes can stay, and queues the removal of the rest. */
  private async survey(context: Context, scene: Scene): Promise<Drawn> {
    const { sheet, isNew } = await this.sheets.ensure(context, this.role);
    this.sheetId = sheet.id;
    context.changing.add(sheet.id);
    sheet.load("visibility").showGridlines = false;
    sizeCells(sheet, scene.cells);
    const measure = queueMeasure(sheet, scene.cells);
    const usedCells = queueUsedCells(sheet);
    const listed = listShapes(sheet);
    if (isNew) printOnOnePage(sheet);
    await context.sync();

    if (sheet.visibility !== "Visible") sheet.visibility = "Visible";
    const used = usedCells();
    const hasRoom = hasRoomForBackdrop(scene.cells, used.usersCells);
    const backdrop = hasRoom ? this.backdropFor(scene, measure()) : null;
    const wanted = marksOf(spritesOf(scene, backdrop), scene);
    const shapes = new Map<string, DrawnShape>();
    for (const shape of this.claim(listed.items)) {
      const { id, name } = shape;
      const mark = wanted.get(name);
      if (mark && hasMark(shape, mark) && !shapes.has(name)) {
        shape.lockAspectRatio = false;
        shapes.set(name, { shape: { id }, mark, state: {} });
      } else {
        shape.delete();
      }
    }
    this.rollCell = placeRollCell(sheet, scene, used);
    const wantsRollCell = scene.hasRollCell;
    return {
      sheetId: sheet.id,
      cellsKey: cellsKey(scene),
      measure: measure(),
      wantsRollCell,
      backdrop,
      shapes,
    };
  }

  /** One batch. False if its check finds that the sheet is not as we left it. */
  private async apply(
    context: Context,
    scene: Scene,
    drawn: Drawn,
    { check, reveal, park, follow }: ShowOptions,
  ): Promise<boolean> {
    context.changing.add(drawn.sheetId);
    let found: Excel.Worksheet | undefined;
    // Asked for only when needed, so that a frame in which nothing changed costs no round trip.
    const sheet = (): Excel.Worksheet =>
      (found ??= context.workbook.worksheets.getItem(drawn.sheetId));

    const sprites = spritesOf(scene, drawn.backdrop);
    const wanted = marksOf(sprites, scene);
    for (const [name, { shape, mark }] of drawn.shapes) {
      if (wanted.get(name) === mark) continue;
      sheet().shapes.getItem(shape.id).delete();
      drawn.shapes.delete(name);
    }

    const added: Excel.Shape[] = [];
    for (const sprite of sprites) {
      const rect = sprite.box && toRect(sprite.box, drawn.measure);
      const old = drawn.shapes.get(sprite.name);
      if (old) {
        const find = (): Excel.Shape => sheet().shapes.getItem(old.shape.id);
        // A new shape lands on top of those that belong above it, and a surveyed one may lie anywhere.
        const isSurveyed = old.state.visible === undefined;
        if (isBackdrop(sprite)) {
          if (isSurveyed) find().setZOrder("SendToBack");
        } else if (isSurveyed || added.length > 0) find().setZOrder("BringToFront");
        old.state = changeShape(find, sprite, rect, old.state);
      } else {
        const mark = markOf(sprite, scene);
        const shape = adopt(await this.add(sheet(), sprite, scene), sprite.name, mark);
        drawn.shapes.set(sprite.name, {
          shape,
          mark,
          state: changeShape(() => shape, sprite, rect, {}),
        });
        // Behind the user's own shapes too.
        if (isBackdrop(sprite)) shape.setZOrder("SendToBack");
        added.push(shape);
      }
    }

    const select = (place: CellPosition | null): void => {
      if (place) rangeAt(sheet(), place.row, place.column).select();
    };
    if (reveal) {
      sheet().activate();
      select(this.scrolling.first(scene));
    }
    if (park) select(this.rollCell ? parkingPlace(this.rollCell) : this.scrolling.selected);
    if (follow) select(this.scrolling.next(scene, follow === "panel"));
    if (!scene.hasRollCell) {
      if (this.rollCell) clearRollCells(sheet(), [this.rollCell]);
      this.rollCell = null;
      drawn.wantsRollCell = false;
    }
    const isIntact = check ? this.queueCheck(sheet(), scene, drawn) : null;
    await this.unmarked.syncAdding(context, added);
    return isIntact?.() ?? true;
  }

  private async add(sheet: Excel.Worksheet, sprite: Sprite, scene: Scene): Promise<Excel.Shape> {
    const { look, span } = sprite;
    if (!isPicture(look)) return addText(sheet, sprite.words, look);
    const pixels = (span ?? look.width) * scene.cells.square * PIXELS_PER_POINT;
    const base64 = await this.rasterise(look, pixels / look.width);
    return sheet.shapes.addImage(base64);
  }

  private queueCheck(sheet: Excel.Worksheet, scene: Scene, drawn: Drawn): () => boolean {
    const listed = listShapes(sheet);
    const measure = queueMeasure(sheet, scene.cells);
    const usedCells = queueUsedCells(sheet);
    const roll = this.rollCell;
    return () => {
      const { rollCells, usersCells } = usedCells();
      const isRoll = (cell: RollCell): boolean =>
        isSamePlace(cell, roll) && cell.content === roll?.content;
      const { ours, copies } = this.sort(listed.items);
      const isAsDrawn = (shape: Excel.Shape): boolean => {
        const known = drawn.shapes.get(shape.name);
        return known?.shape.id === shape.id && isUntouched(shape, known.state);
      };
      return (
        copies.length === 0 &&
        ours.length === drawn.shapes.size &&
        ours.every(isAsDrawn) &&
        measure().signature === drawn.measure.signature &&
        (!roll || rollCells.some(isRoll)) &&
        hasRoomForBackdrop(scene.cells, usersCells) === (drawn.backdrop !== null)
      );
    };
  }
}

function spritesOf(scene: Scene, backdrop: Backdrop | null): Sprite[] {
  if (!backdrop) return scene.sprites.map(seeThrough);
  return [...backdrop.sprites(scene.hasRollCell), ...scene.sprites];
}

function pressedByShape({ sprites }: Scene, { shapes }: Drawn): Map<string, string> {
  return new Map(
    sprites.flatMap(({ name, press }) => {
      const id = shapes.get(name)?.shape.id;
      return press !== undefined && id ? [[id, name]] : [];
    }),
  );
}

function marksOf(sprites: readonly Sprite[], scene: Scene): Map<string, string> {
  return new Map(sprites.map((sprite) => [sprite.name, markOf(sprite, scene)]));
}

function cellsKey({ cells, corner, theme }: Scene): string {
  return JSON.stringify([cells, corner, theme, language.peek().tag]);
}
