import { isOn, ONE_GO_MS } from "./keys";

/**
 * A double click presses once, even where its first click has put another control under the
 * pointer. Only a button that `repeats`, and that had the first click too, hears the rest.
 */
export function ignoreRepeatedClicks(): () => void {
  let first: Element | null = null;
  const hear = (event: MouseEvent): void => {
    const repeater = (event.target as Element).closest("[data-repeats]");
    if (event.detail < 2) first = repeater;
    else if (!repeater || repeater !== first) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  let answeredAt = -Infinity;
  const hearKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return;
    // Enter that is held down clicks again and again.
    if (event.repeat && isOn(event, "button:not([data-repeats])")) event.preventDefault();
    // A second Enter after an answer would skip what came of it, or roll for the next player.
    if (isOn(event, ":is(.question, .counting) input")) answeredAt = event.timeStamp;
    else if (event.timeStamp - answeredAt < ONE_GO_MS) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  document.addEventListener("click", hear, options);
  document.addEventListener("keydown", hearKey, options);
  return () => listening.abort();
}

/** For a button that `repeats` for a quick player, but not for a mere double click. */
export function isSecondClick({ detail }: MouseEvent): boolean {
  return detail === 2;
}
