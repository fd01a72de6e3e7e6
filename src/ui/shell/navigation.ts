import { signal } from "@preact/signals";

export type ScreenName =
  | "opening"
  | "menu"
  | "setup"
  | "play"
  | "load"
  | "save"
  | "tutorial"
  | "exit"
  | "board"
  | "editor"
  | "pictures"
  | "print"
  | "share"
  | "classroom"
  | "questions"
  | "check";

/** The screens for grown-ups, which are in English alone. */
export const ENGLISH_SCREENS: readonly ScreenName[] = ["pictures", "print", "classroom", "check"];

/** Which screen is showing, and which led to it. */
export class Navigation {
  readonly screen = signal<ScreenName>("opening");
  private trail: ScreenName[] = [];

  constructor(private readonly hasGame: () => boolean) {}

  go(screen: ScreenName): void {
    const current = this.screen.value;
    if (screen === current) return;
    const earlier = this.trail.indexOf(screen);
    if (screen === "menu" || screen === "play") this.trail = [];
    else this.trail = earlier >= 0 ? this.trail.slice(0, earlier) : [...this.trail, current];
    this.screen.value = screen;
  }

  /** To the screen that led here. The menu leads back to the game, and the game to the menu. */
  back(): void {
    const earlier = this.trail.at(-1);
    if (this.screen.value !== "menu") this.go(earlier && earlier !== "opening" ? earlier : "menu");
    else if (this.hasGame()) this.go("play");
  }
}
