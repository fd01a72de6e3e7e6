// Excel on the web, as office.js's web build expects it. That build wants HTTPS, and the preview
// must need no certificate, so the tests answer these addresses themselves.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { ROOT } from "../../src/tools/site/site";
import { fileOnCdn } from "../site/hosted";

const EXCEL = "https://localhost:4430/";
const ADD_IN = "https://localhost:4431/";

/** Gives the address of the preview at `served`, whose pane is then the published one, in a sandbox. */
export async function serveAsOnTheWeb(page: Page, served: string, errors: string[]) {
  const context = page.context();
  await context.route("**", async (route) => {
    const url = route.request().url();
    if (url === `${EXCEL}taskpane.html`) {
      const body = `<script>(${openPane})("${ADD_IN}")</script>`;
      return route.fulfill({ contentType: "text/html", body });
    }
    if (url.startsWith(EXCEL)) {
      const response = await fetch(served + url.slice(EXCEL.length));
      const body = Buffer.from(await response.arrayBuffer());
      return route.fulfill({
        status: response.status,
        contentType: response.headers.get("content-type"),
        body,
      });
    }
    const path = url.startsWith(ADD_IN)
      ? join(ROOT, "dist", new URL(url).pathname)
      : fileOnCdn(url);
    // Microsoft's CDN lets any page read its files.
    if (path && existsSync(path))
      return route.fulfill({ path, headers: { "Access-Control-Allow-Origin": "*" } });
    errors.push(`A request for ${url}`);
    return route.abort();
  });
  await page.addInitScript(`if (window === top) (${answerPane})("${ADD_IN}")`);
  return EXCEL;
}

/** Runs in the preview's frame, and turns it into Excel's. */
function openPane(addIn) {
  const hostInfo = ["Excel", "Web", "16.00", parent.host.language, "", "", "", "0"];
  frameElement.sandbox = "allow-scripts allow-forms allow-same-origin allow-popups allow-downloads";
  window.name = JSON.stringify({
    baseFrameName: "pane",
    hostInfo: hostInfo.join("|"),
    xdmInfo: `conversation|UpDown|${location.origin}`,
    serializerVersion: 1,
  });
  location.replace(`${addIn}taskpane.html?_host_Info=${hostInfo.join("$")}`);
}

/** Runs in the preview's page. `window.notices` are the actions that office.js has told Excel of. */
function answerPane(addIn) {
  const [REGISTER, RICH_API, LOAD_SETTINGS, SAVE_SETTINGS, RICH_API_EVENT] = [1, 93, 75, 76, 33];
  const { origin } = new URL(addIn);
  let external, disconnect;
  window.notices = [];
  const settings = () => {
    const [keys, values] = [[], []];
    external.GetContext().GetSettings().Read(keys, values);
    return keys.map((key, index) => [key, values[index]]);
  };
  addEventListener("message", (event) => {
    if (event.origin !== origin) return;
    const message = JSON.parse(event.data);
    const { _actionName: action, _data: data } = message;
    const send = (_data, _responseType = 0) =>
      event.source.postMessage(
        JSON.stringify({ ...message, _messageType: 1, _errorCode: 0, _responseType, _data }),
        origin,
      );
    const succeed = (more) => send({ Error: 0, Version: 1, ...more });

    if (action === "ContextActivationManager_getAppContextAsync") {
      disconnect?.();
      external = connectPane({ addEventListener: (_, listener) => (disconnect = listener) });
      return send({
        _id: "UpDown",
        _appName: 16,
        _appVersion: "16",
        _hostFullVersion: "16.0.0.0",
        _appUILocale: host.language,
        _dataLocale: "en-US",
        _docUrl: "",
        _clientMode: 1,
        _settings: settings(),
        _reason: "inserted",
        _requirementMatrix: JSON.stringify({ ExcelApi: host.api, DialogApi: host.dialogs.api }),
        _dialogRequirementMatrix: JSON.stringify({ DialogApi: host.dialogs.api }),
        _addinName: "UpDown",
        _appDomains: [origin],
        _clientWindowWidth: innerWidth,
        _clientWindowHeight: innerHeight,
      });
    }
    if (action === "ContextActivationManager_notifyHost") notices.push(data[1]);
    const method = data?.DdaMethod?.DispatchId;
    if (method === RICH_API) {
      return external.Execute(method, [data.ArrayData], (result) =>
        succeed({ Data: result.toArray()[1] }),
      );
    }
    if (method === LOAD_SETTINGS) {
      const Settings = settings().map(([Name, Value]) => ({ Name, Value }));
      return succeed({ Properties: { Settings } });
    }
    if (method === SAVE_SETTINGS) {
      const all = Object.fromEntries(data.DdaSettingsMethod.Properties);
      external.GetContext().GetSettings().Write(Object.keys(all), Object.values(all));
    }
    if (message._actionType === REGISTER && data.eventDispId === RICH_API_EVENT) {
      const tell = (_, told) => send({ ArrayData: told.toArray() }, 1);
      return external.RegisterEvent(RICH_API_EVENT, "", tell, () => succeed());
    }
    succeed();
  });
}
