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
import { hearDrops } from "./choose-file";
import { saveOneFile } from "./one-file";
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
  return (
    <MenuScreen {...parts} hidesShare={!!parts.tab.ownText}>
      <MenuItem
        icon="save"
        shortcut="F"
        onPress={() => parts.notice.attempt(() => saveOneFile(parts))}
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
  const asks = parts.session.shown.value?.setup.rules.ask !== "never";
  return (
    <FullWindow
      scene={parts.pageView.scene}
      panelHeight={asks || liveChances || rollsToGo ? TALL_PANEL : undefined}
      prompt={promptOf(parts)}
      onPress={(press) => obey(parts, press)}
    >
      <PlayScreen {...parts} />
    </FullWindow>
  );
}

function OpenBoard(parts: PageParts): JSX.Element {
  useLayoutEffect(() => hearDrops(parts), []);
  const isFull = parts.store.autosaveState.value === "no-room";
  const lasting = isFull
    ? [say("browserFull")]
    : parts.doc.isKept.value
      ? []
      : [say("boardNotKept")];
  return (
    <App
      parts={parts}
      screens={SCREENS}
      notices={<Notices notice={parts.notice} lasting={lasting} />}
    />
  );
}
