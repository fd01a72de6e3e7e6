import { render } from "preact";
import { connect, displayLanguage, themeBackground } from "./office";
import { followTheme } from "../../ui/shell/colour-scheme";
import { makePane, openPane } from "./pane";
import { explain } from "../../ui/shell/notice";
import { BigScreenContext } from "../../ui/controls/charts/big-screen";
import { freshRandom } from "../../session/fresh-random";
import "../../ui/controls/base.css";
import "../../ui/controls/controls.css";
import { App } from "./screens/ExcelApp";
import { startLanguage } from "../../ui/shell/language-choice";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

async function main(root: HTMLElement): Promise<void> {
  const connection = await connect();
  const isInExcel = typeof connection !== "string";
  followTheme(isInExcel ? themeBackground(connection) : undefined);
  await startLanguage(isInExcel ? [displayLanguage(connection)] : navigator.languages);
  root.replaceChildren();
  if (!isInExcel) {
    const { NotInExcel } = await import("./screens/NotInExcel");
    return render(<NotInExcel reason={connection} />, root);
  }

  const pane = makePane(connection, {
    rasterise: async (picture, scale) =>
      (await import(/* webpackChunkName: "play" */ "./board/rasterise")).rasterise(
        picture,
        scale,
      ),
    playSound: async (cue) =>
      (await import(/* webpackChunkName: "play" */ "../../ui/shell/sound")).playSound(cue),
    random: freshRandom,
    screen,
    prefersStillness: () => stillness.matches,
  });
  const report = (error: unknown): void => pane.notice.report(error);
  // An event with no error is the browser's own remark, such as that of a ResizeObserver.
  addEventListener("error", ({ error }) => error && report(error));
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
  addEventListener("pagehide", () => pane.bigScreen.close());
  const open = (): Promise<void> => pane.notice.attempt(() => openPane(pane));
  render(
    <BigScreenContext.Provider value={pane.bigScreen}>
      <App pane={pane} onOpen={open} />
    </BigScreenContext.Provider>,
    root,
  );
  await open();
}

const root = document.getElementById("root") ?? document.body;
main(root).catch((error: unknown) => (root.textContent = explain(error)));
