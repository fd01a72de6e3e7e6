import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Question } from "../../core/game/question";
import { drillQuestions, TIMES_TABLES, type Drill } from "../../core/table/questions/ready-made";
import { plural } from "../../core/text/english";
import { Button, Select, Switch } from "../controls/parts";
import "./questions.css";

const KINDS: readonly (readonly [Drill["kind"], string])[] = [
  ["tables", "Times tables"],
  ["bonds", "Number bonds"],
  ["adding", "Adding"],
  ["takingAway", "Taking away"],
  ["both", "Adding and taking away"],
];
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
  const nothing = all.length === 0 ? "Choose a table" : "You have all of these";

  return (
    <div class="stack">
      <Select label="Practise" value={kind} options={KINDS} onChange={setKind} />
      {kind === "tables" ? (
        <>
          <div class="times-tables" role="group" aria-label="Times tables">
            {TIMES_TABLES.map((table) => (
              <Button repeats pressed={tables.includes(table)} onPress={() => toggle(table)}>
                {table}
              </Button>
            ))}
          </div>
          <Switch label="Dividing too" checked={divides} onChange={setDivides} />
        </>
      ) : (
        <Select
          label={kind === "bonds" ? "Bonds to" : "Numbers up to"}
          value={limit}
          options={LIMITS.map((each) => [each, each.toLocaleString("en")])}
          onChange={setLimit}
        />
      )}
      <Button disabled={fresh.length === 0} onPress={() => onAdd(fresh)}>
        {fresh.length > 0 ? `Add ${plural(fresh.length, "question")}` : nothing}
      </Button>
    </div>
  );
}
