import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Navigation } from "../shell/navigation";

/** The ways out of a screen, for controls at any depth. `renew` is for one whose code cannot be fetched. */
export const WaysOut = createContext<{ navigation: Navigation; renew(): Promise<void> } | null>(
  null,
);

/** While there is a `close`, Back calls it, and stays on the screen. */
export function useStep(close: (() => void) | false | undefined): void {
  const navigation = useContext(WaysOut)?.navigation;
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(
    () => (close ? navigation?.enterStep(() => latest.current && latest.current()) : undefined),
    [!close],
  );
}
