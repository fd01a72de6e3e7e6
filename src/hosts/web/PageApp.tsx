import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { LinkFault } from "../../core/storage/link";
import { say } from "../../core/text/say";
import { obey, promptOf } from "../../session/prompt";
import { App, type Screens } from "../../ui/App";
import { FullWindow } from "../../ui/controls/board/FullWindow";
import { MenuItem, MenuScreen } from "../../ui/menu/MenuScreen";
import { PlayScreen } from "../../ui/play/PlayScreen";
import { Notices } from "../../ui/shell/Notices";
import { lazy } from "../../ui/controls/lazy";
import { Button } from "../../ui/controls/parts";
import { CannotPlay } from "../../ui/controls/TopBar";
import { SetupScreen } from "../../ui/setup/SetupScreen";
import { hearDrops } from "./drops";
import type { PageParts } from "./parts";
import { plainVisit, type Visits } from "./visits";
import "./play-page.css";

/** Room for a question and four answers, or for the live chances. */
const TALL_PANEL = 600;

const SCREENS: Screens<PageParts> = {
  menu: PageMenu,
  setup: PageSetup,
  play: PagePlay,
  load: lazy(async () => (await import("./PageSaves")).PageLoad),
  save: lazy(async () => (await import("./PageSaves")).PageSave),
  share: lazy(async () => (await import("./PageSaves")).PageShare),
  board: lazy(async () => (await import("./PageScreens")).PageBoard),
  questions: lazy(async () => (await import("./PageScreens")).PageQuestions),
};

const HandIn = lazy(async () => (await import("./HandIn")).HandIn);

/** No other screen is offered to a pupil, and none opens. */
const PUPILS_SCREENS: Screens<PageParts> = {
  ...SCREENS,
  ...Object.fromEntries(
    ["board", "editor", "pictures", "print", "share", "classroom"].map((name) => [name, PageMenu]),
  ),
  questions: lazy(async () => (await import("./HandIn")).HandInScreen),
};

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
    <CannotPlay why={say(FAULTS[current])}>
      <Button onPress={() => visits.open()}>{say("playWithoutLink")}</Button>
    </CannotPlay>
  );
}

function PageMenu(parts: PageParts): JSX.Element {
  const handIn = parts.doc.isForPupils && (
    <MenuItem icon="share" shortcut="H" onPress={() => parts.navigation.go("questions")}>
      {say("handIn")}
    </MenuItem>
  );
  return (
    <MenuScreen {...parts} fourth={handIn} hidesShare={!!parts.tab.ownText}>
      <MenuItem
        icon="save"
        shortcut="F"
        onPress={() =>
          parts.notice.attempt(async () => (await import("./one-file")).saveOneFile(parts))
        }
      >
        {say("saveOneFile")}
      </MenuItem>
    </MenuScreen>
  );
}

/** A link is mostly opened by a pupil, who has no lesson to plan. */
function PageSetup(parts: PageParts): JSX.Element {
  const isBoardGiven = useMemo(() => parts.boardId !== plainVisit().boardId, [parts.boardId]);
  return <SetupScreen {...parts} isBoardGiven={isBoardGiven} foldsLessonPlan />;
}

function PagePlay(parts: PageParts): JSX.Element {
  const { liveChances, rollsToGo } = parts.preferences.current.value;
  const running = parts.session.running.value;
  const asks = parts.session.shown.value?.setup.rules.ask !== "never";
  return (
    <FullWindow
      scene={parts.pageView.scene}
      panelHeight={asks || liveChances || rollsToGo ? TALL_PANEL : undefined}
      prompt={promptOf(parts)}
      onPress={(press) => obey(parts, press)}
    >
      <PlayScreen
        {...parts}
        underWinner={parts.doc.isForPupils && running && <HandIn {...parts} stored={running} />}
      />
    </FullWindow>
  );
}

function OpenBoard(parts: PageParts): JSX.Element {
  useLayoutEffect(() => (parts.doc.isForPupils ? undefined : hearDrops(parts)), []);
  const isFull = parts.store.autosaveState.value === "no-room";
  const lasting = isFull
    ? [say("browserFull")]
    : parts.doc.isKept.value
      ? []
      : [say("boardNotKept")];
  return (
    <App
      parts={parts}
      screens={parts.doc.isForPupils ? PUPILS_SCREENS : SCREENS}
      notices={<Notices notice={parts.notice} lasting={lasting} />}
    />
  );
}
