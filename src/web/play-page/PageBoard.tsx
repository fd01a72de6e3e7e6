import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { seededRandom } from "../../core/game/seeded";
import type { Setup } from "../../core/game/setup";
import { pickUnder } from "../../core/table/picking";
import { tellSummary } from "../../core/table/summary";
import { say } from "../../core/text/say";
import { BoardPicker } from "../../taskpane/board/BoardPicker";
import { RulesForm } from "../../taskpane/board/RulesForm";
import { BoardArt } from "../../taskpane/controls/BoardArt";
import { Button, Screen } from "../../taskpane/controls/parts";
import "../../taskpane/board/board.css";
import { changeBoard, readingOf } from "./change-board";
import { fileReport } from "./choose-file";
import { FileButton } from "./FileButton";
import { FileNotes } from "./FileNotes";
import type { PageParts } from "./parts";

/** The next game's board, and every way to change it without a sheet. */
export function PageBoard(parts: PageParts): JSX.Element {
  const { navigation, notice, setups } = parts;
  const { setup, questions } = setups.board.value;
  const reading = useMemo(() => readingOf(setup), [setup]);
  const report = fileReport.value;

  const change = (changed: Setup): Promise<void> => changeBoard(parts, { setup: changed });
  const pick = async (board: Setup): Promise<string | null> => {
    const { setup: picked, misfit } = pickUnder(reading.settings, board);
    await change(picked);
    return misfit && `Your rules cannot be played on this board. ${misfit} So it has its own.`;
  };
  const shuffle = async (): Promise<Setup> => {
    const { randomBoard } = await import("../../core/odds/design");
    const random = seededRandom(parts.device.random());
    return { ...setup, board: randomBoard(setup.board, setup.rules, random) };
  };

  return (
    <Screen onBack={() => navigation.back()} title={say("boardAndRules")}>
      {report?.setups === setups && <FileNotes {...report} />}
      <figure class="live-board">
        <BoardArt {...parts} setup={setup} />
        <figcaption aria-live="polite">{tellSummary(setup, questions.length)}</figcaption>
      </figure>
      <Button first kind="primary" onPress={() => navigation.go("setup")}>
        {say("newGame")}
      </Button>
      <FileButton {...parts} />
      <BoardPicker host="page" notice={notice} reading={reading} onPick={pick} shuffle={shuffle} />
      <RulesForm notice={notice} reading={reading} onSave={change} />
    </Screen>
  );
}
