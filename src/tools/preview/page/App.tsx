import type { JSX } from "preact";
import { cellsIn } from "../../files/xlsx/cells";
import { useMemo } from "preact/hooks";
import { PANE_PATH } from "../opening";
import type { DeskProps } from "./desk";
import { FormulaBar } from "./Editor";
import { Ribbon } from "./Ribbon";
import { SheetView } from "./SheetView";

export function App({ desk }: DeskProps): JSX.Element {
  const { isPaneOpen, hasCoauthor } = desk;
  return (
    <>
      <header class="title-bar">
        <h1>UpDown preview</h1>
        <span class="file-name">{desk.host.book.name}</span>
        <span>A stand-in workbook, not Excel</span>
      </header>
      <Ribbon desk={desk} />
      <main>
        <div class="workbook">
          <FormulaBar desk={desk} />
          <SheetView desk={desk} />
          <Tabs desk={desk} />
        </div>
        {isPaneOpen.value && (
          <Pane id="pane" title="UpDown" close={() => (isPaneOpen.value = false)} />
        )}
        {hasCoauthor.value && (
          <Pane
            id="coauthor"
            title="UpDown, for a co-author"
            close={() => (hasCoauthor.value = false)}
          />
        )}
      </main>
      <StatusBar desk={desk} />
    </>
  );
}

function Pane({ id, title, close }: { id: string; title: string; close: () => void }): JSX.Element {
  return (
    <section class="pane" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <button aria-label={`Close ${title}`} onClick={close}>
          ×
        </button>
      </header>
      <iframe id={id} name={id} title={title} src={PANE_PATH} />
    </section>
  );
}

function Tabs({ desk }: DeskProps): JSX.Element {
  void desk.gridRevision.value;
  const shown = desk.host.book.sheets.filter(({ visibility }) => visibility === "Visible");
  const hidden = desk.host.book.sheets.filter(({ visibility }) => visibility === "Hidden");
  return (
    <nav class="tabs" aria-label="Sheets">
      <div role="tablist">
        {shown.map(({ id, name, tabColor, isProtected }) => (
          <button
            key={id}
            role="tab"
            aria-selected={id === desk.sheet.id}
            class={isProtected ? "protected" : ""}
            style={{ "--tab": tabColor || undefined }}
            onClick={() => desk.act((user) => user.switchTo(id))}
          >
            {name}
          </button>
        ))}
      </div>
      <button aria-label="Add a sheet" onClick={() => desk.act((user) => user.addSheet())}>
        +
      </button>
      {hidden.length > 0 && (
        <select
          aria-label="Unhide a sheet"
          value=""
          onChange={({ currentTarget: { value } }) => desk.act((user) => user.unhideSheet(value))}
        >
          <option value="">Unhide…</option>
          {hidden.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
    </nav>
  );
}

function StatusBar({ desk }: DeskProps): JSX.Element {
  void desk.tick.value;
  const { traffic, mishaps, api } = desk.host;
  const hasFormulas = useMemo(
    () => cellsIn(desk.sheet).some(({ cell }) => cell.formula),
    [desk.gridRevision.value],
  );
  return (
    <footer class="status-bar">
      <span>{desk.draft.value === null ? "Ready" : "Editing a cell"}</span>
      <span role="status">
        {desk.notice.value && (
          <button class="notice" title="Dismiss" onClick={() => (desk.notice.value = "")}>
            {desk.notice.value}
          </button>
        )}
      </span>
      {hasFormulas && <span class="note">Formulas are shown as written: Excel computes them.</span>}
      {mishaps.length > 0 && <span class="note">Faults waiting: {mishaps.length}</span>}
      <span>{traffic.count} batches</span>
      <span>ExcelApi {api}</span>
    </footer>
  );
}
