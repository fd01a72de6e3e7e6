import type { JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { MAX_CLASS_SIZE, readClassList, type LineReading } from "../../core/table/class-list";
import { isolate, listWords, say } from "../../core/text/say";
import type { Uses } from "../app/pane";
import { Button, Select } from "../controls/parts";
import { Dealer } from "./Dealer";

interface ClassListProps extends Uses<"notice"> {
  readonly remembered: readonly string[];
  readonly teams: number;
  readonly readCells?: () => Promise<string>;
  readonly onDeal: (names: readonly string[], teams: number) => void;
}

const NAMES_SHOWN = 3;

export function ClassListForm({ notice, readCells, ...props }: ClassListProps): JSX.Element {
  const id = useId();
  const [text, setText] = useState(props.remembered.join("\n"));
  const [chosen, choose] = useState<LineReading>();
  const { names, lines, notes, problem } = useMemo(
    () => readClassList(text, chosen),
    [text, chosen],
  );
  const shown = names.slice(0, NAMES_SHOWN).map(isolate);
  const more =
    names.length > NAMES_SHOWN ? [say("moreNames", { count: names.length - NAMES_SHOWN })] : [];

  const takeCells = async (): Promise<void> => {
    notice.show(null);
    const cells = readCells && (await notice.attempt(readCells));
    if (!cells) return;
    setText(cells);
    choose(undefined);
  };
  return (
    <>
      <div class="field">
        <label for={id}>{say("classList")}</label>
        <textarea
          id={id}
          class="class-list"
          dir={text ? "auto" : undefined}
          rows={6}
          spellcheck={false}
          placeholder={say("classListHint", { most: MAX_CLASS_SIZE })}
          value={text}
          data-first
          aria-invalid={problem ? true : undefined}
          aria-describedby={`${id}-note`}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </div>
      {readCells && <Button onPress={takeCells}>{say("useSelectedCells")}</Button>}
      <div id={`${id}-note`} role="status">
        {problem && <p class="error">{problem}</p>}
        {names.length > 0 && (
          <p>{say("namesFound", { count: names.length, names: listWords([...shown, ...more]) })}</p>
        )}
        {notes.length > 0 && <p class="hint">{notes.join(" ")}</p>}
      </div>
      {lines && (
        <Select
          label={say("eachLineHas")}
          value={lines}
          options={[
            ["one", say("onePupil")],
            ["several", say("severalPupils")],
          ]}
          onChange={choose}
        />
      )}
      <Dealer
        label={say("deal")}
        isMain
        names={names.length}
        teams={props.teams}
        onDeal={(teams) => props.onDeal(names, teams)}
      />
    </>
  );
}
