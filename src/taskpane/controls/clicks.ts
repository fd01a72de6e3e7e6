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
  document.addEventListener("click", hear, true);
  return () => document.removeEventListener("click", hear, true);
}

/** For a button that `repeats` for a quick player, but not for a mere double click. */
export function isSecondClick({ detail }: MouseEvent): boolean {
  return detail === 2;
}
