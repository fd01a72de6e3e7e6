import type { ComponentChildren, JSX } from "preact";
import { say } from "../../core/text/say";
import type { ScreenName } from "../shell/navigation";
import type { Uses } from "../shell/parts";
import type { IconName } from "../controls/Icon";
import { LanguageSelect } from "../controls/LanguageSelect";
import { Button } from "../controls/parts";
import { Wordmark } from "../controls/Wordmark";
import "./menu.css";

interface MenuProps extends Uses<"navigation" | "notice" | "session" | "autosave" | "games"> {
  /** The host's item beside Tutorial. */
  readonly fourth: ComponentChildren;
  /** The host's items for grown-ups. */
  readonly children: ComponentChildren;
}

export function MenuScreen(props: MenuProps): JSX.Element {
  const { navigation, notice, games } = props;
  const canResume = props.session.running.value !== null || props.autosave.last.value !== null;
  const to = (screen: ScreenName) => () => navigation.go(screen);
  const resume = (
    <MenuItem
      icon="play"
      shortcut="R"
      isFirst={canResume}
      disabled={!canResume}
      onPress={() => notice.attempt(() => games.resume())}
    >
      {say("resume")}
    </MenuItem>
  );
  return (
    <div class="body stack menu">
      <div class="menu-top">
        <h1 tabIndex={-1}>
          <Wordmark />
        </h1>
        <LanguageSelect notice={notice} />
      </div>
      {canResume && resume}
      <MenuItem icon="plus" shortcut="N" isFirst={!canResume} onPress={to("setup")}>
        {say("newGame")}
      </MenuItem>
      {!canResume && resume}
      <MenuItem icon="board" shortcut="B" onPress={to("board")}>
        {say("boardAndRules")}
      </MenuItem>
      <div class="menu-pairs">
        <MenuItem icon="save" shortcut="S" onPress={to("save")}>
          {say("save")}
        </MenuItem>
        <MenuItem icon="load" shortcut="L" onPress={to("load")}>
          {say("load")}
        </MenuItem>
        <MenuItem icon="help" shortcut="T" onPress={to("tutorial")}>
          {say("tutorial")}
        </MenuItem>
        {props.fourth}
      </div>
      <h2 class="hint">{say("forGrownUps")}</h2>
      {props.children}
    </div>
  );
}

interface MenuItemProps {
  readonly icon: IconName;
  readonly shortcut: string;
  readonly isFirst?: boolean;
  readonly disabled?: boolean;
  readonly onPress: () => unknown;
  readonly children: string;
}

export function MenuItem({ isFirst, children, ...button }: MenuItemProps): JSX.Element {
  return (
    <Button
      {...button}
      class={isFirst ? "menu-item big" : "menu-item"}
      kind={isFirst ? "primary" : "plain"}
      first={isFirst}
    >
      <span>{children}</span>
      <kbd aria-hidden="true">{button.shortcut}</kbd>
    </Button>
  );
}
