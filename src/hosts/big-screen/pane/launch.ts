import { effect, signal } from "@preact/signals";
import { delay } from "es-toolkit";
import { isUnattended } from "../../../core/game/game";
import { say } from "../../../core/text/say";
import { CLOSED_BY_USER, hasDialogs, openDialog, type DialogFault } from "../../excel/dialog";
import { FRAME_MS } from "../../../session/animate";
import { ignoreHostError } from "../../../session/host-error";
import type { Pane } from "../../excel/parts";
import { panelOf, obeyScreen } from "./panel";
import { BigScreenView } from "./screen-view";
import { bigScreenUrl, readToPane } from "../to-pane";
import type { ToScreen, Markup, SentChart } from "../to-screen";
import type { ProjectedChart } from "../../../ui/controls/charts/big-screen";

/** Even an instant move lasts this long, so that a press on both screens at once rolls once. */
const LEAST_MOVE_MS = 250;

/** Opens the big screen, and keeps it in step with the pane until it closes. */
export async function launchBigScreen(parts: Pane): Promise<void> {
  const { session, drawing, bigScreen, notice } = parts;
  const { library } = parts.queue;
  if (!hasDialogs(library)) return enlargeSheet(parts);

  const send = (message: ToScreen): void => {
    if (isListening) line.send(JSON.stringify(message));
  };
  let isListening = false;
  const view = new BigScreenView({
    sheet: parts.view,
    send,
    queueSave: () => parts.store.flush().catch(ignoreHostError),
    rest(onSheet) {
      const game = session.game.peek();
      // Between games nobody is kept waiting, and Exit must find the sheet at rest.
      if (!game) return onSheet;
      const least = isUnattended(game) ? FRAME_MS : LEAST_MOVE_MS;
      return delay(Math.max(0, changedAt + least - performance.now()));
    },
  });
  let changedAt = 0;
  let moment = 0;
  /** Each sends the panel again, which tells the big screen that its press was heard. */
  const presses = signal(0);
  const loads = signal(0);

  const onMessage = (text: string): void => {
    const message = readToPane(text);
    if (message?.kind === "shown") view.noteShown(message.id, message.beats);
    if (message?.kind === "hello") {
      isListening = true;
      view.sendAfresh();
      loads.value++;
    }
    if (message?.kind === "press") {
      const { press } = message;
      const isTimely = message.moment === moment || ["close", "pause", "finish"].includes(press.on);
      if (isTimely) void notice.attempt(async () => obeyScreen(parts, press));
      presses.value++;
    }
  };
  const onClosed = (why?: DialogFault): void => {
    isListening = false;
    stops.forEach((stop) => stop());
    view.release();
    void drawing.moveTo(parts.view);
    bigScreen.noteClosed();
    if (why && why.code !== CLOSED_BY_USER) notice.show(why.message);
  };
  const line = await openDialog(library, bigScreenUrl(), 100, { onMessage, onClosed });

  let offered: unknown[] = [];
  const stops = [
    session.game.subscribe(() => (changedAt = performance.now())),
    effect(() => {
      void [presses.value, loads.value];
      const panel = panelOf(parts);
      // Taps and ticks come faster than their answers.
      const asked = JSON.stringify({ ...panel.prompt, hops: null, ticked: null });
      const now = [session.game.value, asked, panel.isAway];
      if (now.some((part, index) => part !== offered[index])) moment++;
      offered = now;
      send({ kind: "panel", panel: { ...panel, moment } });
    }),
    effect(() => {
      void loads.value;
      const projected = bigScreen.chart.value;
      if (projected) return mirror(projected, (chart) => send({ kind: "chart", chart }));
      return send({ kind: "chart", chart: null });
    }),
  ];
  bigScreen.close = () => {
    line.close();
    onClosed();
  };
  bigScreen.state.value = "open";
  void drawing.moveTo(view);
}

async function enlargeSheet({ bigScreen, drawing, notice }: Pane): Promise<void> {
  if (bigScreen.chart.value) return notice.show(say("noBigScreen"));
  await drawing.enlarge();
  notice.show(say("sheetEnlarged"));
}

function markupOf(node: Node): Markup {
  if (!(node instanceof Element)) return node.textContent ?? "";
  return {
    tag: node.localName,
    attributes: Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value])),
    children: [...node.childNodes].map(markupOf),
  };
}

/** Copies a chart as the pane has drawn it, now and whenever it changes. Gives the way to stop. */
export function mirror(
  { title, element }: ProjectedChart,
  show: (chart: SentChart) => void,
): () => void {
  const copy = (): void => show({ title, markup: markupOf(element) });
  const observer = new MutationObserver(copy);
  observer.observe(element, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  copy();
  return () => observer.disconnect();
}
