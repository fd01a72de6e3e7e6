import { h, type ComponentChild, type JSX } from "preact";
import type { Markup, SentChart } from "../to-screen";
import "../../../ui/play/chances/live-chances.css";
import "../../../ui/controls/charts/plot.css";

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
