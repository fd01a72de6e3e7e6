import type { Area } from "../../../files/xlsx/area";
import { areaAddress, WHOLE_SHEET } from "../../../files/xlsx/area";
import type { Book, Sheet } from "../../../files/xlsx/book";
import { usedArea } from "../../../files/xlsx/cells";
import { SHAPE_ACTIVATED, type Person, type WorkbookEvent } from "./events";
import type { Part } from "./history";
import { History } from "./history";
import { notFound, refuse } from "./refusal";

/** The state of Excel around the workbook. Any of these may be changed at any time. */
export interface Conditions {
  /** Milliseconds added to each batch. */
  latency: number;
  /** Milliseconds added for each 1,000 bytes of a batch. */
  latencyPerKilobyte: number;
  /** The sheet's: 1.06 for 106%. It changes only what geometry is reported. */
  zoom: number;
  /** The display's: 1.25 for 125%. */
  scaling: number;
  readOnly: boolean;
  /** Settings and custom XML may shrink, but not grow. */
  storageFull: boolean;
  /** Listing the custom XML parts fails, as in office-js issue 3936. */
  unreadableXml: boolean;
  /** The user is typing in a cell. */
  editing: boolean;
  /** Another workbook's window is in front. */
  inactive: boolean;
}

const SETTINGS_LIMIT = 2_000_000;

/** An open workbook, with the guards that every change passes, whoever makes it. */
export class Workbook {
  readonly history = new History();
  /** Goes up whenever anything changes but shapes and what the add-in stores, which change often. */
  gridRevision = 0;
  /** Goes up with every change to the file. */
  changes = 0;
  saves = 0;
  /** Whether the batch that is under way has read a formula's result. */
  hasReadResult = false;
  /** Who makes the change that is under way. */
  actor: Person = "user";
  private coauthorSheetId: string | undefined;
  private readonly coauthorSelections = new Map<Sheet, Area>();
  readonly selectedShapes = new Map<Person, string>();
  private events: WorkbookEvent[] = [];

  constructor(
    readonly book: Book,
    readonly conditions: Conditions,
  ) {}

  /** By name, in any case, or by id. */
  findSheet(key: string): Sheet | undefined {
    const wanted = key.toLowerCase();
    return this.book.sheets.find(({ id, name }) => id === key || name.toLowerCase() === wanted);
  }

  sheet(key: string): Sheet {
    return this.findSheet(key) ?? notFound(`The sheet ${key}`);
  }

  get activeSheet(): Sheet {
    const own = this.actor === "coauthor" && this.findSheet(this.coauthorSheetId ?? "");
    return own || this.sheet(this.book.activeSheetId);
  }

  activate(sheet: Sheet): void {
    if (sheet.visibility !== "Visible") refuse("GeneralException", `${sheet.name} is hidden.`);
    const previous = this.activeSheet;
    if (previous === sheet) return;
    if (this.actor === "user") this.book.activeSheetId = sheet.id;
    else this.coauthorSheetId = sheet.id;
    this.gridRevision++;
    this.raise("onDeactivated", previous);
    this.raise("onActivated", sheet);
  }

  selectionOn(sheet: Sheet): Area {
    return (this.actor === "coauthor" && this.coauthorSelections.get(sheet)) || sheet.selection;
  }

  select(sheet: Sheet, area: Area): void {
    this.activate(sheet);
    this.selectedShapes.delete(this.actor);
    const address = areaAddress(area);
    if (address === areaAddress(this.selectionOn(sheet))) return;
    if (this.actor === "user") sheet.selection = area;
    else this.coauthorSelections.set(sheet, area);
    this.raise("onSelectionChanged", sheet, { address });
  }

  /** A shape that is selected already is not activated again. */
  selectShape(sheet: Sheet, shapeId: string): void {
    if (this.selectedShapes.get(this.actor) === shapeId) return;
    this.selectedShapes.set(this.actor, shapeId);
    this.raise(SHAPE_ACTIVATED.name, sheet, { shapeId });
  }

  /** Comes before any change to the file. */
  change(): void {
    this.countChange();
    this.gridRevision++;
  }

  /** Comes before a sheet is added, removed, renamed, moved or hidden. */
  changeStructure(): void {
    if (this.book.isProtected) refuse("AccessDenied", "The workbook's structure is protected.");
    this.change();
  }

  /** Comes before any change to what is on a sheet. */
  edit(sheet: Sheet, part: Part): void {
    if (sheet.isProtected) refuse("AccessDenied", `The sheet ${sheet.name} is protected.`);
    this.countChange();
    if (part !== "shapes") this.gridRevision++;
    this.remember(sheet, part);
  }

  /** For Ctrl+Z. */
  remember(sheet: Sheet, part: Part): void {
    this.history.rememberSheet(sheet, part, () => {
      this.gridRevision++;
      if (part !== "grid") return;
      this.raiseChanged(sheet, usedArea(sheet, WHOLE_SHEET, true) ?? sheet.selection);
    });
  }

  replaceSettings(settings: Book["settings"]): void {
    this.countChange();
    const room = this.conditions.storageFull ? sizeOf(this.book.settings) : SETTINGS_LIMIT;
    if (sizeOf(settings) > room) refuse("GeneralException", "There is no room for the setting.");
    this.history.rememberSettings(this.book);
    this.book.settings = settings;
  }

  /** Ctrl+Z does not take this back. */
  replaceCustomXml(parts: Book["customXml"]): void {
    this.countChange();
    if (this.conditions.storageFull && lengthOf(parts) > lengthOf(this.book.customXml)) {
      refuse("GeneralException", "There is no room for the XML.");
    }
    this.book.customXml = parts;
  }

  raise(name: WorkbookEvent["name"], sheet: Sheet, details: WorkbookEvent["details"] = {}): void {
    this.events.push({ name, by: this.actor, worksheetId: sheet.id, details });
  }

  raiseChanged(sheet: Sheet, area: Area, changeType: string = "RangeEdited"): void {
    this.raise("onChanged", sheet, { address: areaAddress(area), changeType });
  }

  /** Ends an act of the user, or a batch, and gives the events that it raised. */
  endStep(): WorkbookEvent[] {
    this.history.endStep();
    this.actor = "user";
    return this.events.splice(0);
  }

  private countChange(): void {
    if (this.conditions.readOnly) refuse("AccessDenied", "The workbook is read-only.");
    this.changes++;
  }
}

function lengthOf(parts: Book["customXml"]): number {
  return parts.reduce((sum, { xml }) => sum + xml.length, 0);
}

function sizeOf(settings: Book["settings"]): number {
  return Object.entries(settings).reduce((sum, [key, text]) => sum + key.length + text.length, 0);
}
