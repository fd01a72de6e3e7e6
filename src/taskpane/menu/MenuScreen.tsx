import type { JSX } from "preact";
import type { Pane } from "../app/pane";
import { resumeGame } from "../app/games";
import type { IconName } from "../controls/Icon";
import { Button } from "../controls/parts";
import { Wordmark } from "../title/Title";

export function MenuScreen({ pane }: { readonly pane: Pane }): JSX.Element {
  const canResume = pane.match.running.value !== null || pane.autosave.stored.value !== null;
  const item = (text: string, icon: IconName, key: string, act: () => unknown): JSX.Element => {
    const isFirst = key === (canResume ? "R" : "N");
    return (
      <Button
        class="menu-item"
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
  return (
    <div class="body stack menu">
      <h1 tabIndex={-1}>
        <Wordmark />
      </h1>
      {item("Resume", "play", "R", () => pane.attempt(() => resumeGame(pane)))}
      {item("New game", "plus", "N", () => pane.go("setup"))}
      {item("Load", "load", "L", () => pane.go("load"))}
      {item("Save", "save", "S", () => pane.go("save"))}
      {item("Tutorial", "help", "T", () => pane.go("tutorial"))}
      {item("Exit", "exit", "X", () => pane.attempt(() => pane.exit()))}
      <h2 class="hint">For grown-ups</h2>
      {item("Board and rules", "board", "B", () => pane.go("board"))}
      {item("Classroom", "chart", "C", () => pane.go("classroom"))}
      <div class="row">
        <Button
          kind="quiet"
          class="link"
          disabled={!pane.projector.game}
          onPress={() => pane.projector.redraw()}
        >
          Redraw the sheet
        </Button>
        <Button kind="quiet" class="link" onPress={() => pane.go("check")}>
          Check my Excel
        </Button>
      </div>
    </div>
  );
}
