import type { Picture } from "../art/picture";
import type { Box } from "./layout";

export interface TextStyle {
  /** In points. */
  readonly size: number;
  readonly bold: boolean;
  readonly colour: string;
  /** The colours of the card behind it. With no fill, what is under it shows. */
  readonly card: { readonly fill: string | null; readonly edge: string };
}

export type SpritePress =
  | { readonly on: "roll" }
  | { readonly on: "pick"; readonly face: number }
  | { readonly on: "tap"; readonly square: number };

/** One named shape as it should be. */
export interface Sprite {
  readonly name: string;
  readonly look: Picture | TextStyle;
  /** The alt text, and for a text box what it says. */
  readonly words: string;
  /** Null while it is hidden. */
  readonly box: Box | null;
  readonly turned?: number;
  /** How wide a picture is at its largest, in squares, if not its own width. */
  readonly span?: number;
  /** What a click on it does just now. A sprite that is ever pressed always has this. */
  readonly press?: SpritePress | null;
}

/** Every name that a sprite can have. */
export const SPRITE_NAME =
  /^UpDown (board|turn|story|prompt|question|answer|stake|halo|bump|confetti|banner|(piece|badge|die|pick|tap|hop|moment|rest|backdrop) \w+)$/;

export function isPicture(look: Sprite["look"]): look is Picture {
  return "svg" in look;
}
