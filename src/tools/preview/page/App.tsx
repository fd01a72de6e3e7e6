import type { JSX } from "preact";
import { PANE_PATH } from "../opening";
import type { StateProps } from "./page-state";
import { OpenDialogs } from "./DialogWindows";
import { FormulaBar } from "./Editor";
import { Faults } from "./Faults";
import { Ribbon } from "./Ribbon";
import { SheetView } from "./SheetView";

const PLATFORM_NAMES = { windows: "Windows", mac: "Mac", ipad: "iPad" };

export function App({ state }: StateProps): JSX.Element {
  const { isPaneOpen, hasCoauthor } = state;
  return (
    <>
      <header class="title-bar">
        <h1>UpDown preview</h1>
        <span class="file-name">{state.host.book.name}</span>
        <span>A stand-in workbook, not Excel</span>
      </header>
      <Ribbon state={state} />
      {state.showsFaults.value && <Faults state={state} />}
      <main>
        <div class="workbook">
          <FormulaBar state={state} />
          <SheetView state={state} />
          <Tabs state={state} />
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
      <StatusBar state={state} />
      <OpenDialogs state={state} />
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

function Tabs({ state }: StateProps): JSX.Element {
  void state.gridRevision.value;
  const shown = state.host.book.sheets.filter(({ visibility }) => visibility === "Visible");
  const hidden = state.host.book.sheets.filter(({ visibility }) => visibility === "Hidden");
  return (
    <nav class="tabs" aria-label="Sheets">
      <div role="tablist">
        {shown.map(({ id, name, tabColor, isProtected }) => (
          <button
            key={id}
            role="tab"
            aria-selected={id === state.sheet.id}
            class={isProtected ? "protected" : ""}
            style={{ "--tab": tabColor || undefined }}
            onClick={() => state.act((user) => user.switchTo(id))}
          >
            {name}
          </button>
        ))}
      </div>
      <button aria-label="Add a sheet" onClick={() => state.act((user) => user.addSheet())}>
        +
      </button>
      {hidden.length > 0 && (
        <select
          aria-label="Unhide a sheet"
          value=""
          onChange={({ currentTarget: { value } }) => state.act((user) => user.unhideSheet(value))}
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

function StatusBar({ state }: StateProps): JSX.Element {
  void state.tick.value;
  const { traffic, mishaps, api, platform } = state.host;
  return (
    <footer class="status-bar">
      <span>{state.draft.value === null ? "Ready" : "Editing a cell"}</span>
      <span role="status">
        {state.notice.value && (
          <button class="notice" title="Dismiss" onClick={() => (state.notice.value = "")}>
            {state.notice.value}
          </button>
        )}
      </span>
      {mishaps.length > 0 && <span class="note">Faults waiting: {mishaps.length}</span>}
      <span>{traffic.count} batches</span>
      <span>
        {PLATFORM_NAMES[platform]}, ExcelApi {api}
      </span>
    </footer>
  );
}
