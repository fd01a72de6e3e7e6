import type { JSX } from "preact";
import { say } from "../../../core/text/say";
import { Button } from "../../../ui/controls/parts";
import { MenuItem, MenuScreen } from "../../../ui/menu/MenuScreen";
import type { Pane } from "../parts";

export function ExcelMenu(parts: Pane): JSX.Element {
  const { navigation, notice, games } = parts;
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
      <div class="row">
        <Button
          kind="quiet"
          class="link"
          disabled={!parts.drawing.game}
          onPress={() => parts.view.redraw()}
        >
          {say("redraw")}
        </Button>
        <Button kind="quiet" class="link" onPress={() => navigation.go("check")}>
          {say("checkExcel")}
        </Button>
      </div>
    </MenuScreen>
  );
}
