import type { FunctionComponent, JSX } from "preact";
import { say } from "../../../core/text/say";
import { lazy } from "../../../ui/controls/lazy";
import { Button } from "../../../ui/controls/parts";
import { ExcelMenu } from "./ExcelMenu";
import { ExcelSetup } from "./ExcelSetup";
import { Title, useTitle } from "./Title";
import { ExcelNotices } from "./ExcelNotices";
import type { ScreenName } from "../../../ui/shell/navigation";
import type { Pane, Uses } from "../../../ui/shell/parts";
import { Shell } from "../../../ui/shell/Shell";

const PlayScreen = lazy(
  async () => (await import(/* webpackChunkName: "play" */ "./ExcelPlay")).ExcelPlay,
);

const SCREENS: Record<Exclude<ScreenName, "opening">, FunctionComponent<Pane>> = {
  menu: ExcelMenu,
  setup: ExcelSetup,
  play: PlayScreen,
  exit: lazy(async () => (await import("./ExitScreen")).ExitScreen),
  load: lazy(async () => (await import("../../../ui/saves/LoadScreen")).LoadScreen),
  save: lazy(async () => (await import("./ExcelSave")).ExcelSave),
  tutorial: lazy(async () => (await import("../../../ui/tutorial/TutorialScreen")).TutorialScreen),
  board: lazy(async () => (await import("../../../ui/board/BoardScreen")).BoardScreen),
  pictures: lazy(async () => (await import("../../../ui/pictures/PicturesScreen")).PicturesScreen),
  print: lazy(async () => (await import("../../../ui/print/PrintScreen")).PrintScreen),
  share: lazy(async () => (await import("../../../ui/share/ExcelShare")).ExcelShare),
  classroom: lazy(async () => (await import("../../../ui/classroom/ClassroomScreen")).ClassroomScreen),
  questions: lazy(async () => (await import("../../../ui/questions/QuestionsScreen")).QuestionsScreen),
  check: lazy(async () => (await import("./CheckScreen")).CheckScreen),
};

/** The task pane. */
export function App({ pane, onOpen }: { readonly pane: Pane; onOpen(): unknown }): JSX.Element {
  const screen = pane.navigation.screen.value;
  const [showsTitle, endTitle] = useTitle(pane);
  const View = screen !== "opening" && SCREENS[screen];
  return (
    <Shell
      {...pane}
      name={showsTitle ? "title" : screen}
      preload={PlayScreen.preload}
      notices={<ExcelNotices {...pane} />}
    >
      {!View ? (
        <Opening notice={pane.notice} onOpen={onOpen} />
      ) : showsTitle ? (
        <Title onEnd={endTitle} />
      ) : (
        <View {...pane} />
      )}
    </Shell>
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
