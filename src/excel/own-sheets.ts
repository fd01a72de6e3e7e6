import type { Context } from "./queue";
import { Unmarked } from "./unmarked";

/** A sheet that UpDown makes and may draw on. */
export interface SheetRole {
  /** A defined name on the sheet, which says that it is ours whatever the user calls it. */
  readonly mark: string;
  /** What it is called at first, unless the user has a sheet of that name. */
  readonly name: string;
}

export interface OwnSheet {
  readonly sheet: Excel.Worksheet;
  readonly isNew: boolean;
}

/** `base`, or `base 2`, `base 3`… if that is taken. Excel compares sheet names in any case. */
export function freeSheetName(base: string, taken: readonly string[]): string {
  const used = new Set(taken.map((name) => name.toLowerCase()));
  let name = base;
  for (let number = 2; used.has(name.toLowerCase()); number++) name = `${base} ${number}`;
  return name;
}

/** Finds and makes our sheets, and never takes one of the user's for one. */
export class OwnSheets {
  private readonly unmarked = new Unmarked();

  /** One round trip. The sheet has its id and name loaded. */
  async find(context: Context, role: SheetRole): Promise<Excel.Worksheet | null> {
    return marked(await listSheets(context), role);
  }

  /** One round trip, and another if the sheet has to be made. */
  async ensure(context: Context, role: SheetRole): Promise<OwnSheet> {
    const sheets = await listSheets(context);
    const found = marked(sheets, role);
    if (found) return { sheet: found, isNew: false };

    const names = sheets.map(({ name }) => name);
    const sheet =
      sheets.find(({ id, name }) => this.unmarked.has(id) && name.startsWith(role.name)) ??
      context.workbook.worksheets.add(freeSheetName(role.name, names));
    sheet.load("id,name");
    sheet.names.add(role.mark, "=TRUE").visible = false;
    await this.unmarked.syncAdding(context, [sheet]);
    this.unmarked.clear();
    return { sheet, isNew: true };
  }
}

async function listSheets(context: Context): Promise<Excel.Worksheet[]> {
  const sheets = context.workbook.worksheets.load("items/id,items/name,items/names/items/name");
  await context.sync();
  return sheets.items;
}

function marked(sheets: readonly Excel.Worksheet[], role: SheetRole): Excel.Worksheet | null {
  const ours = sheets.filter((sheet) => sheet.names.items.some(({ name }) => name === role.mark));
  // A copy of our sheet carries the mark too, and is the user's to keep.
  return ours.find(({ name }) => name === role.name) ?? ours[0] ?? null;
}
