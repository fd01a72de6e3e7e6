import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Screen, Switch } from "../controls/parts";
import { Choice } from "./Choice";
import { Classroom, type ClassroomParts } from "./classroom";
import "./classroom.css";
import { DesignPage } from "./DesignPage";
import { ExperimentPage } from "./ExperimentPage";
import { Headline, PredictSwitch, SheetProblems, type PageProps } from "./Headline";
import { OddsPage } from "./OddsPage";
import { OurGamesPage } from "../../hosts/excel/screens/OurGames";
import { PrepareChoice } from "../../hosts/excel/screens/PrepareChoice";
import { WorkbookPage } from "./WorkbookPage";

interface ClassroomPage {
  readonly title: string;
  readonly hint: string;
  readonly View: (props: PageProps) => JSX.Element;
}

const PAGES: readonly ClassroomPage[] = [
  { title: "Exact odds", hint: "Lengths, maps, each jump’s worth.", View: OddsPage },
  { title: "Experiment", hint: "Add games, and see the mean settle.", View: ExperimentPage },
  { title: "Our games", hint: "The class’s mean and bars.", View: OurGamesPage },
  { title: "Design a board", hint: "Find one of the length you want.", View: DesignPage },
  { title: "Into the workbook", hint: "Report, working, log, class results.", View: WorkbookPage },
];

export function ClassroomScreen(parts: ClassroomParts): JSX.Element {
  const classroom = Classroom.of(parts);
  const [page, setPage] = useState<ClassroomPage | null>(null);
  useEffect(() => classroom.figures.follow(), []);

  const open = (next: ClassroomPage | null): void => {
    parts.notice.show(null);
    setPage(next);
  };

  return (
    <Screen
      key={page?.title}
      title={page?.title ?? "Classroom"}
      onBack={page ? () => open(null) : () => parts.navigation.back()}
    >
      <SheetProblems classroom={classroom} />
      {page ? <page.View classroom={classroom} /> : <Home classroom={classroom} onOpen={open} />}
    </Screen>
  );
}

function Home({
  classroom,
  onOpen,
}: PageProps & { onOpen(page: ClassroomPage): void }): JSX.Element {
  const { preferences } = classroom.parts;
  const { liveChances, rollsToGo } = preferences.current.value;
  return (
    <>
      <Headline classroom={classroom} />
      {PAGES.map((page) => (
        <Choice key={page.title} title={page.title} hint={page.hint} onPress={() => onOpen(page)} />
      ))}
      <Choice
        title="Print this board"
        hint="With counters, cards and answers."
        onPress={() => classroom.parts.navigation.go("print")}
      />
      <Choice
        title="Questions"
        hint="Make the game a quiz."
        onPress={() => classroom.parts.navigation.go("questions")}
      />
      <PredictSwitch classroom={classroom} />
      <Switch
        label="Live chances"
        hint="Shows who is likely to win, in play."
        checked={liveChances}
        onChange={(isOn) => preferences.set({ liveChances: isOn })}
      />
      <Switch
        label="Rolls to go"
        hint="Shows what each piece has left, in play."
        checked={rollsToGo}
        onChange={(isOn) => preferences.set({ rollsToGo: isOn })}
      />
      <PrepareChoice classroom={classroom} />
    </>
  );
}
