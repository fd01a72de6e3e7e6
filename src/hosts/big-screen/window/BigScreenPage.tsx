import { useComputed } from "@preact/signals";
import { h, type JSX, type ComponentChild } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { say } from "../../../core/text/say";
import { useEnlargement } from "../../../ui/controls/board/window";
import { ignoreRepeatedClicks } from "../../../ui/controls/clicks";
import { keepFocus, returnFocusAfterPointing } from "../../../ui/controls/focus";
import { isAnyKey, pressShortcut, useKeys } from "../../../ui/controls/keys";
import { Button } from "../../../ui/controls/parts";
import { Wordmark } from "../../../ui/controls/TopBar";
import { ClockFace } from "../../../ui/play/clock";
import "../../../ui/play/play.css";
import "../../../ui/play/tools.css";
import "../../../ui/play/counting.css";
import { ReadAgain } from "../../../ui/play/voice/ReadAgain";
import { FullWindow } from "../../../ui/controls/board/FullWindow";
import "./big-screen.css";
import type { ScreenPress } from "../to-pane";
import { GamePanel } from "./GamePanel";
import type { Receiver } from "./receiver";
import type { Markup, SentChart } from "../to-screen";
import { Rulings } from "./Rulings";
import "../../../ui/play/chances/live-chances.css";
import "../../../ui/controls/charts/plot.css";

interface ReceiverProps {
  readonly receiver: Receiver;
}

export function BigScreenPage({ receiver }: ReceiverProps): JSX.Element {
  const [panel, chart] = [receiver.panel.value, receiver.chart.value];
  const hasScene = useComputed(() => receiver.scene.value !== null).value;
  const zoom = String(useEnlargement());
  useLayoutEffect(() => keepFocus(document.body), []);
  useLayoutEffect(ignoreRepeatedClicks, []);
  useLayoutEffect(returnFocusAfterPointing, []);
  useKeys((event) => {
    // A child who is told to press any key may well press the one for Undo.
    if (panel?.prompt?.kind !== "stop" || !isAnyKey(event)) pressShortcut(event);
  });

  const prompt = hasScene && panel?.prompt;
  return (
    <main class="big-screen" tabIndex={-1}>
      <h1 class="unseen">{say("bigScreen")}</h1>
      {prompt && !chart ? (
        <FullWindow
          scene={receiver.scene}
          prompt={panel.isAway ? null : prompt}
          onPress={(press) => receiver.press(press)}
        >
          {panel.clock && <ClockFace clock={panel.clock} />}
          <GamePanel receiver={receiver} panel={panel} prompt={prompt} />
          <Foot receiver={receiver} />
        </FullWindow>
      ) : (
        <>
          {chart ? (
            <Chart chart={chart} zoom={zoom} />
          ) : (
            <div class="between-games" style={{ zoom }}>
              <Wordmark />
              <p role="status">{panel ? say("bigScreenNoGame") : say("loading")}</p>
            </div>
          )}
          <div style={{ zoom }}>
            <Foot receiver={receiver} />
          </div>
        </>
      )}
    </main>
  );
}

function Foot({ receiver }: ReceiverProps): JSX.Element {
  const panel = receiver.panel.value;
  const warning = receiver.isCutOff.value ? say("bigScreenCutOff") : panel?.warning;
  const on = (press: ScreenPress) => () => receiver.press(press);
  const hasGame = !!panel?.prompt;
  return (
    <>
      <div role="alert">{warning && <p class="warning">{warning}</p>}</div>
      <div class="foot">
        {hasGame && receiver.chart.value && (
          <Button kind="quiet" icon="board" onPress={on({ on: "game" })}>
            {say("showGame")}
          </Button>
        )}
        {hasGame && !receiver.chart.value && (
          <>
            <Button
              kind="quiet"
              icon="undo"
              shortcut="U"
              disabled={!panel.canUndo}
              onPress={on({ on: "undo" })}
            >
              {say("undo")}
            </Button>
            {panel.hasVoice && <ReadAgain onPress={on({ on: "again" })} />}
            {panel.isPaused !== null && (
              <Button
                kind="quiet"
                icon={panel.isPaused ? "play" : "pause"}
                shortcut="B"
                onPress={on({ on: "pause" })}
              >
                {panel.isPaused ? say("carryOn") : say("pause")}
              </Button>
            )}
            {panel.isPaused !== null && (
              <Rulings receiver={receiver} isMoving={panel.prompt?.kind === "moving"} />
            )}
          </>
        )}
        <Button
          kind="quiet"
          class="close"
          icon="close"
          label={say("closeBigScreen")}
          shortcut="Escape"
          onPress={on({ on: "close" })}
        />
      </div>
    </>
  );
}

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
