import type { JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { NAME_ROLES } from "../../../core/table/class-list/columns";
import {
  MAX_CLASS_SIZE,
  readClassList,
  type ClassListChoice,
  type Repeats,
} from "../../../core/table/class-list/read";
import { say } from "../../../core/text/say";
import type { Uses } from "../../shell/parts";
import { ColumnChooser } from "../../controls/ColumnChooser";
import { Button, PasteBox, Select } from "../../controls/parts";
import { Dealer } from "./Dealer";
import type { Undealt } from "./Dealer";

interface ClassListProps extends Uses<"notice"> {
  readonly remembered: readonly string[];
  readonly teams: number;
  readonly undealt: Undealt;
  readonly readCells?: () => Promise<string>;
  readonly onDeal: (names: readonly string[], teams: number) => void;
}

/** Every name is shown before it is dealt, and only the names leave this form. */
export function ClassListForm({ notice, readCells, ...props }: ClassListProps): JSX.Element {
  const id = useId();
  const [text, setText] = useState(props.remembered.join("\n"));
  const [chosen, choose] = useState<ClassListChoice>({});
  const { names, list, hasRepeats, notes, problem } = useMemo(
    () => readClassList(text, chosen),
    [text, chosen],
  );
  const hasColumns = list?.rows.some(({ cells }) => cells.length > 1);

  const take = (pasted: string): void => {
    setText(pasted);
    choose({});
  };
  const takeCells = async (): Promise<void> => {
    notice.show(null);
    const cells = readCells && (await notice.attempt(readCells));
    if (cells) take(cells);
  };

  return (
    <>
      <PasteBox
        label={say("classList")}
        placeholder={say("classListHint", { most: MAX_CLASS_SIZE })}
        value={text}
        describedBy={id}
        isInvalid={!!problem}
        onInput={take}
      />
      {readCells && <Button onPress={takeCells}>{say("useSelectedCells")}</Button>}
      <div id={id} role="status">
        {problem && <p class="error">{problem}</p>}
        {names.length > 0 && <b>{say("namesFound", { count: names.length })}</b>}
        {notes.length > 0 && <p class="hint">{notes.join(" ")}</p>}
      </div>
      {list && (hasColumns || problem || notes.length > 0 || chosen.columns) && (
        <ColumnChooser
          list={list}
          roles={NAME_ROLES.map((role) => [role, say("nameRole", { role })])}
          onChange={(columns) => choose({ ...chosen, columns })}
        />
      )}
      {hasRepeats && (
        <Select<Repeats | "">
          label={say("repeatedName")}
          value={chosen.repeats ?? (problem ? "" : "other")}
          options={[
            ...(problem && !chosen.repeats ? [["", ""] as const] : []),
            ["other", say("otherPupil")],
            ["same", say("samePupil")],
          ]}
          onChange={(repeats) => choose({ ...chosen, repeats: repeats || undefined })}
        />
      )}
      {names.length > 0 && (
        <ol class="class-names">
          {names.map((name) => (
            <li key={name}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ol>
      )}
      <Dealer
        label={say("deal")}
        isMain
        undealt={text === props.remembered.join("\n") ? undefined : props.undealt}
        names={names.length}
        teams={props.teams}
        onDeal={(teams) => props.onDeal(names, teams)}
      />
    </>
  );
}
