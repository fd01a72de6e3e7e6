import type { Piece } from "../game/players";
import type { Photo } from "./photo";
import { picture, type Picture } from "./picture";
import { box, disc, edge, escape, line, place, shape, tag, WHITE } from "./svg";
import { GOLD, OUTLINE } from "./themes";

export const PIECE_COLOURS: Record<Piece, string> = {
  pawn: "#2f80f5",
  star: "#ffd21f",
  rocket: "#ee3338",
  heart: "#ff7fbf",
  frog: "#4cc13c",
  crown: "#ff8f1a",
  gem: "#a566f5",
  robot: "#a9c3d1",
};

interface Figure {
  /** The silhouette, about the origin, within 41 units of it each way. */
  readonly body: string;
  readonly details: string;
}

const CENTRE = { x: 50, y: 49 };
const THIN = edge(OUTLINE, 3);

function face(y: number, spread: number = 10): string {
  const eye = (x: number): string => disc(x, y, 4.6, OUTLINE) + disc(x + 1.4, y - 1.6, 1.5, WHITE);
  return eye(-spread) + eye(spread) + line(`M-6 ${y + 9}q6 6 12 0`, OUTLINE, 3.2);
}

function shine(d: string): string {
  return line(d, WHITE, 4, { opacity: 0.7 });
}

function frogEye(x: number): string {
  return disc(x, -20, 10, WHITE) + disc(x * 0.92, -19, 5.5, OUTLINE);
}

const FIGURES: Record<Piece, Figure> = {
  pawn: {
    body: "M-12 1a22 22 0 1 1 24 0q2 17 15 24q6 4 5 15h-64q-1-11 5-15q13-7 15-24z",
    details: face(-20, 8) + line("M-15 4h30M-26 27h52", OUTLINE, 3) + shine("M-7 12q-1 5-5 9"),
  },
  star: {
    body: "M0-40 14-15 41-9 22 12 26 39 0 27-26 39-22 12-41-9-14-15z",
    details: face(0) + shine("M-1-26-6-16"),
  },
  rocket: {
    body: "M0-42q25 18 21 49l13 13v18l-19-9h-5l-10 13-10-13h-5l-19 9v-18l13-13q-4-31 21-49z",
    details:
      shape("M-10 29h20l-10 13z", GOLD, THIN) +
      shape("M-21 7l6 22h30l6-22q-21 8-42 0z", WHITE, THIN) +
      disc(0, -10, 10.5, "#a5e6ff", THIN),
  },
  heart: {
    body: "M0-19c10-23 40-17 40 8c0 21-22 36-40 50c-18-14-40-29-40-50c0-25 30-31 40-8z",
    details: face(-1, 12) + shine("M-31-12q1-10 10-11"),
  },
  frog: {
    body: "M-5-17h10a16 16 0 1 1 28 7c12 12 9 28-3 36l8 11h-76l8-11c-12-8-15-24-3-36a16 16 0 1 1 28-7z",
    details:
      frogEye(-20) + frogEye(20) + shape("M-23 6q23 7 46 0q-5 19-23 19t-23-19z", "#c9304a", THIN),
  },
  crown: {
    body: "M-32 36-40-24-18-7 0-37 18-7 40-24 32 36z",
    details: shape("M-33.5 24h67l-1.5 12h-64z", GOLD, THIN) + face(3) + disc(0, -35, 6, GOLD, THIN),
  },
  gem: {
    body: "M-22-32h44l19 24-41 49-41-49z",
    details:
      shape("M-21-29h14l-10 19h-19zM7-29h14l15 19h-19z", WHITE, { opacity: 0.55 }) +
      line("M-40-8h80", OUTLINE, 3) +
      face(3, 9),
  },
  robot: {
    body: "M-3-22v-9h6v9h21q8 0 8 8v11h8v22h-8v11q0 8-8 8h-48q-8 0-8-8v-11h-8v-22h8v-11q0-8 8-8z",
    details:
      disc(0, -35, 6.5, "#ee3338", THIN) +
      box([-24, -12, 48, 24], 9, OUTLINE) +
      line("M-11 0h0M11 0h0", "#5ff2ff", 12) +
      box([-15, 20, 30, 9], 3, WHITE, THIN),
  },
};

const ROUND = "M-41 0a41 41 0 1 0 82 0a41 41 0 1 0-82 0z";

/** A photo is shown in a ring of the piece's colour. */
export function piecePicture(piece: Piece, photo?: Photo | null): Picture {
  const { body, details } = photo ? { body: ROUND, details: portrait(photo) } : FIGURES[piece];
  // A broad white rim in a dark one lifts the piece off any square, and off a snake of its colour.
  const drawing =
    line(body, OUTLINE, 29, { transform: "translate(0 2)" }) +
    line(body, WHITE, 22) +
    shape(body, PIECE_COLOURS[piece], edge(OUTLINE, 4)) +
    details;
  return picture(1, 1, place(CENTRE, drawing, 0.87));
}

function portrait({ dataUrl }: Photo): string {
  const frame = { x: -32, y: -32, width: 64, height: 64, preserveAspectRatio: "xMidYMid slice" };
  return (
    tag("clipPath", { id: "round" }, disc(0, 0, 32, WHITE)) +
    disc(0, 0, 32, WHITE) +
    tag("image", { ...frame, "clip-path": "url(#round)", href: escape(dataUrl) })
  );
}
