import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Pane, ScreenName } from "./pane";
import { DialogBox } from "./DialogBox";
import { ExitScreen } from "../exit/ExitScreen";
import { keepFocus, returnFocusAfterPointing } from "../controls/focus";
import { isAnyKey, pressShortcut, useKeys } from "../controls/keys";
import { lazy } from "../controls/lazy";
import { MenuScreen } from "../menu/MenuScreen";
import { Notices } from "./Notices";
import { Button } from "../controls/parts";
import { PlayScreen } from "../play/PlayScreen";
import { SetupScreen } from "../setup/SetupScreen";
import { Title, useTitle } from "../title/Title";
import "./app.css";

interface Props {
  readonly pane: Pane;
}

const SCREENS: Record<ScreenName, ComponentType<Props>> = {
  opening: Opening,
  menu: MenuScreen,
  setup: SetupScreen,
  play: PlayScreen,
  exit: ExitScreen,
  load: lazy(async () => (await import("../saves/LoadScreen")).LoadScreen),
  save: lazy(async () => (await import("../saves/SaveScreen")).SaveScreen),
  tutorial: lazy(async () => (await import("../tutorial/TutorialScreen")).TutorialScreen),
  board: lazy(async () => (await import("../board/BoardScreen")).BoardScreen),
  pictures: lazy(async () => (await import("../pictures/PicturesScreen")).PicturesScreen),
  classroom: lazy(async () => (await import("../classroom/ClassroomScreen")).ClassroomScreen),
  check: lazy(async () => (await import("../check/CheckScreen")).CheckScreen),
};

export function App({ pane }: Props): JSX.Element {
  const screen = pane.screen.value;
  const [showsTitle, endTitle] = useTitle(pane);
  useLayoutEffect(() => keepFocus(document.body), []);
  useLayoutEffect(() => (screen === "play" ? returnFocusAfterPointing() : undefined), [screen]);
  useKeys((event) => {
    // A child who is told to press any key may well press the one for Undo.
    if (pane.match.phase.value !== "spinning" || !isAnyKey(event)) pressShortcut(event);
    // A screen that is still loading has no Back button yet.
    if (event.key === "Escape" && !event.defaultPrevented && screen !== "opening") pane.back();
  });

  const Current = SCREENS[screen];
  const dialog = pane.dialog.value;
  return (
    <main key={showsTitle ? "title" : screen} tabIndex={screen === "opening" ? undefined : -1}>
      {showsTitle ? <Title onEnd={endTitle} /> : <Current pane={pane} />}
      <Notices pane={pane} />
      {dialog && <DialogBox dialog={dialog} />}
    </main>
  );
}

function Opening({ pane }: Props): JSX.Element {
  return (
    <div class="body stack">
      <h1>UpDown</h1>
      {pane.notice.value ? (
        <Button onPress={() => pane.attempt(() => pane.open())}>Try again</Button>
      ) : (
        <p class="hint">Reading the workbook…</p>
      )}
    </div>
  );
}
