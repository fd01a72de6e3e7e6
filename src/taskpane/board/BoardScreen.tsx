import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { boardPicture } from "../../core/art/board";
import { fits } from "../../core/art/photo";
import type { Setup } from "../../core/game/setup";
import { TABLE_SHEET } from "../../core/table/reading";
import { summarise } from "../../core/table/summary";
import type { Uses } from "../app/pane";
import { Art, Button, Screen } from "../controls/parts";
import { EarlierBoards } from "./EarlierBoards";
import { Problems } from "./Problems";
import { useRenameChecks } from "./renames";
import { RulesForm } from "./RulesForm";
import { SheetPicker } from "./SheetPicker";
import "./board.css";

/** The board as the sheet has it now, and every way to change it. */
export function BoardScreen(
  parts: Uses<"navigation" | "notice" | "table" | "pictures" | "device">,
): JSX.Element {
  const { navigation, notice, table } = parts;
  const reading = table.reading.value;
  const problems = reading?.problems ?? [];
  const setup = table.lastGood.value;
  useRenameChecks(table);
  const goTo = (address?: string): Promise<void> =>
    notice.attempt(async () => {
      if (!reading) await table.refresh();
      await table.select(address);
    });

  return (
    <Screen onBack={() => navigation.back()} title="Board and rules">
      {problems.length > 0 && (
        <div class="pinned">
          <Problems problems={problems} onSelect={goTo} />
        </div>
      )}
      {setup && <LiveBoard {...parts} setup={setup} isStale={!reading || problems.length > 0} />}
      <Problems mild problems={reading?.notes ?? []} onSelect={goTo} />
      <Button kind="primary" icon="board" first onPress={() => goTo()}>
        Edit it on the sheet
      </Button>
      <p class="hint">
        Each row of the {TABLE_SHEET} sheet is a jump. Change its two numbers, and the picture
        follows.
      </p>
      <SheetPicker {...parts} />
      <EarlierBoards {...parts} />
      {reading && (
        <RulesForm
          {...parts}
          reading={reading}
          onSave={(changed, keys) => table.saveSettings(changed, keys)}
        />
      )}
      <Button onPress={() => navigation.go("pictures")}>Own pictures</Button>
      <Button onPress={() => navigation.go("print")}>Print this board</Button>
    </Screen>
  );
}

interface LiveBoardProps extends Uses<"pictures"> {
  readonly setup: Setup;
  /** The sheet no longer gives this board. */
  readonly isStale: boolean;
}

function LiveBoard({ pictures, setup, isStale }: LiveBoardProps): JSX.Element {
  const photo = pictures.photos.value.board;
  const picture = useMemo(() => boardPicture(setup, { photo }), [setup, photo]);
  return (
    <figure class={isStale ? "live-board stale" : "live-board"}>
      <Art picture={picture} alt="The board" />
      <figcaption aria-live="polite">
        {isStale ? "The last board that worked" : summarise(setup)}
        {photo && !fits(photo, setup.board) && (
          <span class="hint">Your own picture is for a board of another size.</span>
        )}
      </figcaption>
    </figure>
  );
}
