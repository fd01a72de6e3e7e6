import { computed, signal } from "@preact/signals";

export const SCREEN_NAMES = [
  "opening",
  "menu",
  "setup",
  "play",
  "load",
  "save",
  "tutorial",
  "exit",
  "board",
  "editor",
  "pictures",
  "print",
  "share",
  "classroom",
  "questions",
  "check",
] as const;
export type ScreenName = (typeof SCREEN_NAMES)[number];

/** The screens for grown-ups, which are in English alone. */
export const ENGLISH_SCREENS: readonly ScreenName[] = ["pictures", "print", "classroom", "check"];

/** What Back would go through, the earliest first. A null is a step into the screen before it. */
export type Trail = readonly (ScreenName | null)[];

const isHub = (screen: ScreenName): boolean => screen === "menu" || screen === "play";

/** Which screen is showing, and which led to it. */
export class Navigation {
  private readonly screens = signal<readonly ScreenName[]>([]);
  /** The ways out of the steps that are open within the screen, such as a page of the classroom. */
  private readonly steps = signal<readonly (() => void)[]>([]);
  readonly screen = computed(() => this.screens.value.at(-1) ?? "opening");
  readonly trail = computed((): Trail => [
    ...this.screens.value,
    ...this.steps.value.map(() => null),
  ]);

  constructor(private readonly hasGame: () => boolean) {}

  /** To a screen that led here, it goes back. But Back must not pass over the menu or the game. */
  go(screen: ScreenName): void {
    const screens = this.screens.peek();
    const earlier = screens.indexOf(screen, isHub(screen) ? 0 : screens.findLastIndex(isHub) + 1);
    this.screens.value = earlier < 0 ? [...screens, screen] : screens.slice(0, earlier + 1);
  }

  /** Out of a step, or to the screen that led here. The menu leads back to the game, and the game to the menu. */
  back(): void {
    const [close, screen] = [this.steps.peek().at(-1), this.screen.peek()];
    if (close) close();
    else if (screen === "play") this.go("menu");
    else if (screen !== "menu") this.go(this.screens.peek().at(-2) ?? "menu");
    else if (this.hasGame()) this.go("play");
  }

  /** Back calls `close`, until the result is called. */
  enterStep(close: () => void): () => void {
    this.steps.value = [...this.steps.peek(), close];
    return () => (this.steps.value = this.steps.peek().filter((each) => each !== close));
  }

  /** For a browser's Back and Forward. A step that has been closed does not open again. */
  follow(trail: Trail): void {
    const screens = trail.filter((screen) => screen !== null);
    if (String(screens) === String(this.screens.peek())) {
      for (const close of this.steps
        .peek()
        .slice(trail.length - screens.length)
        .reverse())
        close();
    } else {
      this.screens.value = screens.map((each) =>
        each === "play" && !this.hasGame() ? "menu" : each,
      );
    }
  }
}
