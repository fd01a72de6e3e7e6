import type { Photos } from "../../art/photo";
import type { Picture } from "../../art/picture";
import { THEME_LOOKS } from "../../art/themes";
import type { Question } from "../../quiz/question";
import type { Setup } from "../../game/setup";
import { lineArt } from "./line-art";
import type { Ink, Paper } from "./plan";

/** What to print, and on what. */
export interface PrintJob {
  readonly setup: Setup;
  readonly questions: readonly Question[];
  /** Leaves out the cards and their key. Questions are still written on their squares. */
  readonly skipsCards?: boolean;
  readonly photos: Photos;
  readonly paper: Paper;
  readonly ink: Ink;
}

export const NO_PHOTOS: Photos = { board: null, pieces: {} };

export function inked({ ink }: PrintJob, picture: Picture): Picture {
  return ink === "black" ? lineArt(picture) : picture;
}

/** Line art is traced from a theme with pale snakes or chutes, dark outlines and pale ladders. */
export function drawnSetup({ setup, ink }: PrintJob): Setup {
  return ink === "black" && setup.theme !== "playground" ? { ...setup, theme: "jungle" } : setup;
}

export function accentOf({ setup, ink }: PrintJob): string {
  return ink === "black" ? "#000000" : THEME_LOOKS[setup.theme].accent;
}
