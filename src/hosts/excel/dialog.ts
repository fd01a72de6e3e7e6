import { say } from "../../core/text/say";
import type { OfficeLibrary } from "./office";

/** One end of the line between the pane and its dialog. Only strings pass. */
export interface DialogLine {
  send(message: string): void;
  close(): void;
}

export interface DialogEars {
  onMessage(message: string): void;
  /** By the user, or for a fault. Not called if the add-in closes it. */
  onClosed(why: DialogFault): void;
}

export const CLOSED_BY_USER = 12006;

/** Why a dialog did not open or stay open, in a player's words, with Office's code. */
export class DialogFault extends Error {
  constructor(readonly code: number) {
    super(explainCode(code));
  }
}

function explainCode(code: number): string {
  if (code === 12002) return say("bigScreenNotLoaded");
  if (code === 12007) return say("bigScreenTaken");
  if (code === 12009) return say("bigScreenIgnored");
  if (code === 12011) return say("bigScreenBlocked");
  if (code >= 12003 && code <= 12005) return say("bigScreenAddress");
  return say("bigScreenFailed", { code: String(code) });
}

/** A manifest cannot require DialogApi 1.2, which brought messages to the dialog. */
export function hasDialogs({ Office }: OfficeLibrary): boolean {
  return Office.context.requirements.isSetSupported("DialogApi", "1.2");
}

/** Opens a page of our own origin, at a percentage of the screen's size. Throws a DialogFault. */
export function openDialog(
  { Office }: OfficeLibrary,
  url: string,
  size: number,
  ears: DialogEars,
): Promise<DialogLine> {
  const { origin } = new URL(url);
  const page = [...(globalThis.document?.body.children ?? [])];
  return new Promise((resolve, reject) => {
    // A window, not a frame, so that it can be dragged onto a projector.
    Office.context.ui.displayDialogAsync(url, { width: size, height: size }, (result) => {
      if (result.status === Office.AsyncResultStatus.Failed) {
        // On the web, Office's Allow prompt empties the page, and Esc never puts it back.
        for (const part of page) if (!part.isConnected) document.body.append(part);
        return reject(new DialogFault(result.error.code));
      }
      const dialog = result.value;
      dialog.addEventHandler(Office.EventType.DialogMessageReceived, (event) => {
        // Only hosts with DialogOrigin 1.1 tell the origin. The others pass on no other.
        if ("message" in event && (event.origin || origin) === origin)
          ears.onMessage(event.message);
      });
      dialog.addEventHandler(Office.EventType.DialogEventReceived, (event) => {
        if (!("error" in event)) return;
        if (event.error !== CLOSED_BY_USER) dialog.close();
        ears.onClosed(new DialogFault(event.error));
      });
      resolve({ send: (message) => dialog.messageChild(message), close: () => dialog.close() });
    });
  });
}

/** For the page inside a dialog: listens to the pane, and gives the way to answer. Null elsewhere. */
export async function joinPane(
  onMessage: (message: string) => void,
): Promise<((message: string) => void) | null> {
  if (typeof Office === "undefined") return null;
  const { host } = await Office.onReady();
  const { ui } = Office.context;
  if (!host || !ui.messageParent) return null;
  const hear = ({ message, origin }: Office.DialogParentMessageReceivedEventArgs): void => {
    if (!origin || origin === location.origin) onMessage(message);
  };
  const { status } = await new Promise<Office.AsyncResult<void>>((done) =>
    ui.addHandlerAsync(Office.EventType.DialogParentMessageReceived, hear, done),
  );
  const isListening = status === Office.AsyncResultStatus.Succeeded;
  return isListening ? (message) => ui.messageParent(message) : null;
}
