import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Setup } from "../../core/game/setup";
import type { LinkFault } from "../../core/storage/link";
import { say } from "../../core/text/say";
import type { ScreenName } from "../../ui/shell/navigation";
import { Notices } from "../../ui/shell/Notices";
import { Shell } from "../../ui/shell/Shell";
import { lazy } from "../../ui/controls/lazy";
import { Button } from "../../ui/controls/parts";
import { Wordmark } from "../../ui/controls/Wordmark";
import { SetupScreen } from "../../ui/setup/SetupScreen";
import { hearDrops } from "./choose-file";
import { withAsking } from "./page-setups";
import { PageMenu } from "./PageMenu";
import type { PageParts } from "./parts";
import { plainVisit, type Visits } from "./visits";
import "./play-page.css";

const PagePlay = lazy(
  async () => (await import(/* webpackChunkName: "play" */ "./PagePlay")).PagePlay,
);

const SCREENS: Partial<Record<ScreenName, FunctionComponent<PageParts>>> = {
  setup: PageSetup,
  play: PagePlay,
  load: lazy(async () => (await import("./PageSaves")).PageLoad),
  save: lazy(async () => (await import("./PageSaves")).PageSave),
  tutorial: lazy<PageParts>(
    async () => (await import("../../ui/tutorial/TutorialScreen")).TutorialScreen,
  ),
  board: lazy(async () => (await import("./PageBoard")).PageBoard),
  questions: lazy(async () => (await import("./PageQuestions")).PageQuestions),
  share: lazy(async () => (await import("./PageShare")).PageShare),
};

const QuestionsOffer = lazy(
  async () => (await import("../../ui/questions/QuestionList")).QuestionsOffer,
);

const FAULTS = {
  cut: "linkCut",
  damaged: "linkDamaged",
  newer: "linkNewer",
  oversized: "linkOversized",
} as const satisfies Record<LinkFault, string>;

/** The play page. */
export function PageApp({ visits }: { readonly visits: Visits }): JSX.Element | null {
  const current = visits.current.value;
  if (!current) return null;
  if (typeof current !== "string") return <OpenBoard key={current} {...current} />;
  return (
    <main>
      <div class="body stack">
        <h1>
          <Wordmark />
        </h1>
        <p class="warning" role="alert">
          {say(FAULTS[current])}
        </p>
        <Button onPress={() => visits.open()}>{say("playWithoutLink")}</Button>
      </div>
    </main>
  );
}

function PageSetup(parts: PageParts): JSX.Element {
  const links = (
    <Button onPress={() => parts.navigation.go("questions")}>{say("questions")}</Button>
  );
  const onBoard = async (setup: Setup): Promise<null> => {
    await (await import("./change-board")).changeBoard(parts, { setup });
    return null;
  };
  const { setup, questions } = parts.setups.board.value;
  const isBoardGiven = useMemo(() => parts.shelf !== plainVisit().shelf, [parts.shelf]);
  return (
    <SetupScreen {...parts} links={links} onBoard={onBoard} isBoardGiven={isBoardGiven}>
      {questions.length > 0 && setup.rules.ask === "never" && (
        <QuestionsOffer
          count={questions.length}
          onAsk={() => parts.notice.attempt(() => onBoard(withAsking(setup)))}
        />
      )}
    </SetupScreen>
  );
}

function OpenBoard(parts: PageParts): JSX.Element {
  useLayoutEffect(() => hearDrops(parts), []);
  const screen = parts.navigation.screen.value;
  const View = SCREENS[screen] ?? PageMenu;
  const isFull = parts.store.autosaveState.value === "no-room";
  const lasting = isFull
    ? [say("browserFull")]
    : parts.setups.isKept.value
      ? []
      : [say("boardNotKept")];
  return (
    <Shell
      {...parts}
      name={screen}
      preload={PagePlay.preload}
      notices={<Notices notice={parts.notice} lasting={lasting} />}
    >
      <View {...parts} />
    </Shell>
  );
}
