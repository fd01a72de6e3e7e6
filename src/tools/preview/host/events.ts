/** The events that the host raises: office.js's number for each, and the versions that have it. */
export const EVENTS = {
  onChanged: { type: 10, wire: "DataChanged", sheet: "1.7", collection: "1.9" },
  onActivated: { type: 11, wire: "Activated", sheet: "1.7", collection: "1.7" },
  onDeactivated: { type: 12, wire: "Deactivated", sheet: "1.7", collection: "1.7" },
  onAdded: { type: 13, wire: "Added", sheet: null, collection: "1.7" },
  onSelectionChanged: { type: 14, wire: "SelectionChanged", sheet: "1.7", collection: "1.9" },
  onDeleted: { type: 15, wire: "Deleted", sheet: null, collection: "1.7" },
  onCalculated: { type: 16, wire: "Calculated", sheet: "1.8", collection: "1.8" },
  onRowSorted: { type: 19, wire: "RowSorted", sheet: "1.10", collection: "1.10" },
  onColumnSorted: { type: 20, wire: "ColumnSorted", sheet: "1.10", collection: "1.10" },
  onSingleClicked: { type: 21, wire: "SingleClicked", sheet: "1.10", collection: "1.10" },
} as const;

/** A shape's own event, whose target is that shape. */
export const SHAPE_ACTIVATED = { name: "onShapeActivated", type: 2101 } as const;

export type EventName = keyof typeof EVENTS;

/** The target of an event that was asked for on the collection of worksheets. */
export const EVERY_SHEET = "Workbook";

/** Who acts: the person at this Excel, or a co-author at another. */
export type Person = "user" | "coauthor";

export interface WorkbookEvent {
  readonly name: EventName | typeof SHAPE_ACTIVATED.name;
  readonly by: Person;
  readonly worksheetId: string;
  readonly details: Readonly<Record<string, unknown>>;
}

/** What happens in one person's window, of which a co-author hears nothing. */
export const PRIVATE_EVENTS: readonly WorkbookEvent["name"][] = [
  SHAPE_ACTIVATED.name,
  "onActivated",
  "onDeactivated",
  "onSelectionChanged",
  "onSingleClicked",
];
