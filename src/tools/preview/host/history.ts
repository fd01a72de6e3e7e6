import type { Book, DefinedName, Sheet } from "../../../files/xlsx/book";

/** What one edit can change on a sheet. "grid" is the cells, their formats and their sizes. */
export type Part = "grid" | "shapes" | "charts" | "tab";

const DEPTH = 100;

/** Excel's undo list: one step for each act of the user, and one for each batch that writes. */
export class History {
  private steps: Map<string, () => void>[] = [];
  private open = new Map<string, () => void>();

  rememberSheet(sheet: Sheet, part: Part, onUndone: () => void): void {
    const key = `${part} ${sheet.id}`;
    if (this.open.has(key)) return;
    const before = snapshot(sheet, part);
    this.open.set(key, () => {
      Object.assign(sheet, before);
      onUndone();
    });
  }

  rememberSettings(book: Book): void {
    if (this.open.has("settings")) return;
    const before = { ...book.settings };
    this.open.set("settings", () => (book.settings = before));
  }

  /** Where the names point, before their cells move. */
  rememberNames(names: readonly DefinedName[]): void {
    if (this.open.has("names")) return;
    const before = new Map(names.map((item) => [item, item.formula]));
    this.open.set("names", () => before.forEach((formula, item) => (item.formula = formula)));
  }

  endStep(): void {
    if (this.open.size === 0) return;
    this.steps = [...this.steps.slice(1 - DEPTH), this.open];
    this.open = new Map();
  }

  undo(): void {
    this.steps.pop()?.forEach((restore) => restore());
  }

  clear(): void {
    this.steps = [];
    this.open.clear();
  }
}

function snapshot(sheet: Sheet, part: Part): Partial<Sheet> {
  if (part === "shapes") return { shapes: sheet.shapes.map((shape) => ({ ...shape })) };
  if (part === "tab") return { visibility: sheet.visibility };
  if (part === "charts") return { charts: structuredClone(sheet.charts) };
  const { layers, rows, columns, merges, validations, highlights } = sheet;
  const cells: Sheet["cells"] = {};
  for (const [row, line] of Object.entries(sheet.cells)) cells[Number(row)] = { ...line };
  return { cells, layers, rows, columns, merges, validations, highlights };
}
