import { WORKING_SHEET } from "../../../core/sheets/working";
import type { Context } from "../job";
import { FIRST_SHEET_NAMES } from "../older-workbooks";
import { pointerName, isOriginal } from "../own-sheets";

/** What the first sheet of each kind is called. Later ones get a number. */
export const SHEET_NAMES = {
  report: "UpDown report",
  experiment: "UpDown experiment",
  log: "UpDown log",
  missed: "UpDown missed",
  working: WORKING_SHEET,
  boards: "UpDown boards",
  game: "UpDown game",
  moves: "UpDown moves",
  rules: "UpDown rules",
  hundred: "UpDown 100 games",
  results: "Results",
  tally: "Results counted",
  start: "Start here",
} as const;

export type ClassSheetKind = keyof typeof SHEET_NAMES;

/** These tell who did what. */
export const RECORD_KINDS: readonly ClassSheetKind[] = ["log", "missed", "boards"];

export interface ClassSheetMark {
  readonly kind: ClassSheetKind;
  /** A code for what it shows: a plan, a list's board, or a tally's list. Version 1 has none. */
  readonly subject?: string;
  readonly id?: string;
}

export interface ClassSheet extends ClassSheetMark {
  /** With its id, name, visibility and names loaded. */
  readonly sheet: Excel.Worksheet;
}

export function markName({ kind, subject, id }: ClassSheetMark): string {
  return `UpDown_${kind}_${subject}_${id}`;
}

const MARK = new RegExp(`^UpDown_(${Object.keys(SHEET_NAMES).join("|")})(?:_(\\w+?)_([^_]+))?$`);

/** The classroom's sheets, without any copy. One round trip. */
export async function listClassSheets(context: Context): Promise<ClassSheet[]> {
  const { worksheets, names } = context.workbook;
  worksheets.load("items/id,items/name,items/visibility,items/names/items/name");
  names.load("items/name,items/formula");
  await context.sync();
  const pointers = new Map(names.items.map(({ name, formula }) => [name, String(formula)]));

  return worksheets.items.flatMap((sheet) =>
    sheet.names.items.flatMap(({ name: mark }): ClassSheet[] => {
      const [, found, subject, id] = MARK.exec(mark) ?? [];
      const kind = found as ClassSheetKind | undefined;
      if (!kind) return [];
      const pointer = pointers.get(pointerName({ mark, name: sheet.name }));
      const isOurs = isOriginal(
        sheet,
        pointer,
        id ? undefined : (FIRST_SHEET_NAMES[kind] ?? SHEET_NAMES[kind]),
      );
      return isOurs ? [{ kind, subject, id, sheet }] : [];
    }),
  );
}

export function hasName({ sheet }: ClassSheet, wanted: string): boolean {
  return sheet.names.items.some(({ name }) => name === wanted);
}
