import type { ComponentChildren, JSX } from "preact";
import { say } from "../../core/text/say";
import { Switch, Button } from "../controls/parts";
import type { ScreenName } from "../shell/navigation";
import type { IconName } from "../controls/Icon";
import { LanguageSelect } from "../controls/LanguageSelect";
import { Wordmark } from "../controls/TopBar";
import type { Parts } from "../shell/parts";
import "./menu.css";

interface MenuProps extends Parts {
  /** The host's item beside Tutorial. */
  readonly fourth?: ComponentChildren;
  /** The page has no address that another computer could open. */
  readonly hidesShare?: boolean;
  /** The host's items for grown-ups. */
  readonly children?: ComponentChildren;
}

export function MenuScreen(props: MenuProps): JSX.Element {
  const { navigation, notice, games } = props;
  const canResume = games.canResume.value;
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
      {!props.doc.isForPupils && (
        <MenuItem icon="board" shortcut="B" onPress={to("board")}>
          {say("boardAndRules")}
        </MenuItem>
      )}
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
      {!props.doc.isForPupils && <ForGrownUps {...props} />}
    </div>
  );
}

function ForGrownUps(props: MenuProps): JSX.Element {
  const to = (screen: ScreenName) => () => props.navigation.go(screen);
  return (
    <>
      <h2 class="hint">{say("forGrownUps")}</h2>
      <MenuItem icon="chart" shortcut="C" onPress={to("classroom")}>
        {say("classroom")}
      </MenuItem>
      <MenuItem icon="question" shortcut="Q" onPress={to("questions")}>
        {say("questions")}
      </MenuItem>
      {!props.hidesShare && (
        <MenuItem icon="share" shortcut="H" onPress={to("share")}>
          {say("share")}
        </MenuItem>
      )}
      {/* Also here, since the classroom opens on the answer. */}
      <Switch
        label={say("predictFirst")}
        checked={props.prediction.isOn.value}
        onChange={(predictFirst) => props.preferences.set({ predictFirst })}
      />
      {props.children}
    </>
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
