import type { SheetPlan } from "../../../core/sheets/plan";
import { shortCode } from "../../../core/text/short-code";
import { freshId } from "../../../session/fresh-random";
import { ExcelError } from "../excel-error";
import type { Context } from "../job";
import { freeSheetName, pointAt, setHiddenName, MARKED, type SheetRole } from "../own-sheets";
import { rangeAt } from "../ranges";
import { writeBlocks } from "./blocks";

/** A sheet that is being filled, where no user can see it. */
export interface SheetDraft {
  readonly id: string;
  readonly sheet: Excel.Worksheet;
}

/** A full draft, and what it is to become. */
export interface FullDraft extends SheetRole {
  readonly sheetId: string;
  readonly isHidden?: boolean;
}

const DRAFT = "UpDown draft ";
const DRAFT_NAME = /^UpDown draft ([a-z\d]{8})[a-z\d]{6}$/;
/** A younger draft may be one that a co-author's pane is still filling. */
const ABANDONED_MS = 3_600_000;

/**
 * Cells are written only on a draft, and each try of a job takes a new one. So a batch that lands
 * late finds a sheet that has been deleted, or that will never be shown.
 */
export class Drafts {
  private readonly unfinished = new Set<string>();

  /** Deletes what failed tries and closed panes have left. Each try begins with this. */
  async sweep({ workbook: { worksheets }, sync }: Context): Promise<void> {
    worksheets.load("items/name,items/visibility");
    await sync();
    for (const sheet of worksheets.items) {
      const [, began] = DRAFT_NAME.exec(sheet.name) ?? [];
      if (!began) continue;
      const isOld = Date.now() - parseInt(began, 36) > ABANDONED_MS;
      if (!isOld && !this.unfinished.has(sheet.name)) continue;
      if (sheet.visibility === "VeryHidden") {
        deleteVeryHidden(sheet);
      } else if (sheet.visibility === "Visible") {
        // A batch failed before hiding it, so the user may have typed there, or may yet.
        const cells = sheet.getUsedRangeOrNullObject(true).untrack();
        await sync();
        if (cells.isNullObject) sheet.visibility = "Hidden";
      }
    }
  }

  begin({ workbook }: Context): SheetDraft {
    const id = Date.now().toString(36) + shortCode(freshId());
    this.unfinished.add(DRAFT + id);
    const sheet = workbook.worksheets.add(DRAFT + id);
    putPastUndo(sheet);
    return { id, sheet: sheet.load("id") };
  }

  /** `finish` queues what goes with the cells, such as a chart. */
  async fill(
    context: Context,
    { sheet }: SheetDraft,
    plan: SheetPlan,
    finish: () => void = () => undefined,
  ): Promise<void> {
    const samples = await writeBlocks(context, sheet, plan);
    await context.sync();
    finish();
    // Ctrl+Z may have taken a batch back already.
    putPastUndo(sheet);
    const cells = samples.map(({ row, column }) => rangeAt(sheet, row, column).load("formulas"));
    await context.sync();
    if (cells.some(({ formulas }) => formulas[0]?.[0] === "")) throw new ExcelError("failed");
  }

  /** Shows, names and marks the drafts. It writes no cell, and so may be repeated. */
  async publish(context: Context, drafts: readonly FullDraft[]): Promise<void> {
    const { worksheets } = context.workbook;
    worksheets.load("items/id,items/name");
    await context.sync();
    const taken = worksheets.items.map(({ name }) => name);
    for (const draft of drafts) {
      const name = worksheets.items.find(({ id }) => id === draft.sheetId)?.name;
      if (!name) throw new ExcelError("failed");
      // By its name, so that this batch fails if it lands after another has done the work.
      const sheet = worksheets.getItem(name);
      sheet.visibility = draft.isHidden ? "Hidden" : "Visible";
      if (name.startsWith(DRAFT)) sheet.name = freeSheetName(draft.name, taken);
      setHiddenName(sheet.names, draft.mark, MARKED);
      pointAt(context, sheet, draft);
    }
  }
}

/** Protecting empties the undo list. Hiding does not on the web, where Ctrl+Z may have shown the draft. */
export function putPastUndo(draft: Excel.Worksheet): void {
  draft.visibility = "VeryHidden";
  draft.protection.protect();
  draft.protection.unprotect();
}

/** Deletes every draft that is out of sight, however young. */
export async function deleteDrafts({ workbook: { worksheets }, sync }: Context): Promise<void> {
  worksheets.load("items/name,items/visibility");
  await sync();
  for (const sheet of worksheets.items) {
    if (DRAFT_NAME.test(sheet.name) && sheet.visibility === "VeryHidden") deleteVeryHidden(sheet);
  }
}

export function deleteVeryHidden(sheet: Excel.Worksheet): void {
  // Excel deletes no sheet that is very hidden.
  sheet.visibility = "Hidden";
  sheet.delete();
}
