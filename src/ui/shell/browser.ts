import { freshRandom } from "../../session/fresh-random";
import type { Device } from "./parts";
import { playSound } from "./sound";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const BROWSER: Device = {
  playSound,
  random: freshRandom,
  prefersStillness: () => stillness.matches,
};

export function hearErrors(report: (error: unknown) => void): void {
  // An event with no error is the browser's own remark, such as that of a ResizeObserver.
  addEventListener("error", ({ error }) => error && report(error));
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
}

/** Follows the host's theme where it tells its background, as "#rrggbb", and else the system's. */
export function followTheme(background?: string): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = (): void => {
    // Green carries most of a colour's brightness, and Office's backgrounds are greys.
    const isDark = background ? parseInt(background.slice(-4, -2), 16) < 128 : system.matches;
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
  };
  system.addEventListener("change", apply);
  apply();
}
