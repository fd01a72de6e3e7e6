import type { JSX } from "preact";
import { say } from "../../core/text/say";
import type { ScreenName } from "../app/navigation";
import type { Uses } from "../app/pane";
import type { IconName } from "../controls/Icon";
import { Button, Switch } from "../controls/parts";
import { Wordmark } from "../controls/Wordmark";
import "./menu.css";

type MenuParts = Uses<
  "navigation" | "notice" | "session" | "autosave" | "games" | "drawing" | "view" | "preferences"
>;

export function MenuScreen(parts: MenuParts): JSX.Element {
  const { navigation, notice, games } = parts;
  const canResume = parts.session.running.value !== null || parts.autosave.last.value !== null;
  const to = (screen: ScreenName) => () => navigation.go(screen);
  const exit = (): Promise<void> => {
    navigation.go("exit");
    return notice.attempt(() => games.exit());
  };
  const item = (text: string, icon: IconName, key: string, act: () => unknown): JSX.Element => {
    const isFirst = key === (canResume ? "R" : "N");
    return (
      <Button
        key={key}
        class={isFirst ? "menu-item big" : "menu-item"}
        kind={isFirst ? "primary" : "plain"}
        first={isFirst}
        disabled={key === "R" && !canResume}
        icon={icon}
        shortcut={key}
        onPress={act}
      >
        <span>{text}</span>
        <kbd aria-hidden="true">{key}</kbd>
      </Button>
    );
  };
  const resume = item(say("resume"), "play", "R", () => notice.attempt(() => games.resume()));
  const newGame = item(say("newGame"), "plus", "N", to("setup"));
  return (
    <div class="body stack menu">
      <h1 tabIndex={-1}>
        <Wordmark />
      </h1>
      {canResume ? [resume, newGame] : [newGame, resume]}
      {item(say("boardAndRules"), "board", "B", to("board"))}
      <div class="menu-pairs">
        {item(say("save"), "save", "S", to("save"))}
        {item(say("load"), "load", "L", to("load"))}
        {item(say("tutorial"), "help", "T", to("tutorial"))}
        {item(say("exit"), "exit", "X", exit)}
      </div>
      <h2 class="hint">{say("forGrownUps")}</h2>
      {item(say("classroom"), "chart", "C", to("classroom"))}
      {/* Also here, since the classroom opens on the answer. */}
      <Switch
        label="Predict first"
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
    </div>
  );
}
