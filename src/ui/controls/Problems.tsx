import type { JSX } from "preact";
import type { Note } from "../../core/table/problem";
import { plural } from "../../core/text/english";
import type { Uses } from "../shell/parts";
import "./problems.css";

interface ProblemsProps {
  readonly problems: readonly Note[];
  /** Left out where the cells are not on a sheet. */
  readonly onSelect?: (address: string) => void;
  /** Shows them as notes, which stop nothing. */
  readonly mild?: boolean;
  /** Where they are, if that is not the UpDown sheet. */
  readonly sheet?: string;
}

const MOST_SHOWN = 30;
const MOST_UNFOLDED = 2;

/** What is wrong on the sheet. Choosing a problem selects its cell. */
export function Problems(props: ProblemsProps): JSX.Element | null {
  const { problems, onSelect, mild = false, sheet = onSelect ? "the sheet" : "the board" } = props;
  if (problems.length === 0) return null;
  const title = mild
    ? "Good to know"
    : `${plural(problems.length, "thing")} to fix ${onSelect ? "on" : "in"} ${sheet}`;
  return (
    <section class={mild ? "problems mild" : "problems"} aria-label={title} lang="en" dir="ltr">
      <p class="problems-title" role="status">
        {title}
      </p>
      <NoteList notes={problems} onSelect={onSelect} />
    </section>
  );
}

/**
 * The problems that the UpDown sheet has now. Without any, the jumps and rules that are written
 * there but not played; `folded` leaves one line of those. Harmless notes are not shown.
 */
export function TableProblems(
  props: Uses<"doc" | "notice"> & { readonly folded?: boolean },
): JSX.Element | null {
  const { doc } = props;
  const { problems = [], ignored = [] } = doc.reading.value ?? {};
  const select = selector(props);
  if (problems.length > 0) return <Problems problems={problems} onSelect={select} />;
  if (ignored.length === 0) return null;
  return (
    <details
      lang="en"
      dir="ltr"
      class="problems mild"
      open={!props.folded && ignored.length <= MOST_UNFOLDED}
    >
      <summary>{plural(ignored.length, "thing")} on the sheet left out</summary>
      <NoteList notes={ignored} onSelect={select} />
    </details>
  );
}

export function QuestionProblems(
  props: Uses<"doc" | "notice"> & { readonly mild?: boolean },
): JSX.Element {
  const { problems = [], notes = [] } = props.doc.questionReading.value ?? {};
  return (
    <Problems
      problems={props.mild ? notes : problems}
      mild={props.mild}
      sheet="the Questions sheet"
      onSelect={selector(props, "questions")}
    />
  );
}

export function selector(
  { doc: { cells }, notice }: Uses<"doc" | "notice">,
  among?: "questions",
): ProblemsProps["onSelect"] {
  return cells && ((address) => void notice.attempt(() => cells.select(address, among)));
}

export function NoteList({
  notes,
  onSelect,
}: Pick<ProblemsProps, "onSelect"> & { readonly notes: readonly Note[] }): JSX.Element {
  return (
    <>
      <ul class="bare-list">
        {notes.slice(0, MOST_SHOWN).map(({ cells: [cell], message }) => (
          <li>
            {cell && onSelect ? (
              <button type="button" class="problem" onClick={() => onSelect(cell)}>
                <span class="problem-cell">{cell}</span> <span>{message}</span>
              </button>
            ) : (
              <p class="problem">
                {cell && <span class="problem-cell">{cell}</span>} <span>{message}</span>
              </p>
            )}
          </li>
        ))}
      </ul>
      {notes.length > MOST_SHOWN && <p>And {notes.length - MOST_SHOWN} more.</p>}
    </>
  );
}
