import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Setup } from "../../../core/game/setup";
import type { Distribution } from "../../../core/odds/distribution";
import { countGames, type ClassGames, type LeftOut } from "../../../core/sheets/class-games";
import { figure } from "../../../core/odds/words";
import { listWords, plural } from "../../../core/text/english";
import type { PageProps } from "../../../ui/classroom/classroom";
import { Classroom } from "../../../ui/classroom/classroom";
import { ClassroomScreen } from "../../../ui/classroom/ClassroomScreen";
import { report } from "../../../ui/controls/reports";
import type { ListOnSheet } from "../classroom/classroom-book";
import { Switch } from "../../../ui/controls/parts";
import { Choice, FactList, type Fact } from "../../../ui/classroom/cards";
import { Headline } from "../../../ui/classroom/Headline";
import { Histogram } from "../../../ui/classroom/Histogram";
import { booksOf, writeSheet } from "../classroom/reports";
import { showTheory } from "../classroom/theory";
import type { Pane } from "../parts";
import { PrepareChoice } from "./PrepareChoice";

const READ_AFTER_MS = 300;
const ROWS_NAMED = 5;

const REASONS: Record<LeftOut, string> = {
  "not a count": "not a whole number of rolls",
  "another board": "played on another board",
  again: "the same game again",
  "too short": "no game can be that short",
  "no curve": "a race that has no exact curve",
};

/** The classroom, with what needs a workbook: the class's results, and preparing it for pupils. */
export function ExcelClassroom(pane: Pane): JSX.Element {
  const classroom = Classroom.of(pane);
  const view = <ResultsPage classroom={classroom} />;
  return (
    <ClassroomScreen
      {...pane}
      pages={[{ title: "Results", hint: "The class’s own games, counted and charted.", view }]}
    >
      <PrepareChoice classroom={classroom} />
    </ClassroomScreen>
  );
}

function showResults(
  { parts, isHidden }: Classroom<Pane>,
  setup: Setup,
  curve: Distribution,
): Promise<void> {
  return report(parts, async () => {
    const told = await writeSheet(parts, async (book) => {
      // First, so that no Results sheet is ever there without it.
      await parts.preferences.keep({ collectResults: true });
      const shown = await book.showResults(setup, curve, isHidden.value);
      // An earlier pane may have left the curve hidden.
      if (!isHidden.value) await parts.queue.run(showTheory);
      return shown;
    });
    return `${told} Each game that ends on this board adds a row to it.`;
  });
}

function ResultsPage({ classroom }: PageProps<Pane>): JSX.Element {
  const { preferences } = classroom.parts;
  return (
    <>
      <ListedGames classroom={classroom} />
      {classroom.isHidden.value && <Headline classroom={classroom} />}
      <ResultsChoice classroom={classroom} />
      <Switch
        label="List each game that ends"
        hint="On its board’s Results sheet."
        checked={preferences.current.value.collectResults}
        onChange={(collectResults) => preferences.set({ collectResults })}
      />
    </>
  );
}

function ResultsChoice({ classroom }: PageProps<Pane>): JSX.Element {
  const odds = classroom.figures.current.value;
  return (
    <Choice
      title="Go to the Results sheet"
      hint="It collects your own games on this board. If there is none, this makes it."
      obstacle={
        classroom.figures.obstacle.value ||
        (!odds?.distribution && "This board has no exact curve.")
      }
      onPress={() => odds?.distribution && showResults(classroom, odds.setup, odds.distribution)}
    />
  );
}

/** The games on the board's Results sheet, as they are typed. Nothing if it has no such sheet. */
function ListedGames({ classroom }: PageProps<Pane>): JSX.Element | null {
  const { parts } = classroom;
  const book = booksOf(parts).classroom;
  const odds = classroom.figures.current.value;
  const setup = odds?.setup;
  const [read, setRead] = useState<{ setup: unknown; list: ListOnSheet | null } | null>(null);
  useEffect(() => void parts.notice.attempt(() => book.watch()), []);
  useEffect(() => {
    if (!setup) return;
    const look = async (): Promise<void> => setRead({ setup, list: await book.readResults(setup) });
    const timer = setTimeout(() => void parts.notice.attempt(look), read ? READ_AFTER_MS : 0);
    return () => clearTimeout(timer);
  }, [setup, book.changes.value]);

  const list = read?.setup === setup ? read?.list : null;
  const counted = useMemo(
    () => list && odds?.distribution && countGames(list, odds.setup, odds.distribution),
    [list, odds],
  );
  if (!list || !counted) return null;
  return (
    <section class="card stack" aria-label="Results">
      <h2>
        {plural(counted.games, "game")} on “{list.name}”
      </h2>
      <Counted counted={counted} isHidden={classroom.isHidden.value} />
      {Object.entries(REASONS).map(([why, reason]) => {
        const rows = counted.leftOut.flatMap((each) => (each.why === why ? [each.row + 1] : []));
        return (
          rows.length > 0 && (
            <p key={why} class="hint">{`Left out, ${rowWords(rows)}: ${reason}.`}</p>
          )
        );
      })}
    </section>
  );
}

function Counted(props: { readonly counted: ClassGames; readonly isHidden: boolean }): JSX.Element {
  const { games, mean, exactMean, bins } = props.counted;
  if (mean === null)
    return <p>Finish a game, or type a number of rolls under the sheet’s header.</p>;
  const exact: Fact[] = props.isHidden
    ? []
    : [["Exact, for games like ours", figure(exactMean, 1)]];
  return (
    <>
      <FactList facts={[["Our mean rolls", figure(mean, 1)], ...exact]} />
      <Histogram
        bins={bins}
        shares={bins.map((bin) => bin.games / games)}
        hidesCurve={props.isHidden}
      />
    </>
  );
}

function rowWords(rows: readonly number[]): string {
  const more = rows.length - ROWS_NAMED;
  const named = [...rows.slice(0, ROWS_NAMED), ...(more > 0 ? [`${more} more`] : [])];
  return `${rows.length === 1 ? "row" : "rows"} ${listWords(named)}`;
}
