import { box, disc, edge, label, line, place, shape, star, WHITE } from "./svg";
import type { Mark, ThemeLook } from "./themes";

// Each is drawn about the origin.

/** A cup, 64 units across. */
export function trophy(colour: string, ink: string): string {
  const handles = "M-18-21h-11q-1 21 16 23M18-21h11q1 21-16 23";
  return (
    line(handles, ink, 8) +
    line(handles, colour, 3) +
    shape("M-20-28h40q1 30-15 36v9l10 4v8h-30v-8l10-4v-9q-16-6-15-36z", colour, edge(ink, 3)) +
    place({ x: 0, y: -12 }, shape(star(5, 10, 4.5), ink)) +
    line("M-15 21h30", ink, 3)
  );
}

export function sunburst(): string {
  return shape(star(12, 46, 30), WHITE, { opacity: 0.8 });
}

/** Each has its own outline as well as its colour. About 60 units across. */
export function markEmblem(mark: Mark, { marks }: ThemeLook): string {
  const [colour, rim] = [marks[mark], edge(WHITE, 4)];
  switch (mark) {
    case "ask":
      return disc(0, 0, 28, colour, rim) + label("?", { x: 0, y: 16 }, 46, { fill: WHITE });
    case "miss":
      return (
        place({ x: 0, y: 0 }, shape(star(4, 31, 31), colour, rim), 1, 22) +
        line("M-8-11v22M8-11v22", WHITE, 8)
      );
    case "bonus":
      return (
        box([-27, -27, 54, 54], 12, colour, rim) + line("M-19 0h18M-10-9v18M7-8l7-5v26", WHITE, 6)
      );
  }
}
