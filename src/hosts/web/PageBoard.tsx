import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { seededRandom } from "../../core/game/seeded";
import type { Setup } from "../../core/game/setup";
import { toHandOn, type SharedBoard } from "../../core/storage/link";
import { pickUnder } from "../../core/table/picking";
import { isSameSetup } from "../../core/table/settings";
import { tellSummary } from "../../core/table/summary";
import { isolate, say, sentences } from "../../core/text/say";
import { agreeToPick } from "../../ui/board/agree-to-pick";
import { BoardChoice } from "../../ui/board/BoardChoice";
import { BoardPicker } from "../../ui/board/BoardPicker";
import { RulesForm } from "../../ui/board/RulesForm";
import { BoardArt } from "../../ui/controls/BoardArt";
import { Button, Screen } from "../../ui/controls/parts";
import "../../ui/board/board.css";
import { changeBoard, readingOf } from "./change-board";
import { fileReport } from "./choose-file";
import { FileButton } from "./FileButton";
import { FileNotes } from "./FileNotes";
import { hasAllOf } from "./page-setups";
import type { PageParts } from "./parts";

/** The next game's board, and every way to change it without a sheet. */
export function PageBoard(parts: PageParts): JSX.Element {
  const { navigation, notice, setups } = parts;
  const { setup, questions } = setups.board.value;
  const reading = useMemo(() => readingOf(setup), [setup]);
  const report = fileReport.value;

  const change = (changed: Setup): Promise<void> => changeBoard(parts, { setup: changed });
  const pick = async (board: Setup): Promise<string | null> => {
    if (!(await agreeToPick(parts, reading.settings, board))) return null;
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
        <figcaption aria-live="polite">
          {tellSummary(setup, toHandOn({ setup, questions }).questions.length)}
        </figcaption>
      </figure>
      <Button first kind="primary" onPress={() => navigation.go("setup")}>
        {say("newGame")}
      </Button>
      <FileButton {...parts} />
      <BoardPicker notice={notice} reading={reading} onPick={pick} shuffle={shuffle} />
      <EarlierOnPage {...parts} />
      <RulesForm notice={notice} reading={reading} onSave={change} />
    </Screen>
  );
}

function EarlierOnPage(parts: PageParts): JSX.Element | null {
  const present = parts.setups.board.value;
  const others = useMemo(
    () =>
      parts.setups.earlier.filter(
        ({ setup, questions }) =>
          !isSameSetup(setup, present.setup) || !hasAllOf(present.questions, questions),
      ),
    [present],
  );
  if (others.length === 0) return null;
  const restore = ({ setup, questions }: SharedBoard): Promise<void> =>
    parts.notice.attempt(() =>
      changeBoard(parts, hasAllOf(present.questions, questions) ? { setup } : { setup, questions }),
    );
  return (
    <section class="stack board-part">
      <h2>{say("earlierBoards")}</h2>
      {others.map((board, at) => (
        <BoardChoice
          title={say("yourBoard", { number: others.length - at })}
          about={sentences(
            `${tellSummary(board.setup, board.questions.length)}.`,
            !!board.questions[0] &&
              say("firstQuestion", { question: isolate(board.questions[0].text) }),
          )}
          setup={board.setup}
          onPress={() => restore(board)}
        />
      ))}
    </section>
  );
}
