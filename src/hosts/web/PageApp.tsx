import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { LinkFault } from "../../core/storage/link";
import { say } from "../../core/text/say";
import { obey, promptOf } from "../../session/prompt";
import { App, type Screens } from "../../ui/App";
import { BoardArt } from "../../ui/controls/art";
import { FullWindow } from "../../ui/controls/board/FullWindow";
import { useBackdrop, useEnlargement } from "../../ui/controls/board/window";
import { hearDrops } from "../../ui/controls/drops";
import { MenuItem, MenuScreen } from "../../ui/menu/MenuScreen";
import { PlayScreen } from "../../ui/play/PlayScreen";
import { Notices } from "../../ui/shell/Notices";
import { lazy } from "../../ui/controls/lazy";
import { Button } from "../../ui/controls/parts";
import { CannotPlay } from "../../ui/controls/TopBar";
import { SetupScreen } from "../../ui/setup/SetupScreen";
import type { PageParts } from "./parts";
import { plainVisit, type Visits } from "./visits";
import "./play-page.css";

/** Room for the live chances, or for any screen but the game. */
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

function PageSetup(parts: PageParts): JSX.Element {
  const isBoardGiven = useMemo(() => parts.boardId !== plainVisit().boardId, [parts.boardId]);
  return <SetupScreen {...parts} isBoardGiven={isBoardGiven} />;
}

function PagePlay(parts: PageParts): JSX.Element {
  const { liveChances, rollsToGo } = parts.preferences.current.value;
  const running = parts.session.running.value;
  return (
    <FullWindow
      scene={parts.pageView.scene}
      panelHeight={liveChances || rollsToGo ? TALL_PANEL : undefined}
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
  const open = ([file]: File[]): void =>
    void parts.notice.attempt(
      async () => file && (await import("./choose-file")).chooseFile(parts, file),
    );
  useLayoutEffect(() => (parts.doc.isForPupils ? undefined : hearDrops(open)), []);
  const isFull = parts.store.autosaveState.value === "no-room";
  const lasting = isFull
    ? [say("browserFull")]
    : parts.doc.isKept.value
      ? []
      : [say("boardNotKept")];
  const screen = parts.navigation.screen.value;
  const setup = screen === "play" ? null : parts.doc.lastGood.value;
  const style = { ...useBackdrop(setup?.theme), "--zoom": useEnlargement(TALL_PANEL) };
  return (
    <div class="page" data-screen={screen} style={style}>
      {setup && (
        <div class="page-board" aria-hidden="true">
          <BoardArt pictures={parts.pictures} setup={setup} />
        </div>
      )}
      <App
        parts={parts}
        screens={parts.doc.isForPupils ? PUPILS_SCREENS : SCREENS}
        notices={<Notices notice={parts.notice} lasting={lasting} />}
      />
    </div>
  );
}
