import { render } from "preact";
import { BROWSER, followTheme, hearErrors } from "../../ui/shell/browser";
import { startLanguage } from "../../ui/shell/language-choice";
import { explain } from "../../ui/shell/notice";
import { rasterise } from "./board/rasterise";
import {
  connect,
  displayLanguage,
  themeBackground,
  isFromOfficeJs,
  keepOwnKeys,
  openLinksInBrowser,
} from "./office";
import { makePane, openPane } from "./pane";
import { ExcelApp } from "./screens/ExcelApp";
import { NotInExcel } from "./screens/NotInExcel";

async function main(root: HTMLElement): Promise<void> {
  const connection = await connect();
  const isInExcel = typeof connection !== "string";
  followTheme(isInExcel ? themeBackground(connection) : undefined);
  await startLanguage(isInExcel ? [displayLanguage(connection)] : navigator.languages);
  root.replaceChildren();
  if (!isInExcel) return render(<NotInExcel reason={connection} />, root);

  const pane = makePane(connection, { ...BROWSER, rasterise, screen });
  hearErrors((error) => isFromOfficeJs(error) || pane.notice.report(error));
  keepOwnKeys(root);
  openLinksInBrowser(connection);
  root.dataset.platform = String(connection.Office.context.platform);
  addEventListener("pagehide", () => pane.bigScreen.close());
  render(<ExcelApp pane={pane} />, root);
  await pane.notice.attempt(() => openPane(pane));
}

const root = document.getElementById("root") ?? document.body;
main(root).catch((error: unknown) => (root.textContent = explain(error)));
