import type { ComponentChildren, JSX } from "preact";
import { areaAddress } from "../../files/xlsx/area";
import type { Direction } from "../../files/xlsx/lines";
import type { Mishap } from "../host/host";
import { spanOf, wholeLines } from "../host/layout";
import type { User } from "../host/user";
import type { DeskProps } from "./desk";
import { FileButtons } from "./FileButtons";
import { copyShape, deleteShape } from "./keys";
import { MOST_LATENCY, rememberOption } from "./options";

const MISHAPS: Record<string, Mishap> = {
  "Fail part-way": { kind: "fail", atAction: 5 },
  "Never land": { kind: "hang", applied: false },
  "Land unanswered": { kind: "hang", applied: true },
  "Land 15 s late": { kind: "late", milliseconds: 15_000 },
};
const SCALINGS = [1, 1.25, 1.5];

function Group({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="group" role="group" aria-label={name}>
      <div>{children}</div>
      <span aria-hidden="true">{name}</span>
    </div>
  );
}

function toggle(label: string, checked: boolean, change: (checked: boolean) => void): JSX.Element {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => change(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** Uncontrolled, so that a redraw in mid-move does not wipe what is being typed. */
function field(
  label: string,
  value: string | number,
  change: (text: string) => void,
  max?: number,
): JSX.Element {
  const commit = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.reportValidity()) change(input.value);
  };
  const limits = max === undefined ? {} : ({ type: "number", min: 0, max, step: "any" } as const);
  return (
    <label>
      {label}
      <input key={value} required defaultValue={String(value)} onChange={commit} {...limits} />
    </label>
  );
}

export function Ribbon({ desk }: DeskProps): JSX.Element {
  void desk.tick.value;
  const { host, sheet, isPaneOpen, hasCoauthor } = desk;
  const { conditions } = host;
  const hasShape = sheet.shapes.some(({ id }) => id === desk.selectedShapeId.value);
  const selected = (direction: Direction): string =>
    areaAddress(wholeLines(spanOf(sheet.selection, direction), direction));
  const command = (
    label: string,
    action: (user: User, sheetId: string) => unknown,
  ): JSX.Element => <button onClick={() => desk.act(action)}>{label}</button>;
  const size = (label: string, direction: Direction): JSX.Element =>
    field(
      label,
      Number(desk.lines(direction).size(spanOf(sheet.selection, direction).first).toFixed(2)),
      (text) => desk.act((user, id) => user.resizeLines(id, selected(direction), Number(text))),
      409,
    );
  const setNumber = (name: "latency" | "scaling", text: string): void => {
    conditions[name] = Number(text);
    rememberOption(name, text);
    desk.refresh();
  };

  return (
    <section class="ribbon" aria-label="Commands">
      <Group name="Workbook">
        <FileButtons desk={desk} />
      </Group>
      <Group name="Cells">
        {command("Insert rows", (user, id) => user.insertLines(id, selected("rows")))}
        {command("Delete rows", (user, id) => user.deleteLines(id, selected("rows")))}
        {size("Row height", "rows")}
        {command("Sort selection", (user, id) => user.sort(id, areaAddress(sheet.selection)))}
        {command("Insert columns", (user, id) => user.insertLines(id, selected("columns")))}
        {command("Delete columns", (user, id) => user.deleteLines(id, selected("columns")))}
        {size("Column width", "columns")}
        {command("Ctrl+Z", (user) => user.undo())}
      </Group>
      <Group name="Sheet">
        {field("Tab", sheet.name, (name) => desk.act((user, id) => user.renameSheet(id, name)))}
        {command("Copy sheet", (user, id) => user.copySheet(id))}
        {command("Hide sheet", (user, id) => user.hideSheet(id))}
        {command("Delete sheet", (user, id) => user.deleteSheet(id))}
        {toggle("Window not in front", conditions.inactive, (on) => (conditions.inactive = on))}
      </Group>
      <Group name="Shape">
        {command("Add shape", (user, id) => user.addShape(id, {}))}
        <button disabled={!hasShape} onClick={() => copyShape(desk)}>
          Copy shape
        </button>
        <button disabled={!hasShape} onClick={() => deleteShape(desk)}>
          Delete shape
        </button>
      </Group>
      <Group name="Locks">
        {toggle("Protect sheet", sheet.isProtected, (on) =>
          desk.act((user, id) => user.protectSheet(id, on)),
        )}
        {toggle("Protect workbook", host.book.isProtected, (on) =>
          desk.act((user) => user.protectWorkbook(on)),
        )}
        {toggle("Read-only", conditions.readOnly, (on) => (conditions.readOnly = on))}
        {toggle("Storage full", conditions.storageFull, (on) => (conditions.storageFull = on))}
      </Group>
      <Group name="The next batch">
        {Object.entries(MISHAPS).map(([label, mishap]) => (
          <button
            key={label}
            onClick={() => {
              host.inject(mishap);
              desk.refresh();
            }}
          >
            {label}
          </button>
        ))}
      </Group>
      <Group name="Host">
        {field(
          "Latency (ms)",
          conditions.latency,
          (text) => setNumber("latency", text),
          MOST_LATENCY,
        )}
        <label>
          Display scaling
          <select
            value={conditions.scaling}
            onChange={(event) => setNumber("scaling", event.currentTarget.value)}
          >
            {SCALINGS.map((scaling) => (
              <option key={scaling} value={scaling}>
                {scaling * 100}%
              </option>
            ))}
          </select>
        </label>
        {toggle("Task pane", isPaneOpen.value, (on) => (isPaneOpen.value = on))}
        {toggle("Co-author's pane", hasCoauthor.value, (on) => (hasCoauthor.value = on))}
      </Group>
    </section>
  );
}
