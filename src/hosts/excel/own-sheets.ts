import type { Context } from "./job";
import { isUnpointedOriginal } from "./older-workbooks";
import { Unmarked } from "./unmarked";

/** A sheet that UpDown makes and may draw on. */
export interface SheetRole {
  /** A defined name on the sheet, which says what it is for whatever the user calls it. */
  readonly mark: string;
  /** What it is called at first, unless the user has a sheet of that name. */
  readonly name: string;
}

export interface OwnSheet {
  readonly sheet: Excel.Worksheet;
  readonly isNew: boolean;
}

/** The formula of a name that only has to exist. Not TRUE, which Excel may want in its user's language. */
export const MARKED = "=1";

export const BOARD_SHEET: SheetRole = { mark: "UpDown_board", name: "UpDown board" };

/** Hidden, with the cells that the form last wrote over. */
export const OVERWRITTEN_SHEET = "UpDown overwritten";

/** `base`, or `base 2`, `base 3`… if that is taken. Excel compares sheet names in any case. */
export function freeSheetName(base: string, taken: readonly string[]): string {
  const used = new Set(taken.map((name) => name.toLowerCase()));
  let name = base;
  for (let number = 2; used.has(name.toLowerCase()); number++) name = `${base} ${number}`;
  return name;
}

/**
 * A copy of a sheet carries its mark, and is the user's. So a name of the whole workbook points at
 * the one sheet that is ours: Excel leaves that with the original.
 */
export function pointerName({ mark }: SheetRole): string {
  return `${mark}_sheet`;
}

/** Finds and makes our sheets, and never takes one of the user's for one. */
export class OwnSheets {
  private readonly unmarked = new Unmarked();

  /** One round trip. The sheet has its id and name loaded. */
  async find(context: Context, role: SheetRole): Promise<Excel.Worksheet | null> {
    return (await look(context, role)).ours;
  }

  /** One round trip, and another if the sheet has to be made. */
  async ensure(context: Context, role: SheetRole): Promise<OwnSheet> {
    const { sheets, ours, hasPointer } = await look(context, role);
    if (ours) {
      if (!hasPointer) pointAt(context, ours, role);
      return { sheet: ours, isNew: false };
    }

    const names = sheets.map(({ name }) => name);
    const sheet =
      sheets.find(({ id, name }) => this.unmarked.has(id) && name.startsWith(role.name)) ??
      context.workbook.worksheets.add(freeSheetName(role.name, names));
    sheet.load("id,name");
    setHiddenName(sheet.names, role.mark, MARKED);
    pointAt(context, sheet, role);
    await this.unmarked.syncAdding(context, [sheet]);
    this.unmarked.clear();
    return { sheet, isNew: true };
  }
}

export function setHiddenName(
  names: Excel.NamedItemCollection,
  name: string,
  reference: Excel.Range | string,
  comment?: string,
): void {
  names.getItemOrNullObject(name).delete();
  names.add(name, reference, comment).visible = false;
}

export function pointAt({ workbook }: Context, sheet: Excel.Worksheet, role: SheetRole): void {
  setHiddenName(workbook.names, pointerName(role), sheet.getRange().untrack());
}

async function look(
  context: Context,
  role: SheetRole,
): Promise<{ sheets: Excel.Worksheet[]; ours: Excel.Worksheet | null; hasPointer: boolean }> {
  const { worksheets, names } = context.workbook;
  const list = worksheets.load("items/id,items/name,items/names/items/name");
  const pointer = names.getItemOrNullObject(pointerName(role)).load("formula");
  await context.sync();
  const hasPointer = !pointer.isNullObject;
  const formula = hasPointer ? String(pointer.formula) : undefined;
  const ours = list.items.find(
    (sheet) =>
      isOriginal(sheet, formula, role.name) &&
      sheet.names.items.some((item) => item.name === role.mark),
  );
  return { sheets: list.items, ours: ours ?? null, hasPointer };
}

/** Whether a marked sheet is ours and not a copy, given its pointer's formula. */
export function isOriginal(
  sheet: Excel.Worksheet,
  pointer?: string,
  firstName: string = "",
): boolean {
  if (pointer === undefined) return isUnpointedOriginal(sheet, firstName);
  const [, quoted, bare] = /^=(?:'(.*)'|([^!]*))!/.exec(pointer) ?? [];
  return sheet.name === (quoted?.replaceAll("''", "'") ?? bare);
}
