import type { ComponentChildren, JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../../../core/text/say";
import { Button } from "../parts";
import { BigScreenContext } from "./big-screen";

/** A chart with a button that shows it on the big screen. It takes its styles from plot.css. */
export function Projectable({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const bigScreen = useContext(BigScreenContext);
  const chart = useRef<HTMLDivElement>(null);
  const shown = bigScreen?.chart.value;
  const isShown = !!shown && shown.element === chart.current;
  useLayoutEffect(() => {
    const element = chart.current;
    return () => {
      if (bigScreen && bigScreen.chart.peek()?.element === element) bigScreen.chart.value = null;
    };
  }, []);
  const toggle = (): unknown => {
    if (!bigScreen || !chart.current) return;
    bigScreen.chart.value = isShown ? null : { title, element: chart.current };
    return bigScreen.open();
  };
  return (
    <>
      <div ref={chart} class="stack">
        {children}
      </div>
      {bigScreen && (
        <Button icon="screen" pressed={isShown} onPress={toggle}>
          {say("showOnBigScreen")}
        </Button>
      )}
    </>
  );
}
