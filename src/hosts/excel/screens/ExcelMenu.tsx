import type { JSX } from "preact";
import { say } from "../../../core/text/say";
import type { ScreenName } from "../../../ui/shell/navigation";
import type { Uses } from "../../../ui/shell/parts";
import { Button, Switch } from "../../../ui/controls/parts";
import { MenuItem, MenuScreen } from "../../../ui/menu/MenuScreen";

type MenuParts = Uses<
  "navigation" | "notice" | "session" | "autosave" | "games" | "drawing" | "view" | "preferences"
>;

export function ExcelMenu(parts: MenuParts): JSX.Element {
  const { navigation, notice, games } = parts;
  const to = (screen: ScreenName) => () => navigation.go(screen);
  const exit = (): Promise<void> => {
    navigation.go("exit");
    return notice.attempt(() => games.exit());
  };
  return (
    <MenuScreen
      {...parts}
      fourth={
        <MenuItem icon="exit" shortcut="X" onPress={exit}>
          {say("exit")}
        </MenuItem>
      }
    >
      <MenuItem icon="chart" shortcut="C" onPress={to("classroom")}>
        {say("classroom")}
      </MenuItem>
      <MenuItem icon="question" shortcut="Q" onPress={to("questions")}>
        {say("questions")}
      </MenuItem>
      <MenuItem icon="share" shortcut="H" onPress={to("share")}>
        {say("share")}
      </MenuItem>
      {/* Also here, since the classroom opens on the answer. */}
      <Switch
        label={say("predictFirst")}
        checked={parts.preferences.current.value.predictFirst}
        onChange={(predictFirst) => parts.preferences.set({ predictFirst })}
      />
      <div class="row">
        <Button
          kind="quiet"
          class="link"
          disabled={!parts.drawing.game}
          onPress={() => parts.view.redraw()}
        >
          {say("redraw")}
        </Button>
        <Button kind="quiet" class="link" onPress={to("check")}>
          {say("checkExcel")}
        </Button>
      </div>
    </MenuScreen>
  );
}
