import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { backdropPicture } from "../../../core/art/backdrop";
import { svgUrl } from "../../../core/art/picture";
import type { Theme } from "../../../core/game/setup";

/** The window in which the panel is as large as the task pane. In a larger one it grows. */
export const PANE_SIZED = { width: 860, height: 480 };

/** Draws the component again when the window is resized. */
export function useWindowSize(): { width: number; height: number } {
  const redraw = useState({})[1];
  useLayoutEffect(() => {
    const follow = (): void => redraw({});
    addEventListener("resize", follow);
    return () => removeEventListener("resize", follow);
  }, []);
  return { width: innerWidth, height: innerHeight };
}

/** How many times its size in the pane a thing should be, to be read from afar. */
export function useEnlargement(tall: number = PANE_SIZED.height): number {
  const { width, height } = useWindowSize();
  return Math.max(1, Math.min(width / PANE_SIZED.width, height / tall));
}

/** The style that puts a theme's scenery behind something about the shape of the window. */
export function useBackdrop(theme: Theme | undefined): { backgroundImage?: string } {
  const { width, height } = useWindowSize();
  // In steps, so that it is not drawn anew all through a resize.
  const shape = Math.max(1, Math.round((4 * width) / Math.max(1, height))) / 4;
  return useMemo(
    () => ({
      backgroundImage: theme && `url("${svgUrl(backdropPicture(theme, 10 * shape, 10))}")`,
    }),
    [theme, shape],
  );
}
