import type { Frame } from "playwright-core";

/** Words that are broken in two, or that spill out of their button, list, shape or window. */
export function cutOffWords(frame: Frame, within: string = "body"): Promise<string[]> {
  return frame.evaluate((selector) => {
    const found: string[] = [];
    /** What is kept for screen readers alone. */
    const isClipped = (element: Element | null): boolean =>
      !!element &&
      (getComputedStyle(element).clipPath === "inset(50%)" || isClipped(element.parentElement));
    const canvas = document.createElement("canvas").getContext("2d")!;
    for (const root of document.querySelectorAll(selector)) {
      for (const select of root.querySelectorAll("select")) {
        const style = getComputedStyle(select);
        if (!select.checkVisibility({ opacityProperty: true })) continue;
        canvas.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
        // Less its padding and its arrow.
        const room = select.clientWidth - 32;
        for (const { text } of select.options) {
          if (canvas.measureText(text).width > room) found.push(text);
        }
      }
      const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        const parent = text.parentElement!;
        if (!parent.checkVisibility() || parent.closest("option") || isClipped(parent)) continue;
        const holder = parent.closest("button, .text-box, [data-cell]");
        const box = (holder ?? document.documentElement).getBoundingClientRect();
        for (const { 0: word, index } of text.textContent!.matchAll(/[\p{L}\p{M}]+/gu)) {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          const parts = [...range.getClientRects()];
          const isOutside = parts.some(({ left, right, top, bottom }) => {
            const middle = (top + bottom) / 2;
            const isOver = holder !== null && (middle < box.top || middle > box.bottom);
            return left < box.left - 1 || right > box.right + 1 || isOver;
          });
          if (isOutside || parts.some(({ top }) => top > parts[0]!.top + 5)) found.push(word);
        }
      }
    }
    return found;
  }, within);
}

/** Words in Latin letters that are on show or read out, and are not marked as English or as the user’s. */
export function latinWords(frame: Frame): Promise<string[]> {
  return frame.evaluate(() =>
    [...document.querySelectorAll("body *:not(script, style)")]
      .filter((element) => !element.closest<HTMLElement>("[lang]")?.lang.match(/^(en|es|fr|$)/))
      .flatMap((element) => [
        ...["aria-label", "alt", "title", "placeholder"].map((name) => element.getAttribute(name)),
        ...[...element.childNodes].map((node) => node.nodeValue),
        getComputedStyle(element, "::before").content.replace(/^(none|normal)$/, ""),
      ])
      .flatMap((text) => text?.match(/[a-z]{3,}/gi) ?? []),
  );
}
