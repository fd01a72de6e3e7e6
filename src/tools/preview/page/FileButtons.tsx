import type { JSX } from "preact";
import { readXlsx, writeXlsx } from "../../files/xlsx";
import { newBook } from "../../files/xlsx/blank";
import type { Book } from "../../files/xlsx/book";
import { checkFileSize } from "../../files/xlsx/package";
import type { Desk, DeskProps } from "./desk";

const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const DOWNLOAD_GRACE_MS = 60_000;

function switchTo(desk: Desk, book: Book): Promise<void> {
  desk.finishEdit();
  return desk.shelf.replace(desk.host.book, book);
}

async function open(desk: Desk, input: HTMLInputElement): Promise<void> {
  const [file] = input.files ?? [];
  input.value = "";
  if (!file) return;
  try {
    checkFileSize(file.size);
    await switchTo(desk, await readXlsx(new Uint8Array(await file.arrayBuffer()), file.name));
  } catch (error) {
    desk.report(error);
  }
}

async function download(desk: Desk): Promise<void> {
  desk.finishEdit();
  // A game may move on while the file is being written.
  const book = structuredClone(desk.host.book);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([await writeXlsx(book, desk.host.conditions.scaling)], { type: XLSX_TYPE }),
  );
  link.download = book.name.replace(/(\.\w+)?$/, ".xlsx");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}

export function FileButtons({ desk }: DeskProps): JSX.Element {
  const { earlier } = desk.shelf;
  return (
    <>
      <button onClick={() => switchTo(desk, newBook())}>Blank workbook</button>
      <label class="file">
        Open .xlsx…
        <input type="file" accept=".xlsx" onChange={(event) => open(desk, event.currentTarget)} />
      </label>
      <button onClick={() => download(desk)}>Download .xlsx</button>
      <select
        class="earlier"
        aria-label="Earlier workbooks"
        disabled={earlier.length === 0}
        onChange={({ currentTarget }) => {
          const chosen = earlier[currentTarget.selectedIndex - 1];
          if (chosen) void switchTo(desk, chosen.book);
        }}
      >
        <option>Earlier workbooks</option>
        {earlier.map(({ book, time }) => (
          <option key={time}>
            {book.name}, {new Date(time).toLocaleString()}
          </option>
        ))}
      </select>
    </>
  );
}
