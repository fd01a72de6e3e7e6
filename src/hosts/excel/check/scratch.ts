import type { Context } from "../job";
import type { ExcelQueue } from "../queue";
import { OwnSheets, type SheetRole } from "../own-sheets";
import { WorkbookStore } from "../store/workbook-store";
import type { ProbeResult, Probe } from "./probe";

export type SheetJob<T = ProbeResult> = (context: Context, sheet: Excel.Worksheet) => Promise<T>;

export const SCRATCH_NAME = "UpDown check";
export const SCRATCH_MARK = "UpDown_check_";
export const SCRATCH_NAMESPACE = "urn:updown:check";

/** The sheet that the probes work on. Any key or name that they store holds its mark. */
export class Scratch {
  // A mark for each run, so that a leftover which the user has renamed and kept is never reused.
  readonly role: SheetRole = { mark: SCRATCH_MARK + Date.now().toString(36), name: SCRATCH_NAME };
  readonly sheets = new OwnSheets();
  private before: { readonly sheetIds: string[]; readonly activeId: string } | null = null;
  private isOpen = false;

  constructor(readonly queue: ExcelQueue) {}

  async open(): Promise<void> {
    this.before = await this.queue.run(async ({ workbook, sync }) => {
      const sheets = workbook.worksheets.load("items/id");
      const active = workbook.worksheets.getActiveWorksheet().load("id");
      await sync();
      return { sheetIds: sheets.items.map(({ id }) => id), activeId: active.id };
    });
    await this.ensure();
    this.isOpen = true;
  }

  probe(name: string, job: SheetJob): Probe {
    return this.whenOpen(name, () => this.run(job));
  }

  whenOpen(name: string, run: Probe["run"]): Probe {
    const skipped = { verdict: "skipped", detail: "no scratch sheet" } as const;
    return { name, run: async () => (this.isOpen ? run() : skipped) };
  }

  /** The job has one try: a failure that a second try would hide is worth reporting too. */
  async run<T>(job: SheetJob<T>): Promise<T> {
    const id = await this.ensure();
    return this.queue.attempt((context) => job(context, context.workbook.worksheets.getItem(id)));
  }

  /** Also removes what a check left behind when its pane was closed half-way. */
  async close(): Promise<void> {
    const { before, queue } = this;
    if (!before) return;
    try {
      await queue.run(async ({ workbook, sync }) => {
        const { worksheets } = workbook;
        worksheets.load("items/id,items/name,items/names/items/name");
        await sync();
        const isScratch = ({ id, name, names }: Excel.Worksheet): boolean =>
          name.startsWith(SCRATCH_NAME) &&
          (!before.sheetIds.includes(id) ||
            names.items.some(({ name }) => name.startsWith(SCRATCH_MARK)));
        for (const sheet of worksheets.items.filter(isScratch)) {
          // Excel deletes no sheet that is very hidden.
          sheet.visibility = "Visible";
          sheet.delete();
        }
        worksheets.items
          .find((each) => each.id === before.activeId && !isScratch(each))
          ?.activate();
      });
    } finally {
      const store = new WorkbookStore(queue);
      const keys = [...(await store.read()).keys()].filter((key) => key.includes(SCRATCH_MARK));
      if (keys.length > 0) await store.change(keys.map((key) => [key, null]));
      await queue.run(removeNamesAndXml);
    }
  }

  /** Waits out a cell that is being edited, and makes the sheet again if it has gone. */
  private ensure(): Promise<string> {
    return this.queue.run(
      async (context) => (await this.sheets.ensure(context, this.role)).sheet.id,
    );
  }
}

async function removeNamesAndXml({ workbook, sync }: Context): Promise<void> {
  const names = workbook.names.load("items/name");
  const parts = workbook.customXmlParts.getByNamespace(SCRATCH_NAMESPACE).load("items/id");
  await sync();
  for (const item of names.items) if (item.name.includes(SCRATCH_MARK)) item.delete();
  for (const part of parts.items) part.delete();
}
