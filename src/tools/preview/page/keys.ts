import type { Area } from "../../../files/xlsx/area";
import { areaAddress, areaAt, overlap, WHOLE_SHEET } from "../../../files/xlsx/area";
import { usedArea } from "../../../files/xlsx/cells";
import type { PageState } from "./page-state";

const MOVES: Record<string, readonly [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-20, 0],
  PageDown: [20, 0],
  Enter: [1, 0],
  Tab: [0, 1],
};

/** Excel's keys on the sheet. Any other key types into the cell. */
export function press(state: PageState, event: KeyboardEvent): void {
  const action = event.isComposing ? undefined : actionFor(state, event);
  if (!action) return;
  event.preventDefault();
  action();
}

function actionFor(
  state: PageState,
  { key, shiftKey, ctrlKey, metaKey }: KeyboardEvent,
): (() => void) | undefined {
  const move = MOVES[key];
  const isEditing = state.draft.value !== null;
  if (move && !(isEditing && /Left|Right/.test(key))) {
    const isArrow = key !== "Enter" && key !== "Tab";
    const sign = shiftKey && !isArrow ? -1 : 1;
    return () =>
      state.select(
        moved(state.sheet.selection, move[0] * sign, move[1] * sign, shiftKey && isArrow),
      );
  }
  if (isEditing) return key === "Escape" ? () => state.edit(null) : undefined;
  const remove = (): void => {
    if (state.selectedShapeId.value) deleteShape(state);
    else state.act((user, sheet) => user.clear(sheet, areaAddress(state.sheet.selection)));
  };
  const actions: Record<string, () => void> =
    ctrlKey || metaKey
      ? {
          z: () => state.act((user) => user.undo()),
          d: () => copyShape(state),
          Home: () => state.select(areaAt(0, 0)),
        }
      : {
          F2: () => state.edit(state.entry),
          Delete: remove,
          Backspace: remove,
          // Tab moves between cells, so this is the keyboard's way out of the sheet.
          Escape: () =>
            document.querySelector<HTMLElement>('[role="tab"][aria-selected="true"]')?.focus(),
        };
  return actions[key];
}

function moved(area: Area, down: number, across: number, extend: boolean): Area {
  const next = extend
    ? { ...area, bottom: area.bottom + down, right: area.right + across }
    : areaAt(Math.max(0, area.top + down), Math.max(0, area.left + across));
  return overlap(next, WHOLE_SHEET) ?? area;
}

export function copyShape(state: PageState): void {
  const id = state.selectedShapeId.value;
  if (id) state.act((user, sheet) => (state.selectedShapeId.value = user.copyShape(sheet, id).id));
}

export function deleteShape(state: PageState): void {
  const id = state.selectedShapeId.value;
  state.selectedShapeId.value = null;
  if (id) state.act((user, sheet) => user.deleteShape(sheet, id));
}

export function copy(state: PageState, event: ClipboardEvent): void {
  if (state.draft.value !== null) return;
  event.preventDefault();
  const { sheet, host } = state;
  const { top, left } = sheet.selection;
  const area = { ...(usedArea(sheet, sheet.selection, true) ?? areaAt(top, left)), top, left };
  const rows = host.values(sheet.id, areaAddress(area));
  event.clipboardData?.setData("text/plain", rows.map((row) => row.join("\t")).join("\n"));
}

export function paste(state: PageState, event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain");
  if (state.draft.value !== null || !text) return;
  event.preventDefault();
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  const rows = lines.map((line) => line.split("\t"));
  state.act((user, sheet) => user.paste(sheet, areaAddress(state.sheet.selection), rows));
}
