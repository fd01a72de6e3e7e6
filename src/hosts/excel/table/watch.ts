import { debounce } from "es-toolkit";
import type { Context } from "../job";

/** Changes that come closer together than this are one burst, as those of a paste or a sort are. */
const BURST_MS = 150;
/** A sheet that never rests is still read this often. */
const LONGEST_BURST_MS = 2_000;

export interface Watcher {
  /** Whether what happens on the sheet with this id could change the table. */
  concerns(sheetId: string): boolean;
  /** Whether any sheet might now be the table's: Excel tells of no renaming. */
  isSeeking(): boolean;
  /** Sheets that come and go make no burst. */
  readonly editsOnly?: boolean;
  /** `edited` has the addresses that were typed in, or is null if anything else has happened. */
  onBurst(isLocal: boolean, edited: readonly string[] | null): void;
  /** Someone has gone to another sheet, perhaps after renaming one. */
  onSwitch?(): void;
}

interface SheetEvent {
  readonly worksheetId: string;
  readonly source?: string;
  readonly changeType?: string;
  readonly address?: string;
}

/**
 * Listens to the whole workbook, not to one sheet, so that nothing has to be registered again when
 * the table's sheet is deleted and another takes its place.
 */
export class TableWatch {
  private burst: { began: number; isLocal: boolean; edited: string[] | null } | null = null;
  private wasLastEditLocal = false;
  private attempts = 0;
  private readonly endSoon = debounce(() => {
    const { burst } = this;
    this.burst = null;
    if (burst) this.watcher.onBurst(burst.isLocal, burst.edited);
  }, BURST_MS);

  constructor(private readonly watcher: Watcher) {}

  /**
   * Queues the handlers, and makes those of any earlier try deaf. Removing them would be worse:
   * office.js would then stop the event for every other listener in the pane.
   */
  register(context: Context): void {
    const attempt = ++this.attempts;
    const handler =
      (act: (event: SheetEvent) => void) =>
      async (event: SheetEvent): Promise<void> => {
        if (attempt === this.attempts) act(event);
      };
    const onEdit = handler((event) => this.edited(event));
    const onSheets = handler(({ source }) => this.extendBurst(source === "Local"));
    const { worksheets } = context.workbook;
    worksheets.onChanged.add(onEdit);
    worksheets.onRowSorted.add(onEdit);
    worksheets.onColumnSorted.add(onEdit);
    worksheets.onCalculated.add(onEdit);
    if (this.watcher.editsOnly) return;
    worksheets.onAdded.add(onSheets);
    worksheets.onDeleted.add(onSheets);
    worksheets.onActivated.add(handler(() => this.watcher.onSwitch?.()));
  }

  private edited({ worksheetId, source, changeType, address }: SheetEvent): void {
    // A recalculation has no source of its own: it comes of the edit before it.
    if (source) this.wasLastEditLocal = source === "Local";
    if (this.watcher.concerns(worksheetId) || this.watcher.isSeeking()) {
      this.extendBurst(this.wasLastEditLocal, changeType === "RangeEdited" ? address : undefined);
    }
  }

  private extendBurst(isLocal: boolean, address?: string): void {
    const burst = (this.burst ??= { began: Date.now(), isLocal, edited: [] });
    if (address) burst.edited?.push(address);
    else burst.edited = null;
    burst.isLocal ||= isLocal;
    if (Date.now() - burst.began <= LONGEST_BURST_MS) this.endSoon();
  }
}
