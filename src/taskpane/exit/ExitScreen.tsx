import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Pane } from "../app/pane";
import { Button, Screen } from "../controls/parts";

export function ExitScreen({ pane }: { readonly pane: Pane }): JSX.Element {
  const [isRemoved, setRemoved] = useState(false);
  const remove = async (): Promise<void> => {
    await pane.removeDrawing();
    setRemoved(true);
  };
  return (
    <Screen pane={pane} title="Thanks for playing!">
      <p>
        Play has stopped, and you can close this pane.
        {pane.hasUnfinishedGame.value && " Your game is kept, for Resume."}
      </p>
      <div class="card stack">
        <p role="status">
          {isRemoved
            ? "The board, the pieces and the dice are gone from the workbook."
            : "Shall UpDown remove the board, the pieces and the dice? The UpDown sheet, your saves and everything of your own stay."}
        </p>
        {!isRemoved && (
          <Button icon="bin" onPress={() => pane.attempt(remove)}>
            Remove them
          </Button>
        )}
      </div>
      <Button first kind="primary" onPress={() => pane.go("menu")}>
        Back to the menu
      </Button>
    </Screen>
  );
}
