import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import "./controls/base.css";
import "./controls/controls.css";
import { OwnFaces } from "./controls/art";
import { lazy } from "./controls/lazy";
import { MenuScreen } from "./menu/MenuScreen";
import { PlayScreen } from "./play/PlayScreen";
import { SetupScreen } from "./setup/SetupScreen";
import type { ScreenName } from "./shell/navigation";
import type { Parts } from "./shell/parts";
import { Shell } from "./shell/Shell";

export type Screens<HostParts> = Partial<Record<ScreenName, FunctionComponent<HostParts>>>;

/** A screen that is listed here is on every host. */
const SCREENS: Screens<Parts> = {
  menu: MenuScreen,
  setup: SetupScreen,
  play: PlayScreen,
  load: lazy(async () => (await import("./saves/LoadScreen")).LoadScreen),
  save: lazy(async () => (await import("./saves/SaveScreen")).SaveScreen),
  tutorial: lazy(async () => (await import("./tutorial/TutorialScreen")).TutorialScreen),
  board: lazy(async () => (await import("./board/BoardScreen")).BoardScreen),
  editor: lazy(async () => (await import("./editor/EditorScreen")).EditorScreen),
  pictures: lazy(async () => (await import("./pictures/PicturesScreen")).PicturesScreen),
  print: lazy(async () => (await import("./print/PrintScreen")).PrintScreen),
  share: lazy(async () => (await import("./share/ShareScreen")).ShareScreen),
  classroom: lazy<Parts>(async () => (await import("./classroom/ClassroomScreen")).ClassroomScreen),
  questions: lazy(async () => (await import("./questions/QuestionsScreen")).QuestionsScreen),
};

interface AppProps<HostParts> {
  readonly parts: HostParts;
  /** Screens that only this host has, and ours with what it adds to them. */
  readonly screens: Screens<HostParts>;
  readonly notices: ComponentChildren;
  /** Shown in the screen's place. */
  readonly cover?: ComponentChildren;
}

/** Shows the screen that navigation names. */
export function App<HostParts extends Parts>(props: AppProps<HostParts>): JSX.Element {
  const { parts, screens, cover } = props;
  const screen = parts.navigation.screen.value;
  const View: FunctionComponent<HostParts> = screens[screen] ?? SCREENS[screen] ?? MenuScreen;
  return (
    <Shell {...parts} name={cover ? "cover" : screen} notices={props.notices}>
      <OwnFaces.Provider value={parts.pictures.photos.value.faces}>
        {cover || <View {...parts} />}
      </OwnFaces.Provider>
    </Shell>
  );
}
