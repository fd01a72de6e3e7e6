import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listWords, plural } from "../../core/text/english";
import { Screen, Switch } from "../controls/parts";
import { Choice } from "./Choice";
import { Classroom, type ClassroomParts } from "./classroom";
import { prepareForPupils } from "./prepare";
import "./classroom.css";
import { DesignPage } from "./DesignPage";
import { ExperimentPage } from "./ExperimentPage";
import { Headline, PredictSwitch, SheetProblems, type PageProps } from "./Headline";
import { OddsPage } from "./OddsPage";
import { OurGamesPage } from "./OurGames";
import { WorkbookPage } from "./WorkbookPage";

interface ClassroomPage {
  readonly title: string;
  readonly hint: string;
  readonly View: (props: PageProps) => JSX.Element;
}

const PAGES: readonly ClassroomPage[] = [
  { title: "Exact odds", hint: "Lengths, heat map, each jump’s worth.", View: OddsPage },
  { title: "Experiment", hint: "Simulate up to 10 million games.", View: ExperimentPage },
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
  const { preferences, table } = classroom.parts;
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
        onPress={() => askAndPrepare(classroom)}
      />
    </>
  );
}

async function askAndPrepare(classroom: Classroom): Promise<void> {
  const { parts, book } = classroom;
  const { seed } = parts.preferences.current.value;
  const seeded = seed === null ? "" : ` So does the seed, ${seed}: every game will roll alike.`;
  const isSure = await parts.dialogs.ask({
    title: "Prepare for pupils?",
    text: `This deletes the running game and every saved game, and forgets your players, speed and way to roll. It adds a Start here sheet, and makes UpDown open with the workbook. The board, pictures and classroom choices stay.${seeded}`,
    yes: "Clear and prepare",
    no: "Cancel",
  });
  const ready = isSure && (await parts.notice.attempt(() => prepareForPupils(parts, book)));
  if (!ready) return;

  const { name, setup, played, leftovers } = ready;
  const left = listWords(leftovers.map((sheet) => `“${sheet}”`));
  const check = left ? ` Delete ${left} if pupils should not see your earlier work.` : "";
  parts.notice.show(
    `The sheet “${name}” is ready.${check} Now save the workbook, and hand out copies.`,
  );
  if (played === 0) return;
  const question = {
    title: `Remove ${plural(played, "game")} from the results?`,
    text: "The Results sheet lists what has been played on screen so far, with each winner’s name. Counts that were typed in stay either way.",
    yes: "Remove",
    no: "Keep",
  };
  if (await parts.dialogs.ask(question)) await parts.notice.attempt(() => book.clearPlayed(setup));
}
