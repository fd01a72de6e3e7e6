import { edge, line, place, shape, star, WHITE } from "./svg";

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
