import { assumed, needed, ok, timeRoundTrips, type Probe, type ProbeResult } from "./probe";
import { DialogFault, hasDialogs, openDialog } from "../dialog";
import type { OfficeLibrary } from "../office";
import { bigScreenUrl, readToPane, type ToPane } from "../../big-screen/to-pane";
import type { ToScreen } from "../../big-screen/to-screen";

const PERCENT_OF_SCREEN = 30;
const PATIENCE_MS = 20_000;
/** About as long as a board with photos. Microsoft states no limit. */
const LONG_MESSAGE = 1_000_000;
/** A window is open already, or the user or the browser has declined this one. */
const NOT_TRIED = [12006, 12007, 12009, 12011];

/** Opens the big screen's page in a small window, talks to it, and closes it. */
export function bigScreenProbe(library: OfficeLibrary): Probe {
  return {
    name: "Big screen",
    async run() {
      if (!hasDialogs(library)) return { verdict: "skipped", detail: "no DialogApi 1.2" };
      try {
        return await talk(library);
      } catch (error) {
        if (!(error instanceof DialogFault)) throw error;
        const verdict = NOT_TRIED.includes(error.code) ? "skipped" : "failed";
        return { verdict, detail: `error ${error.code}` };
      }
    },
  };
}

async function talk(library: OfficeLibrary): Promise<ProbeResult> {
  let hear: (news: ToPane | DialogFault | null) => void = () => undefined;
  const line = await openDialog(library, bigScreenUrl(), PERCENT_OF_SCREEN, {
    onMessage: (message) => hear(readToPane(message)),
    onClosed: (fault) => hear(fault),
  });
  const comes = (isAwaited: (message: ToPane) => boolean): Promise<boolean> =>
    new Promise((resolve, reject) => {
      setTimeout(resolve, PATIENCE_MS, false);
      hear = (news) => {
        if (news instanceof DialogFault) reject(news);
        else if (news && isAwaited(news)) resolve(true);
      };
    });
  const echoes = (length: number): Promise<boolean> => {
    line.send(JSON.stringify({ kind: "echo", text: "é".repeat(length) } satisfies ToScreen));
    return comes((message) => message.kind === "echo" && message.length === length);
  };
  try {
    if (!(await comes(({ kind }) => kind === "hello"))) return needed(false, "no word from it");
    if (!(await echoes(1))) return needed(false, "it hears nothing");
    const trips = await timeRoundTrips(async (step) => void (await echoes(step + 2)));
    return (await echoes(LONG_MESSAGE)) ? ok(trips) : assumed(false, "a long message was lost");
  } finally {
    line.close();
  }
}
