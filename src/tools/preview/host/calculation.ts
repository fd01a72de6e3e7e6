import { delay } from "es-toolkit";
import type { BookEntries, FormulaResult } from "../../../files/xlsx/entries";
import { entriesOf, putResults } from "../../../files/xlsx/entries";
import type { Workbook } from "./workbook";

export type Engine = (entries: BookEntries) => Promise<FormulaResult[][]>;

/** Keeps the formulas' results up to date, behind the changes, which never wait for it. */
export class Calculation {
  private revision = -1;
  private running: Promise<void> | null = null;
  private last: { readonly key: string; readonly results: FormulaResult[][] } | null = null;

  constructor(
    private readonly workbook: Workbook,
    private readonly engine: Engine,
    private readonly step: (act: () => void) => void,
  ) {}

  /** Settles once every formula has the result of the cells as they are. */
  async catchUp(): Promise<void> {
    if (this.revision === this.workbook.gridRevision) return;
    await (this.running ??= this.run().finally(() => (this.running = null)));
  }

  private async run(): Promise<void> {
    const { workbook } = this;
    while (this.revision !== workbook.gridRevision) {
      await delay(0);
      const [revision, entries] = [workbook.gridRevision, entriesOf(workbook.book)];
      const hasFormulas = entries.sheets.some(({ formulas }) => formulas.length > 0);
      // A new format or selection is no reason for RANDBETWEEN to throw again.
      const key = hasFormulas ? JSON.stringify(entries) : "";
      if (this.last?.key !== key)
        this.last = { key, results: hasFormulas ? await this.engine(entries) : [] };
      if (revision !== workbook.gridRevision) continue;
      const changed = putResults(workbook.book, entries, this.last.results);
      this.revision = changed.length > 0 ? ++workbook.gridRevision : revision;
      if (changed.length > 0)
        this.step(() => changed.forEach((sheet) => workbook.raise("onCalculated", sheet)));
    }
  }
}
