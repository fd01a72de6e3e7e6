import { CARD_MARGIN } from "../../../core/scene/cards";
import type { Scene } from "../../../core/scene/scene";
import { isPicture, SPRITE_NAME, type Sprite, type TextStyle } from "../../../core/scene/sprite";
import { directionOf, type TextDirection } from "../../../core/text/direction";
import { shortCode } from "../../../core/text/short-code";
import { freshId } from "../../../session/fresh-random";
import type { Rect } from "./cells";

/** What we last told Excel about a shape. Anything left out is unknown, and is sent again. */
export interface ShapeState extends Partial<Rect> {
  readonly rotation?: number;
  readonly visible?: boolean;
  readonly words?: string;
  readonly fontSize?: number;
  readonly direction?: TextDirection;
}

// A shape is ours only if it has one of our names and this title, which says what it shows, and
// ends in a code of its own.
const MARK = /^UpDown art \w+$/;
const GEOMETRY = ["width", "height", "left", "top", "rotation"] as const;
// Excel snaps shapes to pixels, and at odd zooms reports them up to about 2 points out.
const TOLERANCE_POINTS = 3.5;

const hashes = new WeakMap<Sprite["look"], string>();

/** A picture is drawn for one size of square, so that is part of what it shows. A font's size is not. */
export function markOf({ look }: Sprite, { cells }: Scene): string {
  const hash = hashes.get(look) ?? shortCode(JSON.stringify({ ...look, size: undefined }));
  hashes.set(look, hash);
  return `UpDown art ${hash}_${cells.square}`;
}

export function listShapes(sheet: Excel.Worksheet): Excel.ShapeCollection {
  const members = ["id", "name", "altTextTitle", "visible", ...GEOMETRY];
  return sheet.shapes.load(members.map((member) => `items/${member}`).join());
}

export function hasMark({ altTextTitle }: Excel.Shape, mark: string): boolean {
  return `${altTextTitle}_`.startsWith(`${mark}_`);
}

/** Tells our shapes from the user's copies of them, which have the same name and title. */
export class OwnShapes {
  /** The id of the shape that first had each title, also once that has been deleted. */
  private readonly originals = new Map<string, string>();

  /** Of shapes that are new to this pane, the original is the hindmost: a copy lands in front. */
  sort(listed: readonly Excel.Shape[]): { ours: Excel.Shape[]; copies: Excel.Shape[] } {
    const marked = listed.filter(
      ({ name, altTextTitle }) => SPRITE_NAME.test(name) && MARK.test(altTextTitle),
    );
    const keyOf = ({ name, altTextTitle }: Excel.Shape): string => `${name}\n${altTextTitle}`;
    for (const shape of marked) {
      if (!this.originals.has(keyOf(shape))) this.originals.set(keyOf(shape), shape.id);
    }
    const isOriginal = (shape: Excel.Shape): boolean =>
      this.originals.get(keyOf(shape)) === shape.id;
    return {
      ours: marked.filter(isOriginal),
      copies: marked.filter((shape) => !isOriginal(shape)),
    };
  }
}

/** Takes our mark off a copy, so that no later pane takes it for ours. */
export function disown(copy: Excel.Shape): void {
  copy.altTextTitle = "";
}

export function addText(sheet: Excel.Worksheet, words: string, style: TextStyle): Excel.Shape {
  const shape = sheet.shapes.addGeometricShape("RoundRectangle");
  const { textFrame } = shape;
  // The text comes first: a font set on an empty frame may not last.
  textFrame.textRange.text = words;
  textFrame.autoSizeSetting = "AutoSizeNone";
  textFrame.verticalAlignment = "Middle";
  textFrame.horizontalAlignment = "Center";
  textFrame.leftMargin = CARD_MARGIN.across;
  textFrame.rightMargin = CARD_MARGIN.across;
  textFrame.textRange.font.bold = style.bold;
  textFrame.textRange.font.color = style.colour;
  if (style.card.fill) shape.fill.setSolidColor(style.card.fill);
  else shape.fill.clear();
  shape.lineFormat.color = style.card.edge;
  shape.lineFormat.weight = 1.5;
  return shape;
}

/** Makes a new shape ours. The mark comes last, so that a shape that has it is whole. */
export function adopt(shape: Excel.Shape, name: string, mark: string): Excel.Shape {
  shape.lockAspectRatio = false;
  shape.placement = "Absolute";
  shape.name = name;
  shape.altTextTitle = `${mark}_${shortCode(freshId())}`;
  return shape.load("id");
}

/** Sends what differs, and only then asks for the shape. Returns all that is known of it now. */
export function changeShape(
  find: () => Excel.Shape,
  sprite: Sprite,
  rect: Rect | null,
  known: ShapeState,
): ShapeState {
  const rotation = ((Math.round(sprite.turned ?? 0) % 360) + 360) % 360;
  const placed = rect && { ...rect, rotation };
  const fontSize = isPicture(sprite.look) ? undefined : sprite.look.size;
  const next = { ...known, ...placed, visible: placed !== null, words: sprite.words, fontSize };
  let found: Excel.Shape | undefined;
  const shape = (): Excel.Shape => (found ??= find());

  for (const member of GEOMETRY) {
    if (placed && placed[member] !== known[member]) shape()[member] = placed[member];
  }
  if (next.visible !== known.visible) shape().visible = next.visible;
  if (next.words !== known.words) {
    shape().altTextDescription = next.words;
    if (!isPicture(sprite.look)) shape().textFrame.textRange.text = next.words;
  }
  const direction = isPicture(sprite.look) ? undefined : directionOf(sprite.words);
  if (direction && direction !== known.direction) {
    shape().textFrame.readingOrder = direction === "rtl" ? "RightToLeft" : "LeftToRight";
  }
  if (fontSize && fontSize !== known.fontSize) shape().textFrame.textRange.font.size = fontSize;
  return { ...next, direction };
}

/** Whether a listed shape is still as we left it. */
export function isUntouched(shape: Excel.Shape, state: ShapeState): boolean {
  const inPlace = (member: (typeof GEOMETRY)[number]): boolean =>
    Math.abs(shape[member] - (state[member] ?? shape[member])) <= TOLERANCE_POINTS;
  return shape.visible === state.visible && GEOMETRY.every(inPlace);
}
