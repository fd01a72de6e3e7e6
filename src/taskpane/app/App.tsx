import type { FunctionComponent, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { say } from "../../core/text/say";
import { ignoreRepeatedClicks } from "../controls/clicks";
import { keepFocus, returnFocusAfterPointing } from "../controls/focus";
import { isAnyKey, pressShortcut, useKeys } from "../controls/keys";
import { lazy } from "../controls/lazy";
import { Button } from "../controls/parts";
import { MenuScreen } from "../menu/MenuScreen";
import { SetupScreen } from "../setup/SetupScreen";
import { Title, useTitle } from "../title/Title";
import { DialogBox } from "./DialogBox";
import type { ScreenName } from "./navigation";
import { explain } from "./notice";
import { Notices } from "./Notices";
import type { Pane, Uses } from "./pane";
import "./app.css";

const PlayScreen = lazy(
  async () => (await import(/* webpackChunkName: "play" */ "../play/PlayScreen")).PlayScreen,
);

const SCREENS: Record<Exclude<ScreenName, "opening">, FunctionComponent<Pane>> = {
  menu: MenuScreen,
  setup: SetupScreen,
  play: PlayScreen,
  exit: lazy(async () => (await import("../exit/ExitScreen")).ExitScreen),
  load: lazy(async () => (await import("../saves/LoadScreen")).LoadScreen),
  save: lazy(async () => (await import("../saves/SaveScreen")).SaveScreen),
  tutorial: lazy(async () => (await import("../tutorial/TutorialScreen")).TutorialScreen),
  board: lazy(async () => (await import("../board/BoardScreen")).BoardScreen),
  pictures: lazy(async () => (await import("../pictures/PicturesScreen")).PicturesScreen),
  classroom: lazy(async () => (await import("../classroom/ClassroomScreen")).ClassroomScreen),
  check: lazy(async () => (await import("../check/CheckScreen")).CheckScreen),
};

export function App({ pane, onOpen }: { readonly pane: Pane; onOpen(): unknown }): JSX.Element {
  const { navigation, session } = pane;
  const screen = navigation.screen.value;
  const [showsTitle, endTitle] = useTitle(pane);
  useLayoutEffect(() => keepFocus(document.body), []);
  useLayoutEffect(ignoreRepeatedClicks, []);
  // At the first sign of a player, so that Roll is there as soon as the game is.
  useLayoutEffect(() => {
    for (const sign of ["pointerdown", "keydown"]) {
      addEventListener(sign, () => void PlayScreen.preload(), { once: true });
    }
  }, []);
  useLayoutEffect(() => (screen === "play" ? returnFocusAfterPointing() : undefined), [screen]);
  useKeys((event) => {
    // A child who is told to press any key may well press the one for Undo.
    if (session.phase.value !== "spinning" || !isAnyKey(event)) pressShortcut(event);
    // A screen that is still loading has no Back button yet.
    if (event.key === "Escape" && !event.defaultPrevented && screen !== "opening")
      navigation.back();
  });

  const dialog = pane.dialogs.current.value;
  return (
    <main key={showsTitle ? "title" : screen} tabIndex={screen === "opening" ? undefined : -1}>
      {screen === "opening" ? (
        <Opening notice={pane.notice} onOpen={onOpen} />
      ) : showsTitle ? (
        <Title onEnd={endTitle} />
      ) : (
        <Guarded View={SCREENS[screen]} pane={pane} />
      )}
      <Notices {...pane} />
      {dialog && <DialogBox dialog={dialog} />}
    </main>
  );
}

function Opening({ notice, onOpen }: Uses<"notice"> & { onOpen(): unknown }): JSX.Element {
  return (
    <div class="body stack">
      <h1>UpDown</h1>
      {notice.text.value ? (
        <Button onPress={onOpen}>{say("tryAgain")}</Button>
      ) : (
        <p class="hint">{say("readingWorkbook")}</p>
      )}
    </div>
  );
}

/** A screen that fails to draw says so, and leaves a way out. */
function Guarded({ View, pane }: { View: FunctionComponent<Pane>; pane: Pane }): JSX.Element {
  const error: unknown = useErrorBoundary()[0];
  if (!error) return <View {...pane} />;
  return (
    <div class="body stack">
      <p class="warning" role="alert">
        {explain(error)}
      </p>
      <Button first onPress={() => pane.navigation.go("menu")}>
        {say("backToMenu")}
      </Button>
    </div>
  );
}
