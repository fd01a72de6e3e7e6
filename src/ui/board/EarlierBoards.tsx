import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BOARDS } from "../../core/table/boards";
import { earlierBoards, isWorthOffering, type EarlierBoard } from "../../core/table/earlier-boards";
import { DEFAULT_SETTINGS, isSameSetup } from "../../core/table/settings";
import { tellSummary } from "../../core/table/summary";
import { say } from "../../core/text/say";
import { listBackups } from "../../hosts/excel/table/other-sheets";
import type { Uses } from "../shell/parts";
import { Button } from "../controls/parts";
import { BoardChoice } from "./BoardChoice";
import { restoreBoard } from "../../hosts/excel/table/pick-board";

const SHOWN_AT_FIRST = 4;

/** The user's tables that picking has put on backup sheets, newest first. */
export function EarlierBoards(parts: Uses<"table" | "notice" | "pictures">): JSX.Element | null {
  const { table, notice, pictures } = parts;
  const [boards, setBoards] = useState<readonly EarlierBoard[]>([]);
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  useEffect(() => {
    void notice.attempt(async () => setBoards(earlierBoards(await listBackups(table.sheet))));
  }, [table.sheet.names.value]);

  const reading = table.reading.value;
  const own = boards.filter(({ builtIn }) => !builtIn);
  const offered = boards
    .filter((board) => isWorthOffering(board, reading?.settings ?? DEFAULT_SETTINGS))
    .reverse();
  if (offered.length === 0) return null;

  const choice = (board: EarlierBoard): JSX.Element => {
    const { sheet, setup, builtIn, hasProblems } = board;
    const [name] = Object.entries(BOARDS).find(([, { title }]) => title === builtIn) ?? [];
    const summary = tellSummary(setup);
    const restore = (): Promise<void> => {
      notice.show(null);
      return notice.attempt(() => restoreBoard(parts, sheet));
    };
    return (
      <BoardChoice
        key={own.includes(board) ? own.indexOf(board) : sheet.id}
        title={
          name
            ? say("yourRulesOn", { board: say("boardTitle", { board: name }) })
            : say("yourBoard", { number: own.indexOf(board) + 1 })
        }
        about={hasProblems ? say("needsFixing", { board: summary }) : summary}
        setup={setup}
        photo={pictures.photos.value.board}
        isChosen={!!reading?.setup && isSameSetup(reading.setup, setup)}
        onPress={restore}
      />
    );
  };

  return (
    <section class="stack board-part">
      <h2>{say("earlierBoards")}</h2>
      <p class="hint">{say("earlierBoardsHint")}</p>
      {offered.slice(0, most).map(choice)}
      {offered.length > most && (
        <Button onPress={() => setMost(Infinity)}>{say("olderBoards")}</Button>
      )}
    </section>
  );
}
