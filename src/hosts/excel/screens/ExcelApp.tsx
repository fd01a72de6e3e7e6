import type { JSX } from "preact";
import { say } from "../../../core/text/say";
import { App, type Screens } from "../../../ui/App";
import { BigScreenContext } from "../../../ui/controls/charts/big-screen";
import { lazy } from "../../../ui/controls/lazy";
import { Button } from "../../../ui/controls/parts";
import { SetupScreen } from "../../../ui/setup/SetupScreen";
import { openPane } from "../pane";
import type { Pane } from "../parts";
import { ExcelMenu } from "./ExcelMenu";
import { ExcelNotices, PastedOver } from "./ExcelNotices";
import { ExcelPlay } from "./ExcelPlay";
import { Title, useTitle } from "./Title";

const SCREENS: Screens<Pane> = {
  opening: Opening,
  menu: ExcelMenu,
  setup: (pane) => (
    <SetupScreen {...pane} news={pane.table.pastedOver.value && <PastedOver {...pane} />} />
  ),
  play: ExcelPlay,
  save: lazy(async () => (await import("./ExcelSave")).ExcelSave),
  board: lazy(async () => (await import("./SheetScreens")).ExcelBoard),
  questions: lazy(async () => (await import("./SheetScreens")).ExcelQuestions),
  tutorial: lazy(async () => (await import("./SheetScreens")).ExcelTutorial),
  classroom: lazy(async () => (await import("./ExcelClassroom")).ExcelClassroom),
  exit: lazy(async () => (await import("./ExitScreen")).ExitScreen),
  check: lazy(async () => (await import("./CheckScreen")).CheckScreen),
};

/** The task pane. */
export function ExcelApp({ pane }: { readonly pane: Pane }): JSX.Element {
  const [showsTitle, endTitle] = useTitle(pane);
  return (
    <BigScreenContext.Provider value={pane.bigScreen}>
      <App
        parts={pane}
        screens={SCREENS}
        notices={<ExcelNotices {...pane} />}
        cover={showsTitle && <Title onEnd={endTitle} />}
      />
    </BigScreenContext.Provider>
  );
}

function Opening(pane: Pane): JSX.Element {
  const { notice } = pane;
  return (
    <div class="body stack">
      <h1>UpDown</h1>
      {notice.text.value ? (
        <Button onPress={() => notice.attempt(() => openPane(pane))}>{say("tryAgain")}</Button>
      ) : (
        <p class="hint">{say("readingWorkbook")}</p>
      )}
    </div>
  );
}
