import type { JSX } from "preact";
import { newBook } from "../../../files/xlsx/blank";
import type { Book } from "../../../files/xlsx/book";
import { readXlsx } from "../../../files/xlsx/read-book";
import { checkFileSize } from "../../../files/xlsx/read-parts";
import { writeXlsx, XLSX_TYPE } from "../../../files/xlsx/write-book";
import type { PageState, StateProps } from "./page-state";

const DOWNLOAD_GRACE_MS = 60_000;

function switchTo(state: PageState, book: Book): Promise<void> {
  state.finishEdit();
  return state.storage.replace(state.host.book, book);
}

async function open(state: PageState, input: HTMLInputElement): Promise<void> {
  const [file] = input.files ?? [];
  input.value = "";
  if (!file) return;
  try {
    checkFileSize(file.size);
    await switchTo(state, readXlsx(new Uint8Array(await file.arrayBuffer()), file.name));
  } catch (error) {
    state.report(error);
  }
}

async function download(state: PageState): Promise<void> {
  state.finishEdit();
  await state.host.calculated();
  // A game may move on while the file is being written.
  const book = structuredClone(state.host.book);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([writeXlsx(book, state.host.conditions.scaling)], { type: XLSX_TYPE }),
  );
  link.download = book.name.replace(/(\.\w+)?$/, ".xlsx");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}

export function FileButtons({ state }: StateProps): JSX.Element {
  const { earlier } = state.storage;
  return (
    <>
      <button onClick={() => switchTo(state, newBook())}>Blank workbook</button>
      <label class="file">
        Open .xlsx…
        <input type="file" accept=".xlsx" onChange={(event) => open(state, event.currentTarget)} />
      </label>
      <button onClick={() => download(state)}>Download .xlsx</button>
      <select
        class="earlier"
        aria-label="Earlier workbooks"
        disabled={earlier.length === 0}
        onChange={({ currentTarget }) => {
          const chosen = earlier[currentTarget.selectedIndex - 1];
          if (chosen) void switchTo(state, chosen.book);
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
