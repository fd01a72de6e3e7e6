import { h, type ComponentChild, type JSX } from "preact";
import type { Markup, SentChart } from "../../taskpane/big-screen/to-screen";
import "../../taskpane/classroom/live-chances.css";
import "../../taskpane/classroom/plot.css";

function draw(markup: Markup): ComponentChild {
  if (typeof markup === "string") return markup;
  return h(markup.tag, markup.attributes, ...markup.children.map(draw));
}

/** One of the classroom's charts, as large as the window. */
export function Chart({ chart, zoom }: { chart: SentChart; zoom: string }): JSX.Element {
  return (
    <section class="big-chart" lang="en" dir="ltr" style={{ zoom }}>
      <h2>{chart.title}</h2>
      {draw(chart.markup)}
    </section>
  );
}
