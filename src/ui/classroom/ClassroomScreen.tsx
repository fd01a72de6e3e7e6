import type { JSX, ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Screen, Switch } from "../controls/parts";
import type { Parts } from "../shell/parts";
import { Choice } from "./cards";
import { Classroom } from "./classroom";
import "./classroom.css";
import type { PageProps } from "./classroom";
import { ComparePage } from "./ComparePage";
import { DesignPage } from "./DesignPage";
import { ExperimentPage } from "./ExperimentPage";
import { Headline, PredictSwitch, SheetProblems } from "./Headline";
import { OddsPage } from "./OddsPage";
import { ReportsPage } from "./ReportsPage";

interface ClassroomPage {
  readonly title: string;
  readonly hint: string;
  readonly view: JSX.Element;
}

/** What a host adds. */
interface ClassroomExtras {
  readonly pages?: readonly ClassroomPage[];
  /** At the foot of the first page. */
  readonly children?: ComponentChildren;
}

export function ClassroomScreen(props: Parts & ClassroomExtras): JSX.Element {
  const { pages: added = [], children, ...parts } = props;
  const classroom = Classroom.of(parts);
  const on = { classroom };
  const pages: readonly ClassroomPage[] = [
    { title: "Exact odds", hint: "Lengths, maps, each jump’s worth.", view: <OddsPage {...on} /> },
    {
      title: "Experiment",
      hint: "Add games, and see the average settle.",
      view: <ExperimentPage {...on} />,
    },
    ...added,
    {
      title: "Design a board",
      hint: "Find one of the length you want.",
      view: <DesignPage {...on} />,
    },
    {
      title: "Compare the class’s boards",
      hint: "Whose is nearest to your target?",
      view: <ComparePage {...on} />,
    },
    { ...parts.reports.words, view: <ReportsPage {...on} /> },
  ];
  const [opened, setOpened] = useState<string | null>(null);
  const page = pages.find(({ title }) => title === opened);
  useEffect(() => classroom.figures.follow(), []);

  const open = (title: string | null): void => {
    parts.notice.show(null);
    setOpened(title);
  };

  return (
    <Screen
      key={page?.title}
      title={page?.title ?? "Classroom"}
      onClose={page && (() => open(null))}
    >
      <SheetProblems classroom={classroom} />
      {page?.view ?? (
        <>
          <Headline {...on} />
          {pages.map(({ title, hint }) => (
            <Choice key={title} title={title} hint={hint} onPress={() => open(title)} />
          ))}
          <OtherTools {...on} />
          {children}
        </>
      )}
    </Screen>
  );
}

function OtherTools({ classroom }: PageProps): JSX.Element {
  const { preferences } = classroom.parts;
  const { liveChances, rollsToGo } = preferences.current.value;
  return (
    <>
      <Choice
        title="Print this board"
        hint="With counters, cards and answers."
        onPress={() => classroom.parts.navigation.go("print")}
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
    </>
  );
}
