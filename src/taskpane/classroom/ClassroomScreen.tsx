import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Pane } from "../app/pane";
import { Screen, Switch } from "../controls/parts";
import { Choice } from "./Choice";
import { Classroom } from "./classroom";
import "./classroom.css";
import { DesignPage } from "./DesignPage";
import { ExperimentPage } from "./ExperimentPage";
import { Headline, PredictSwitch, SheetProblems, type PageProps } from "./Headline";
import { OddsPage } from "./OddsPage";
import { WorkbookPage } from "./WorkbookPage";

interface Page {
  readonly title: string;
  readonly hint: string;
  readonly View: (props: PageProps) => JSX.Element;
}

const PAGES: readonly Page[] = [
  { title: "Exact odds", hint: "Lengths, heat map, each jump’s worth.", View: OddsPage },
  { title: "Experiment", hint: "Simulate up to 10 million games.", View: ExperimentPage },
  { title: "Design a board", hint: "Find one of the length you want.", View: DesignPage },
  { title: "Into the workbook", hint: "Report, working, log, class results.", View: WorkbookPage },
];

export function ClassroomScreen({ pane }: { readonly pane: Pane }): JSX.Element {
  const classroom = Classroom.of(pane);
  const [page, setPage] = useState<Page | null>(null);
  useEffect(() => classroom.figures.follow(), []);

  const open = (next: Page | null): void => {
    pane.notice.value = null;
    setPage(next);
  };

  return (
    <Screen
      key={page?.title}
      pane={pane}
      title={page?.title ?? "Classroom"}
      onBack={page ? () => open(null) : undefined}
    >
      <SheetProblems classroom={classroom} />
      {page ? <page.View classroom={classroom} /> : <Home classroom={classroom} onOpen={open} />}
    </Screen>
  );
}

function Home({ classroom, onOpen }: PageProps & { onOpen(page: Page): void }): JSX.Element {
  const { preferences, table } = classroom.pane;
  const { liveChances, countYourself } = preferences.current.value;
  return (
    <>
      <Headline classroom={classroom} />
      {PAGES.map((page) => (
        <Choice key={page.title} title={page.title} hint={page.hint} onPress={() => onOpen(page)} />
      ))}
      <PredictSwitch classroom={classroom} />
      <Switch
        label="Live chances"
        hint="Shows who is likely to win, in play."
        checked={liveChances}
        onChange={(isOn) => preferences.set({ liveChances: isOn })}
      />
      <Switch
        label="Count it yourself"
        hint="The child names the new square."
        checked={countYourself}
        onChange={(isOn) => preferences.set({ countYourself: isOn })}
      />
      <Choice
        title="Prepare for pupils"
        hint="Makes this workbook ready to hand out."
        obstacle={!!table.reading.value?.problems.length && "Fix the sheet first."}
        onPress={() => prepareForPupils(classroom)}
      />
    </>
  );
}

async function prepareForPupils(classroom: Classroom): Promise<void> {
  const { pane } = classroom;
  const isSure = await pane.ask({
    title: "Prepare for pupils?",
    text: "This deletes the running game, every saved game and the seed. It adds a Start here sheet, and makes UpDown open with the workbook. The board and your own sheets stay.",
    yes: "Clear and prepare",
    no: "Cancel",
  });
  if (!isSure) return;
  await classroom.write(async (book) => {
    const { setup, problems } = await pane.table.refresh();
    if (!setup || problems.length > 0) throw new Error("Fix the sheet first. Nothing was cleared.");
    await pane.clearForPupils();
    const shown = await book.showStartHere(setup);
    await book.openWithWorkbook();
    return shown;
  }, "Now save the workbook, and hand out copies.");
}
