import type { JSX } from "preact";
import { say } from "../../core/text/say";
import { MenuItem, MenuScreen } from "../../ui/menu/MenuScreen";
import { saveOneFile } from "./one-file";
import type { PageParts } from "./parts";

export function PageMenu(parts: PageParts): JSX.Element {
  const { navigation, notice } = parts;
  // The one file has no address that another computer could open.
  const share = !parts.tab.ownText && (
    <MenuItem icon="share" shortcut="H" onPress={() => navigation.go("share")}>
      {say("share")}
    </MenuItem>
  );
  return (
    <MenuScreen {...parts} fourth={share}>
      <MenuItem icon="question" shortcut="Q" onPress={() => navigation.go("questions")}>
        {say("questions")}
      </MenuItem>
      <MenuItem icon="save" shortcut="F" onPress={() => notice.attempt(() => saveOneFile(parts))}>
        {say("saveOneFile")}
      </MenuItem>
    </MenuScreen>
  );
}
