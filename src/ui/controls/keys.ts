import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../core/game/squares";
import { tidy } from "../../core/text/tidy";

/** Keys that come closer together than this were typed in one go, by one player. */
export const ONE_GO_MS = 400;

/** Hears the keys that are neither typed into a field nor meant for a dialog or for Excel. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const isForOthers = event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented;
      const isTyping =
        event.key !== "Escape" && isOn(event, "input:not([type=checkbox]), textarea, select");
      // A host may take the screen out of the page, to ask something of its own.
      const isShown = document.querySelector("main") && !document.querySelector("dialog[open]");
      if (!isForOthers && !isTyping && isShown) latest.current(event);
    };
    document.addEventListener("keydown", hear);
    return () => document.removeEventListener("keydown", hear);
  }, []);
}

export function isOn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.matches(selector);
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function arrowOf({ key }: KeyboardEvent): Point | undefined {
  return ARROWS[key];
}

/** "Any key", but for those that move about the pane or that drive a screen reader. */
export function isAnyKey({ key }: KeyboardEvent): boolean {
  return !["Escape", "Tab", "Shift", "CapsLock", "Insert"].includes(key);
}

/** In Western digits. For a letter of another script, the Latin one that shares its key. */
export function plainKey({ key, code }: KeyboardEvent): string {
  if (/^[ -~]*$/.test(key)) return key;
  return /^Key(.)$/.exec(code)?.[1] ?? tidy(key);
}

/** Presses the button that names this key as its shortcut. The screen's own beats the top bar's. */
export function pressShortcut(event: KeyboardEvent): void {
  const key = plainKey(event).toLowerCase();
  const button = [...document.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")].findLast(
    (each) => each.getAttribute("aria-keyshortcuts")?.toLowerCase() === key,
  );
  if (!button || event.repeat) return;
  // Or the letter would be typed into the screen that it opens.
  event.preventDefault();
  button.click();
}
