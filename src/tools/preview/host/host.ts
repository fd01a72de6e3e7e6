import { newBook } from "../../../files/xlsx/blank";
import type { Book } from "../../../files/xlsx/book";
import type { Failure } from "./batch";
import { Batch } from "./batch";
import { Calculation, type Engine } from "./calculation";
import { DialogWindows } from "./dialogs";
import type { Person } from "./events";
import { Inspector } from "./inspector";
import { PaneConnection } from "./pane-connection";
import type { LoggedBatch } from "./traffic";
import { Traffic } from "./traffic";
import { User } from "./user";
import type { Reply, Request } from "./wire";
import type { Conditions } from "./workbook";
import { Workbook } from "./workbook";

/** Something that goes wrong with one batch. */
export type Mishap =
  | ({ readonly kind: "fail" } & Failure)
  /** It is never answered. */
  | { readonly kind: "hang"; readonly applied: boolean }
  /** It is applied and answered only after this long, behind any newer batches. */
  | { readonly kind: "late"; readonly milliseconds: number };

export interface HostOptions extends Partial<Conditions> {
  readonly book?: Book;
  /** Computes the formulas. Without one they keep the results that they have. */
  readonly engine?: Engine;
  /** Whose build of office.js the pane loads: Windows' unless given. */
  readonly platform?: "windows" | "mac" | "ipad";
  /** The ExcelApi version: 1.10 unless raised. */
  readonly api?: string;
  /** The DialogApi version: 1.2 unless lowered. */
  readonly dialogApi?: "1.1" | "1.2";
  /** Whether to keep every batch in `traffic.log`. */
  readonly log?: boolean;
  /** Office's theme. Without one, the host has no `officeTheme`. */
  readonly theme?: "light" | "dark";
  /** Office's display language: en-US unless given. Cells are read as in en-US all the same. */
  readonly language?: string;
}

const MOST_BYTES = 5 * 2 ** 20;
const MOST_PENDING = 50;

const byteLength = (text: string): number => new TextEncoder().encode(text).length;
const refusal = (Code: string, Message: string): Reply => ({ Error: { Code, Message } });

/** The stand-in for Excel: a workbook, the panes that are open on it, and the people at it. */
export class Host extends Inspector {
  readonly platform: NonNullable<HostOptions["platform"]>;
  readonly api: string;
  theme: HostOptions["theme"];
  readonly language: string;
  readonly traffic: Traffic;
  readonly dialogs: DialogWindows;
  readonly user: User;
  readonly coauthor: User;
  /** What is to go wrong with the next batches, one each. */
  readonly mishaps: Mishap[] = [];
  private readonly calculation: Calculation | undefined;
  private readonly panes = new Set<PaneConnection>();
  private readonly watchers = new Set<() => void>();

  constructor({
    book = newBook(),
    engine,
    platform = "windows",
    api = "1.10",
    dialogApi = "1.2",
    log = true,
    theme,
    language = "en-US",
    ...conditions
  }: HostOptions = {}) {
    const calm = {
      latency: 0,
      latencyPerKilobyte: 0,
      zoom: 1,
      scaling: 1,
      readOnly: false,
      storageFull: false,
      unreadableXml: false,
      editing: false,
      inactive: false,
    };
    super(new Workbook(book, { ...calm, ...conditions }));
    this.platform = platform;
    this.api = api;
    this.dialogs = new DialogWindows(dialogApi);
    this.theme = theme;
    this.language = language;
    this.traffic = new Traffic(log);
    this.user = new User(this.workbook, (act) => this.step("user", act));
    this.coauthor = new User(this.workbook, (act) => this.step("coauthor", act));
    this.calculation =
      engine && new Calculation(this.workbook, engine, (act) => this.step("user", act));
    void this.calculated();
  }

  /** Settles once the formulas have their results. */
  async calculated(): Promise<void> {
    await this.calculation?.catchUp();
  }

