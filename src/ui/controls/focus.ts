import { signal } from "@preact/signals";
import { isOn } from "./keys";

/** Keys reach the pane only while this is true. */
export const hasFocus = signal(true);

/** Moves the focus to the control that the screen begins with. */
export function focusScreen(): void {
  const first = ["[data-first]", "h1[tabindex]", "main"]
    .map((selector) => document.querySelector<HTMLElement>(selector))
    .find((element) => element !== null);
  first?.focus({ preventScroll: true });
}

/** Space rolls, and must not press Undo again because that was the last thing clicked. */
export function returnFocusAfterPointing(): () => void {
  let isPointing = false;
  const returnFocus = (event: Event): void => {
    const isUsed = event.type === "change" || isOn(event, "button, button *");
    if (isPointing && isUsed) focusScreen();
  };
  const listening = new AbortController();
  const listen = (type: string, hear: (event: Event) => unknown): void =>
    document.addEventListener(type, hear, { signal: listening.signal, capture: true });
  listen("pointerdown", () => (isPointing = true));
  listen("keydown", () => (isPointing = false));
  listen("click", returnFocus);
  listen("change", returnFocus);
  return () => listening.abort();
}

/** Whenever what had the focus goes away, the focus moves to the screen's first control. */
export function keepFocus(root: Element): () => void {
  let isFirst = true;
  const fix = (): void => {
    const isLost = document.activeElement === document.body;
    // Except on opening, the focus is never taken from someone who is at work on the sheet.
    if (isLost && (isFirst || document.hasFocus())) focusScreen();
    isFirst &&= document.activeElement === document.body;
    hasFocus.value = document.hasFocus();
  };
  const lose = (): void => void (hasFocus.value = false);
  const observer = new MutationObserver(fix);
  observer.observe(root, { childList: true, subtree: true });
  window.addEventListener("focus", fix);
  window.addEventListener("blur", lose);
  fix();
  return () => {
    observer.disconnect();
    window.removeEventListener("focus", fix);
    window.removeEventListener("blur", lose);
  };
}
