import type { JSX } from "preact";
import { areaAddress, areaAt } from "../../../files/xlsx/area";
import { usedArea } from "../../../files/xlsx/cells";
import type { Direction } from "../../../files/xlsx/lines";
import { spanOf, wholeLines } from "../host/layout";
import type { User } from "../host/user";
import type { StateProps } from "./page-state";
import { field, Group, toggle } from "./controls";
import { FileButtons } from "./FileButtons";
import { copyShape, deleteShape } from "./keys";
import { rememberOption } from "./options";

export function Ribbon({ state }: StateProps): JSX.Element {
  void state.tick.value;
  const { sheet, isPaneOpen, showsFaults } = state;
  const hasShape = sheet.shapes.some(({ id }) => id === state.selectedShapeId.value);
  const selected = (direction: Direction): string =>
    areaAddress(wholeLines(spanOf(sheet.selection, direction), direction));
  const filled = (): string => areaAddress(usedArea(sheet, sheet.selection, true) ?? areaAt(0, 0));
  const command = (
    label: string,
    action: (user: User, sheetId: string) => unknown,
  ): JSX.Element => <button onClick={() => state.act(action)}>{label}</button>;
  const size = (label: string, direction: Direction): JSX.Element =>
    field(
      label,
      Number(state.lines(direction).size(spanOf(sheet.selection, direction).first).toFixed(2)),
      (text) => state.act((user, id) => user.resizeLines(id, selected(direction), Number(text))),
      409,
    );
  const showFaults = (on: boolean): void => {
    showsFaults.value = on;
    rememberOption("faults", String(on));
  };

  return (
    <section class="ribbon" aria-label="Commands">
      <Group name="Workbook">
        <FileButtons state={state} />
      </Group>
      <Group name="Cells">
        {command("Insert rows", (user, id) => user.insertLines(id, selected("rows")))}
        {command("Delete rows", (user, id) => user.deleteLines(id, selected("rows")))}
        {command("Insert columns", (user, id) => user.insertLines(id, selected("columns")))}
        {command("Delete columns", (user, id) => user.deleteLines(id, selected("columns")))}
        {size("Row height", "rows")}
        {size("Column width", "columns")}
        {command("Sort selection", (user, id) => user.sort(id, areaAddress(sheet.selection)))}
        {command("Ctrl+Z", (user) => user.undo())}
      </Group>
      <Group name="Sheet">
        {field("Tab", sheet.name, (name) => state.act((user, id) => user.renameSheet(id, name)))}
        {command("Copy sheet", (user, id) => user.copySheet(id))}
        {command("Hide sheet", (user, id) => user.hideSheet(id))}
        {command("Delete sheet", (user, id) => user.deleteSheet(id))}
      </Group>
      <Group name="Shape">
        {command("Add shape", (user, id) => user.addShape(id, {}))}
        {command("Add histogram", (user, id) => user.addHistogram(id, filled()))}
        <button disabled={!hasShape} onClick={() => copyShape(state)}>
          Copy shape
        </button>
        <button disabled={!hasShape} onClick={() => deleteShape(state)}>
          Delete shape
        </button>
      </Group>
      <Group name="View">
        {toggle("Task pane", isPaneOpen.value, (on) => (isPaneOpen.value = on))}
        {toggle("Show faults", showsFaults.value, showFaults)}
      </Group>
    </section>
  );
}