  get conditions(): Conditions {
    return this.workbook.conditions;
  }

  get trackedObjects(): number {
    return [...this.panes].reduce((sum, pane) => sum + pane.session.references.size, 0);
  }

  inject(mishap: Mishap): void {
    this.mishaps.push(mishap);
  }

  /** As if another installation of the add-in opened the file: it sees custom XML, but no settings. */
  reinstall(): void {
    this.step("user", () => {
      this.book.settings = {};
      this.workbook.changes++;
      this.workbook.history.clear();
    });
  }

  /** Calls the watcher after every batch and every act of a person. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  connect(person: Person, origin: string = "http://localhost"): PaneConnection {
    const pane = new PaneConnection(this.workbook, person, origin);
    this.panes.add(pane);
    return pane;
  }

  /** Batches already sent still land, but nobody hears of it. */
  disconnect(pane: PaneConnection): void {
    pane.isOpen = false;
    this.panes.delete(pane);
  }

  /** Does something to the workbook as one step, then tells everyone who listens. */
  step<T>(person: Person, act: () => T): T {
    this.workbook.actor = person;
    try {
      return act();
    } finally {
      for (const event of this.workbook.endStep()) this.panes.forEach((pane) => pane.tell(event));
      this.watchers.forEach((watcher) => watcher());
      void this.calculated();
    }
  }

  submit(pane: PaneConnection, text: string, answer: (reply: string) => void): void {
    const request = JSON.parse(text) as Request;
    if (
      Object.values(request.ObjectPaths).some(({ Name }) => Name.endsWith(".AddinInternalService"))
    ) {
      // office.js's own greeting is no batch of the add-in's: it is not counted, delayed or upset.
      queueMicrotask(() =>
        answer(JSON.stringify(new Batch(pane.session, this.api, request).run())),
      );
      return;
    }
    const batch = this.traffic.begin(request, byteLength(text));
    const mishap = this.mishaps.shift();
    const isOneTooMany = ++pane.inFlight > MOST_PENDING;
    const { latency, latencyPerKilobyte } = this.conditions;
    const usualDelay = latency + (latencyPerKilobyte * batch.bytes) / 1000;
    const delay = mishap?.kind === "late" ? mishap.milliseconds : usualDelay;
    setTimeout(() => {
      pane.inFlight--;
      this.traffic.inFlight--;
      if (mishap?.kind === "hang" && !mishap.applied) return;
      this.workbook.hasReadResult = false;
      const reply = isOneTooMany
        ? refusal("ActivityLimitReached", `More than ${MOST_PENDING} batches are waiting.`)
        : this.step(pane.person, () => this.apply(pane, batch, mishap));
      batch.error = reply.Error?.Code;
      const send = (): void => {
        if (pane.isOpen && mishap?.kind !== "hang") answer(withinLimit(reply));
      };
      if (this.calculation && this.workbook.hasReadResult) void this.calculated().then(send);
      else send();
    }, delay);
  }

  private apply(pane: PaneConnection, batch: LoggedBatch, mishap?: Mishap): Reply {
    if (batch.bytes > MOST_BYTES) {
      return refusal("RequestPayloadSizeLimitExceeded", "The request is over 5 MB.");
    }
    if (this.conditions.editing && pane.person === "user") {
      return refusal("InvalidOperationInCellEditMode", "Excel is in cell-editing mode.");
    }
    const { changes } = this.workbook;
    const failure = mishap?.kind === "fail" ? mishap : undefined;
    const reply = new Batch(pane.session, this.api, batch.request).run(failure);
    batch.wrote = this.workbook.changes > changes;
    if (batch.wrote) this.traffic.writes++;
    return reply;
  }
}

function withinLimit(reply: Reply): string {
  const text = JSON.stringify(reply);
  if (byteLength(text) <= MOST_BYTES) return text;
  return JSON.stringify(refusal("ResponsePayloadSizeLimitExceeded", "The reply is over 5 MB."));
}
