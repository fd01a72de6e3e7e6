import { signal } from "@preact/signals";
import * as v from "valibot";
import type { PaneConnection } from "./pane-connection";

/** What office.js is told: 0 and a message from the dialog, 1 and one to it, or an error's code. */
export type DialogListener = (kind: number, message: string, origin: string) => void;

/** A window that a pane has opened with `displayDialogAsync`. */
export interface DialogWindow {
  readonly url: string;
  /** As percentages of the screen. */
  readonly width: number;
  readonly height: number;
  readonly opener: PaneConnection;
  readonly toOpener: DialogListener;
  /** Null until the page that is in it now has added its handler. */
  toPage: DialogListener | null;
}

const ERRORS = { otherDomain: 12004, notHttps: 12005, closed: 12006, alreadyOpen: 12007 };
const FULL_SIZE = 99.5;
/** The preview is served over HTTP. Excel would refuse these too. */
const LOOPBACK = ["127.0.0.1", "localhost"];

const REQUEST = v.object({ url: v.string(), width: v.number(), height: v.number() });

/** Office's dialogs: one for each pane, at the pane's own origin, and only strings pass. */
export class DialogWindows {
  readonly all = signal<readonly DialogWindow[]>([]);
  /** The error with which the next ones fail to open, such as 12011 for a pop-up blocker. */
  refusal: number | null = null;
  /** How long a message is on its way, in milliseconds. */
  delay = 0;

  /** `api` is the version of DialogApi. */
  constructor(readonly api: string) {}

  /** Gives 0, or the code of an error. */
  open(opener: PaneConnection, request: string, toOpener: DialogListener): number {
    const { url, width, height } = v.parse(REQUEST, JSON.parse(request));
    const address = URL.canParse(url) ? new URL(url) : null;
    // One that a closed pane has left behind counts too.
    const isTaken = this.all.value.some((dialog) => dialog.opener.person === opener.person);
    if (isTaken) return ERRORS.alreadyOpen;
    if (address?.origin !== opener.origin) return ERRORS.otherDomain;
    if (address.protocol !== "https:" && !LOOPBACK.includes(address.hostname)) {
      return ERRORS.notHttps;
    }
    if (this.refusal) return this.refusal;
    const size = { width: Math.min(width, FULL_SIZE), height: Math.min(height, FULL_SIZE) };
    this.all.value = [...this.all.value, { url, ...size, opener, toOpener, toPage: null }];
    return 0;
  }

  of(opener: PaneConnection): DialogWindow | undefined {
    return this.all.value.find((dialog) => dialog.opener === opener);
  }

  /** The add-in closes it, and hears nothing of that. */
  close(dialog: DialogWindow | undefined): void {
    this.all.value = this.all.value.filter((other) => other !== dialog);
  }

  /** The user closes it. */
  dismiss(dialog: DialogWindow): void {
    this.close(dialog);
    this.raise(dialog, ERRORS.closed);
  }

  /** Tells the opener of an error in the dialog, such as 12002 for a page that will not load. */
  raise(dialog: DialogWindow, code: number): void {
    setTimeout(() => dialog.opener.isOpen && dialog.toOpener(code, "", ""), this.delay);
  }

  /** A message is lost unless the page that hears it was listening when it was sent. */
  messageChild(opener: PaneConnection, message: string): void {
    if (this.api === "1.1") throw new Error("messageChild needs DialogApi 1.2.");
    const dialog = this.of(opener);
    const listener = dialog?.toPage;
    setTimeout(() => {
      const isHeard = dialog === this.of(opener) && dialog?.toPage === listener;
      if (isHeard) listener?.(1, message, opener.origin);
    }, this.delay);
  }

  messageParent(dialog: DialogWindow, message: string): void {
    const { opener } = dialog;
    setTimeout(() => {
      if (opener.isOpen && dialog === this.of(opener)) dialog.toOpener(0, message, opener.origin);
    }, this.delay);
  }
}
