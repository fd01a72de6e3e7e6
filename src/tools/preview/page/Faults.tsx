import type { JSX } from "preact";
import type { Mishap } from "../host/host";
import { field, Group, toggle } from "./controls";
import { MOST_LATENCY, rememberOption } from "./options";
import type { StateProps } from "./page-state";

const MISHAPS: Record<string, Mishap> = {
  "Fail part-way": { kind: "fail", atAction: 5 },
  "Never land": { kind: "hang", applied: false },
  "Land unanswered": { kind: "hang", applied: true },
  "Land 15 s late": { kind: "late", milliseconds: 15_000 },
};
const SCALINGS = [1, 1.25, 1.5];
const POP_UPS_BLOCKED = 12011;
const ODD_ZOOM = "1.06";

/** Ways to make Excel misbehave, for whoever tests the add-in. */
export function Faults({ state }: StateProps): JSX.Element {
  void state.tick.value;
  const { host, sheet, hasCoauthor } = state;
  const { conditions } = host;
  const setNumber = (name: "latency" | "scaling" | "zoom", text: string): void => {
    conditions[name] = Number(text);
    rememberOption(name, text);
    state.refresh();
  };

  return (
    <section class="ribbon faults" aria-label="Faults">
      <Group name="Locks">
        {toggle("Protect sheet", sheet.isProtected, (on) =>
          state.act((user, id) => user.protectSheet(id, on)),
        )}
        {toggle("Protect workbook", host.book.isProtected, (on) =>
          state.act((user) => user.protectWorkbook(on)),
        )}
        {toggle("Read-only", conditions.readOnly, (on) => (conditions.readOnly = on))}
        {toggle("Storage full", conditions.storageFull, (on) => (conditions.storageFull = on))}
        {toggle(
          "XML unreadable",
          conditions.unreadableXml,
          (on) => (conditions.unreadableXml = on),
        )}
      </Group>
      <Group name="The next batch">
        <span class="lead" aria-hidden="true">
          The next batch
        </span>
        {Object.entries(MISHAPS).map(([label, mishap]) => (
          <button
            key={label}
            onClick={() => {
              host.inject(mishap);
              state.refresh();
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
        {toggle("Odd zoom", conditions.zoom !== 1, (on) => setNumber("zoom", on ? ODD_ZOOM : "1"))}
        {toggle("Window not in front", conditions.inactive, (on) => (conditions.inactive = on))}
        {toggle("Block pop-ups", host.dialogs.refusal !== null, (on) => {
          host.dialogs.refusal = on ? POP_UPS_BLOCKED : null;
        })}
        {toggle("Co-author's pane", hasCoauthor.value, (on) => (hasCoauthor.value = on))}
      </Group>
    </section>
  );
}
