import type { Signal } from "@preact/signals";
import { createStore, getMany, promisifyRequest } from "idb-keyval";
import { newBook } from "../../../files/xlsx/blank";
import type { Book, Sheet } from "../../../files/xlsx/book";
import type { Host } from "../host/host";
import type { Opening } from "../opening";

export interface SetAside {
  readonly book: Book;
  readonly time: number;
}

/** The open workbook is kept in parts, so that a frame rewrites only the smallest. */
interface Stored {
  /** Without its cells, pictures and custom XML. */
  outline: Book;
  /** By sheet id. */
  cells: Record<string, Sheet["cells"]>;
  /** By shape id. */
  pictures: Record<string, string | undefined>;
  customXml: Book["customXml"];
  earlier: SetAside[];
  /** The id of the last opening that was taken from the server. */
  opened: string;
}

const KEYS = ["outline", "cells", "pictures", "customXml", "earlier", "opened"] as const;
const STORE_NAME = "updown-preview-1";
const MOST_SET_ASIDE = 8;
const OTHER_TAB =
  "The preview has been opened in another tab, so changes here are not kept. Reload to carry on here.";

/** Keeps the open workbook in the browser, and those that it has replaced. */
export class BrowserStorage {
  /** Newest first. */
  earlier: SetAside[] = [];
  private readonly store = createStore(STORE_NAME, "workbooks");
  private isKeeping = true;

  constructor(private readonly notice: Signal<string>) {}

  async open(opening: Opening): Promise<Book> {
    await this.takeOver();
    const values = await getMany<unknown>([...KEYS], this.store);
    const stored = Object.fromEntries(KEYS.map((key, at) => [key, values[at]])) as Partial<Stored>;
    this.earlier = stored.earlier ?? [];
    // Workbooks that version 1.0 kept have no custom XML.
    for (const { book } of this.earlier) book.customXml ??= [];
    const kept = assemble(stored);
    if (!opening || opening.id === stored.opened) return kept ?? newBook();
    if (kept) this.notice.value = "The workbook that was open is under Earlier workbooks.";
    await this.write({ ...this.swap(kept, opening.book), opened: opening.id });
    return opening.book;
  }

  /** Sets the open workbook aside, and starts the page again on the next. */
  async replace(open: Book, next: Book): Promise<void> {
    if (!this.isKeeping) {
      this.notice.value = OTHER_TAB;
      return;
    }
    this.isKeeping = false;
    await this.write(this.swap(open, next));
    location.reload();
  }

  /** Stores each change as it is made. */
  keep(host: Host): void {
    const changedParts = changeTracker(host);
    host.watch(() => {
      if (!this.isKeeping) return;
      this.write(changedParts()).catch(() => {
        this.notice.value =
          "The browser could not keep the workbook. Download it before you reload.";
      });
    });
  }

  /** Two tabs would mix their parts, so only the newest stores anything. */
  private takeOver(): Promise<void> {
    return new Promise((granted) => {
      const holdForEver = (): Promise<never> => new Promise(() => granted());
      navigator.locks.request(STORE_NAME, { steal: true }, holdForEver).catch(() => {
        this.isKeeping = false;
        this.notice.value = OTHER_TAB;
      });
    });
  }

  private swap(open: Book | undefined, next: Book): Partial<Stored> {
    const others = this.earlier.filter(({ book }) => book !== next);
    this.earlier = [...(open ? [{ book: open, time: Date.now() }] : []), ...others];
    const earlier = this.earlier.slice(0, MOST_SET_ASIDE);
    return {
      outline: outlineOf(next),
      cells: cellsOf(next),
      pictures: picturesOf(next),
      customXml: next.customXml,
      earlier,
    };
  }

  private async write(parts: Partial<Stored>): Promise<void> {
    if (Object.keys(parts).length === 0) return;
    await this.store("readwrite", (store) => {
      for (const [key, part] of Object.entries(parts)) store.put(part, key);
      // Committed at once, it outlives a page that is reloaded in the next moment.
      store.transaction.commit();
      return promisifyRequest(store.transaction);
    });
  }
}

/** Gives the parts that have changed since it was last asked. */
function changeTracker({ workbook, book }: Host): () => Partial<Stored> {
  let last = { changes: -1, gridRevision: -1, pictureIds: "?", customXml: book.customXml };
  return () => {
    const { changes, gridRevision } = workbook;
    if (changes === last.changes && gridRevision === last.gridRevision) return {};
    const { customXml } = book;
    const pictures = picturesOf(book);
    const pictureIds = Object.keys(pictures).sort().join();
    const parts = {
      outline: outlineOf(book),
      ...(gridRevision !== last.gridRevision && { cells: cellsOf(book) }),
      ...(pictureIds !== last.pictureIds && { pictures }),
      ...(customXml !== last.customXml && { customXml }),
    };
    last = { changes, gridRevision, pictureIds, customXml };
    return parts;
  };
}

function outlineOf(book: Book): Book {
  const sheets = book.sheets.map((sheet) => ({
    ...sheet,
    cells: {},
    shapes: sheet.shapes.map((shape) => ({ ...shape, image: undefined })),
  }));
  return { ...book, sheets, customXml: [] };
}

function cellsOf({ sheets }: Book): Stored["cells"] {
  return Object.fromEntries(sheets.map(({ id, cells }) => [id, cells]));
}

function picturesOf({ sheets }: Book): Stored["pictures"] {
  return Object.fromEntries(
    sheets.flatMap(({ shapes }) => shapes.map(({ id, image }) => [id, image])),
  );
}

function assemble({ outline, cells, pictures, customXml = [] }: Partial<Stored>): Book | undefined {
  for (const sheet of outline?.sheets ?? []) {
    sheet.cells = cells?.[sheet.id] ?? {};
    for (const shape of sheet.shapes) shape.image = pictures?.[shape.id];
  }
  return outline && { ...outline, customXml };
}
