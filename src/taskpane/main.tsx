import { render } from "preact";
import { connect, themeBackground } from "../excel/office";
import { followTheme } from "./app/colour-scheme";
import { Pane } from "./app/pane";
import { rasterise } from "./pictures/rasterise";
import { freshRandom } from "../session/fresh-random";
import { playSound } from "./sound";
import "./controls/base.css";
import "./controls/controls.css";
import { App } from "./app/App";
import { NotInExcel } from "./app/NotInExcel";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

async function main(root: HTMLElement): Promise<void> {
  const connection = await connect();
  const isInExcel = typeof connection !== "string";
  followTheme(isInExcel ? themeBackground(connection) : undefined);
  root.replaceChildren();
  if (!isInExcel) return render(<NotInExcel reason={connection} />, root);

  const pane = new Pane(connection, {
    rasterise,
    playSound,
    random: freshRandom,
    prefersStillness: () => stillness.matches,
  });
  render(<App pane={pane} />, root);
  await pane.attempt(() => pane.open());
}

void main(document.getElementById("root") ?? document.body);
