import type { ApiObject, InPane } from "./api/classes";
import { worksheetObject } from "./api/worksheets";
import type { Person, WorkbookEvent } from "./events";
import { EVENTS, EVERY_SHEET, PRIVATE_EVENTS, SHAPE_ACTIVATED } from "./events";
import type { Workbook } from "./workbook";

type EventListener = (type: number, target: string, body: string) => void;

/** One copy of office.js that is connected to the workbook. */
export class PaneConnection {
  readonly session: InPane;
  listener: EventListener | null = null;
  isOpen = true;
  inFlight = 0;

  constructor(
    workbook: Workbook,
    readonly person: Person,
    /** Of the pane's page. */
    readonly origin: string,
  ) {
    this.session = {
      workbook,
      references: new Map<string, ApiObject>(),
      subscriptions: new Set(),
      worksheetObject,
    };
  }

  tell({ name, by, worksheetId, details }: WorkbookEvent): void {
    const isOwn = by === this.person;
    if (!isOwn && PRIVATE_EVENTS.includes(name)) return;
    const isShapes = name === SHAPE_ACTIVATED.name;
    const { type } = isShapes ? SHAPE_ACTIVATED : EVENTS[name];
    for (const target of isShapes ? [String(details.shapeId)] : [worksheetId, EVERY_SHEET]) {
      if (!this.session.subscriptions.has(`${name} ${target}`)) continue;
      const body = JSON.stringify({ ...details, worksheetId, source: isOwn ? "Local" : "Remote" });
      setTimeout(() => this.isOpen && this.listener?.(type, target, body));
    }
  }
}
