import type { External } from "./external";
import type { Host } from "./host";

/** What office.js posts. Which of the `params` it has depends on the method. */
interface Call {
  readonly methodId: number;
  readonly params: string & {
    readonly id: number;
    readonly targetId: string;
    readonly apiArgs: string[][];
    readonly keys: string[];
    readonly values: string[];
  };
  readonly callbackId?: string;
}

type Callback = (callbackId: string, payload: unknown[]) => void;

interface OfficePage extends Window {
  OSF: { ScriptMessaging: Record<"agaveHostCallback" | "agaveHostEventCallback", Callback> };
}

const METHODS = {
  execute: 1,
  register: 2,
  unregister: 3,
  writeSettings: 4,
  context: 5,
  toDialog: 6,
  toPane: 7,
};
const APP_TYPES = { mac: 1, ipad: 1024 };

/** Gives a page the message handler of a WKWebView, through which office.js talks on a Mac and an iPad. */
export function connectWebKit(page: Window, host: Host, external: External): object {
  const hear = ({ methodId, params, callbackId = "" }: Call): void => {
    const { ScriptMessaging } = (page as OfficePage).OSF;
    const answer = (payload: unknown[]): void =>
      ScriptMessaging.agaveHostCallback(callbackId, payload);
    const done = (result: { toArray(): unknown[] }): void => answer(result.toArray());
    if (methodId === METHODS.context) answer(contextOf(host, external));
    if (methodId === METHODS.execute)
      external.Execute(params.id, params.apiArgs, (result) => answer([result.toArray()]));
    if (methodId === METHODS.unregister)
      external.UnregisterEvent?.(params.id, params.targetId, done);
    if (methodId === METHODS.toDialog) external.MessageChild?.(params);
    if (methodId === METHODS.toPane) external.MessageParent?.(params);
    if (methodId === METHODS.writeSettings) {
      external.GetContext().GetSettings().Write(params.keys, params.values);
      answer([0]);
    }
    if (methodId !== METHODS.register) return;
    external.RegisterEvent(
      params.id,
      params.targetId,
      (event, told) => ScriptMessaging.agaveHostEventCallback(callbackId, [told.toArray(), event]),
      done,
    );
  };
  const postMessage = (text: string): void =>
    void page.setTimeout(() => hear(JSON.parse(text) as Call));
  Object.assign(page, {
    webkit: { messageHandlers: { Agave: { postMessage } } },
    _enableFullDialogAPI: true,
  });
  const { GetHostInfo, GetLoggingAllowed } = external;
  return { GetHostInfo, GetLoggingAllowed };
}

/** By the places that office.js calls AppContextProperties. */
function contextOf({ platform, language }: Host, external: External): unknown[] {
  const context = external.GetContext();
  const [keys, values]: [string[], string[]] = [[], []];
  context.GetSettings().Read(keys, values);
  const isTouched = platform === "ipad";
  const app = ["UpDown", isTouched ? APP_TYPES.ipad : APP_TYPES.mac, 16, 0, 0, 0, 0];
  const document = [language, "en-US", 0, "", 1, 1, "", 0, "", ""];
  return [
    [keys, values],
    ...app,
    ...document,
    isTouched,
    !isTouched,
    context.GetSupportedMatrix(),
    "",
    "16.0.0.0",
  ];
}
