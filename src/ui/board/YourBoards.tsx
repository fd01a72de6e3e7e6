import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BOARDS } from "../../core/table/boards";
import { isWorthOffering } from "../../core/table/earlier-boards";
import { isOwnBoard } from "../../core/table/picking";
import { DEFAULT_SETTINGS, isSameSetup } from "../../core/table/settings";
import { tellSummary } from "../../core/table/summary";
import { isolate, say, sentences } from "../../core/text/say";
import type { KeptBoard } from "../../session/document";
import { Button } from "../controls/parts";
import type { Uses } from "../shell/parts";
import { BoardChoice } from "./BoardChoice";

const SHOWN_AT_FIRST = 4;

/** The user's present board, and then those that others have taken the place of, newest first. */
export function YourBoards({ doc, notice }: Uses<"doc" | "notice">): JSX.Element | null {
  const [boards, setBoards] = useState<readonly KeptBoard[]>([]);
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  useEffect(() => {
    void notice.attempt(async () => setBoards(await doc.earlierBoards()));
  }, [doc.earlierStamp.value]);

  const reading = doc.reading.value;
  const present = reading?.setup;
  const isPresent = ({ setup, questions }: KeptBoard): boolean =>
    !questions?.length &&
    !!present &&
    isSameSetup(present, setup) &&
    present.board.name === setup.board.name;
  const isUnlisted = present && isOwnBoard(present) && !boards.some(isPresent);
  const all = isUnlisted ? [...boards, { setup: present, restore: async () => undefined }] : boards;
  const own = all.filter((board: KeptBoard) => !board.builtIn);
  const offered = all
    .filter((board) => isWorthOffering(board, reading?.settings ?? DEFAULT_SETTINGS))
    .reverse();
  if (offered.length === 0) return null;

  const choice = (board: KeptBoard): JSX.Element => {
    const { setup, questions = [], builtIn, hasProblems } = board;
    const [name] = Object.entries(BOARDS).find(([, { title }]) => title === builtIn) ?? [];
    const [first] = questions;
    const summary = tellSummary(setup, questions.length);
    const about = first
      ? sentences(`${summary}.`, say("firstQuestion", { question: isolate(first.text) }))
      : summary;
    const title = name
      ? say("yourRulesOn", { board: say("boardTitle", { board: name }) })
      : (setup.board.name ?? say("yourBoard", { number: own.indexOf(board) + 1 }));
    const restore = (): Promise<void> => {
      notice.show(null);
      return notice.attempt(board.restore);
    };
    return (
      <BoardChoice
        key={all.indexOf(board)}
        title={title}
        about={hasProblems ? say("needsFixing", { board: summary }) : about}
        setup={setup}
        photo={doc.pictures.photos.value.board}
        isChosen={isPresent(board)}
        onPress={restore}
      />
    );
  };

  return (
    <section class="stack board-part">
      <h2>{say("yourBoards")}</h2>
      <p class="hint">{say("earlierBoardsHint")}</p>
      {offered.slice(0, most).map(choice)}
      {offered.length > most && (
        <Button onPress={() => setMost(Infinity)}>{say("olderBoards")}</Button>
      )}
    </section>
  );
}
