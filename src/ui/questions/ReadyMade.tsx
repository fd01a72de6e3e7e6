import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Question } from "../../core/quiz/question";
import { drillQuestions, TIMES_TABLES, type Drill } from "../../core/table/questions/ready-made";
import { say } from "../../core/text/say";
import { Button, Select, Switch } from "../controls/parts";
import "../controls/questions.css";

const KINDS: readonly Drill["kind"][] = ["tables", "bonds", "adding", "takingAway", "both"];
const LIMITS = [5, 10, 20, 50, 100, 1000];

interface ReadyMadeProps {
  /** Those that there are already, which are not added again. */
  readonly questions: readonly Question[];
  readonly onAdd: (questions: readonly Question[]) => unknown;
}

export function ReadyMade({ questions, onAdd }: ReadyMadeProps): JSX.Element {
  const [kind, setKind] = useState<Drill["kind"]>("tables");
  const [tables, setTables] = useState([2, 5, 10]);
  const [divides, setDivides] = useState(false);
  const [limit, setLimit] = useState(10);
  const all = drillQuestions(kind === "tables" ? { kind, tables, divides } : { kind, limit });
  const known = new Set(questions.map(({ text }) => text));
  const fresh = all.filter(({ text }) => !known.has(text));
  const toggle = (table: number): void =>
    setTables(TIMES_TABLES.filter((each) => tables.includes(each) !== (each === table)));
  const nothing = say(all.length === 0 ? "chooseATable" : "hasAllQuestions");

  return (
    <div class="stack">
      <Select
        label={say("practise")}
        value={kind}
        options={KINDS.map((each) => [each, say("drill", { kind: each })])}
        onChange={setKind}
      />
      {kind === "tables" ? (
        <>
          <div class="times-tables" role="group" aria-label={say("drill", { kind })}>
            {TIMES_TABLES.map((table) => (
              <Button repeats pressed={tables.includes(table)} onPress={() => toggle(table)}>
                {table}
              </Button>
            ))}
          </div>
          <Switch label={say("dividingToo")} checked={divides} onChange={setDivides} />
        </>
      ) : (
        <Select
          label={say(kind === "bonds" ? "bondsTo" : "numbersUpTo")}
          value={limit}
          options={LIMITS.map((each) => [each, String(each)])}
          onChange={setLimit}
        />
      )}
      <Button disabled={fresh.length === 0} onPress={() => onAdd(fresh)}>
        {fresh.length > 0 ? say("addQuestionCount", { count: fresh.length }) : nothing}
      </Button>
    </div>
  );
}
