import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { boardPicture } from "../../core/art/board";
import { fits } from "../../core/art/photo";
import type { Setup } from "../../core/game/setup";
import { tellSummary } from "../../core/table/summary";
import { say } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { Art, Button, Screen } from "../controls/parts";
import { EarlierBoards } from "./EarlierBoards";
import { Problems } from "../controls/Problems";
import { useRenameChecks } from "../../hosts/excel/screens/renames";
import { RulesForm } from "./RulesForm";
import { SheetPicker } from "./SheetPicker";
import "./board.css";

/** The board as the sheet has it now, and every way to change it. */
export function BoardScreen(
  parts: Uses<"navigation" | "notice" | "table" | "pictures" | "device" | "dialogs">,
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
    <Screen onBack={() => navigation.back()} title={say("boardAndRules")}>
      {problems.length > 0 && (
        <div class="pinned">
          <Problems problems={problems} onSelect={goTo} />
        </div>
      )}
      {setup && <LiveBoard {...parts} setup={setup} isStale={!reading || problems.length > 0} />}
      <Problems mild problems={reading?.notes ?? []} onSelect={goTo} />
      <Button kind="primary" icon="board" first onPress={() => goTo()}>
        {say("editOnSheet")}
      </Button>
      <p class="hint">{say("editOnSheetHint")}</p>
      <SheetPicker {...parts} />
      <EarlierBoards {...parts} />
      {reading && (
        <RulesForm
          {...parts}
          reading={reading}
          onSave={(changed, keys) => table.saveSettings(changed, keys)}
        />
      )}
      <Button onPress={() => navigation.go("pictures")}>{say("ownPictures")}</Button>
      <Button onPress={() => navigation.go("print")}>{say("printBoard")}</Button>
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
      <Art picture={picture} alt={say("theBoard")} />
      <figcaption aria-live="polite">
        {isStale ? say("staleBoard") : tellSummary(setup)}
        {photo && !fits(photo, setup.board) && <span class="hint">{say("photoMisfits")}</span>}
      </figcaption>
    </figure>
  );
}
