import type { JSX } from "preact";

/** Strokes on a grid of 24. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  more: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  skip: "M5 5l10 7-10 7zM19 5v14",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  smaller: "M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L20 20M8 10.5h5",
  larger: "M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6.5a8 8 0 010 11",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  load: "M3 19V5h6l2 3h10v11z",
  save: "M12 4v11M7 10l5 5 5-5M4 20h16",
  help: "M8.5 8.5a3.5 3.5 0 115 3.2c-1 .5-1.5 1.3-1.5 2.8M12 19v.1",
  question: "M4 4h16v13h-8l-5 4v-4H4zM10 9a2 2 0 112 2M12 14v.1",
  exit: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  board: "M4 4h16v16H4zM4 12h16M12 4v16",
  ladder: "M8 3v18M16 3v18M8 7h8M8 12h8M8 17h8",
  screen: "M3 5h18v11H3zM12 16v4M8 20h8",
  chart: "M5 20v-7M12 20V4M19 20V9",
  share: "M12 15V4M8 8l4-4 4 4M5 12v8h14v-8",
  globe: "M3 12a9 9 0 1018 0 9 9 0 10-18 0h18M12 3c-5.5 5-5.5 13 0 18 5.5-5 5.5-13 0-18",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 018 0v3",
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 106 0 3 3 0 10-6 0M5 17a3 3 0 106 0 3 3 0 10-6 0",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
} as const;

export type IconName = keyof typeof PATHS;

/** These point along the line of text, and so turn round with it. */
const POINTING: readonly IconName[] = ["back", "undo", "redo", "exit"];

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg
      class={POINTING.includes(name) ? "icon pointing" : "icon"}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
