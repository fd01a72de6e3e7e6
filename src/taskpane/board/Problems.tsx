import type { JSX } from "preact";
import { plural } from "../../core/text/english";
import type { Note } from "../../core/table/read";
import type { Uses } from "../app/pane";
import "./problems.css";

interface ProblemsProps {
  readonly problems: readonly Note[];
  readonly onSelect: (address: string) => void;
  /** Shows them as notes, which stop nothing. */
  readonly mild?: boolean;
}

const MOST_SHOWN = 30;

/** What is wrong on the sheet. Choosing a problem selects its cell. */
export function Problems({ problems, onSelect, mild = false }: ProblemsProps): JSX.Element | null {
  if (problems.length === 0) return null;
  const title = mild ? "Good to know" : `${plural(problems.length, "thing")} to fix on the sheet`;
  return (
    <section class={mild ? "problems mild" : "problems"} aria-label={title}>
      <p class="problems-title" role="status">
        {title}
      </p>
      <ul class="bare-list">
        {problems.slice(0, MOST_SHOWN).map(({ cells: [cell], message }) => (
          <li>
            {cell ? (
              <button type="button" class="problem" onClick={() => onSelect(cell)}>
                <span class="problem-cell">{cell}</span> <span>{message}</span>
              </button>
            ) : (
              <p class="problem">{message}</p>
            )}
          </li>
        ))}
      </ul>
      {problems.length > MOST_SHOWN && <p>And {problems.length - MOST_SHOWN} more.</p>}
    </section>
  );
}

/** The problems that the UpDown sheet has now, if any. */
export function TableProblems({ table, notice }: Uses<"table" | "notice">): JSX.Element {
  return (
    <Problems
      problems={table.reading.value?.problems ?? []}
      onSelect={(address) => void notice.attempt(() => table.select(address))}
    />
  );
}
