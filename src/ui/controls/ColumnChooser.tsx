import type { JSX } from "preact";
import { columnName } from "../../core/table/grid";
import { cellIn, topCells, type ColumnChoice, type ShownList } from "../../core/table/shown-rows";
import { isolate, say } from "../../core/text/say";
import { Select } from "./parts";
import "./column-chooser.css";

interface ChooserProps<Role extends string> {
  readonly list: ShownList<Role>;
  /** What a column may hold, and the words for it. */
  readonly roles: readonly (readonly [role: Role, text: string])[];
  readonly onChange: (choice: ColumnChoice<Role>) => void;
}

const ROWS_SHOWN = 3;
const FIRST_ROWS = 25;
const SAMPLE_LENGTH = 24;

/** The top of a list, with a drop-down over each column to say what it holds. */
export function ColumnChooser<Role extends string>({
  list,
  roles,
  onChange,
}: ChooserProps<Role>): JSX.Element {
  const { rows, choice } = list;
  const body = rows.filter(({ row }) => row >= choice.firstRow);
  const header = rows.findLast(({ row }) => row < choice.firstRow);
  const columns = topCells(body).map(({ column }) => column);
  const shown = [
    ...(header && header.cells.length > 1 ? [header] : []),
    ...body.slice(0, ROWS_SHOWN),
  ];
  const starts = rows.slice(0, FIRST_ROWS).map(({ row, cells }) => {
    const sample = cells.map(({ text }) => text).join(" · ");
    const start = sample.length > SAMPLE_LENGTH ? `${sample.slice(0, SAMPLE_LENGTH)}…` : sample;
    return [row, `${row + 1}: ${isolate(start)}`] as const;
  });
  return (
    <>
      <div class="column-chooser">
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col" class={choice.roles[column] ? undefined : "unused"}>
                  <Select<Role | "">
                    label={say("columnHolds", { column: columnName(column) })}
                    value={choice.roles[column] ?? ""}
                    options={[["", say("columnUnused")], ...roles]}
                    onChange={(role) =>
                      onChange({
                        ...choice,
                        roles: { ...choice.roles, [column]: role || undefined },
                      })
                    }
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <tr key={row.row} class={row === header ? "headings" : undefined}>
                {columns.map((column) => (
                  <td key={column} dir="auto" class={choice.roles[column] ? undefined : "unused"}>
                    {cellIn(row, column)?.text}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Select
        label={say("firstRow")}
        value={body[0]?.row ?? 0}
        options={starts}
        onChange={(firstRow) => onChange({ ...choice, firstRow })}
      />
    </>
  );
}
