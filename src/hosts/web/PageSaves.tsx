import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { tellBoard } from "../../core/game/telling";
import { parseLink } from "../../core/storage/link";
import { AUTOSAVE_PREFIX, listSaves } from "../../core/storage/save";
import { isolate, say, sentences } from "../../core/text/say";
import { ignoreHostError } from "../../session/host-error";
import { namedSaves } from "../../session/named-saves";
import { BoardChoice } from "../../ui/board/BoardChoice";
import { Button } from "../../ui/controls/parts";
import { LoadScreen } from "../../ui/saves/LoadScreen";
import { SaveScreen } from "../../ui/saves/SaveScreen";
import "../../ui/board/board.css";
import { ShareScreen } from "../../ui/share/ShareScreen";
import { mayLeave } from "./choose-file";
import { saveOneFile } from "./one-file";
import type { PageParts } from "./parts";
import type { Visit } from "./board-storage";

export function PageSave(parts: PageParts): JSX.Element {
  return (
    <SaveScreen {...parts}>
      <p>{say("savedInBrowser")}</p>
    </SaveScreen>
  );
}

/** This board's saves, and the other boards that this browser has opened. */
export function PageLoad(parts: PageParts): JSX.Element {
  const { tab, dialogs } = parts;
  const list = (): Visit[] =>
    tab.boards.visits().filter(({ boardId }) => boardId !== parts.boardId);
  const [others, setOthers] = useState(list);
  const remove = async ({ boardId }: Visit): Promise<void> => {
    const [title, text] = [say("deleteBoard"), say("deleteBoardText")];
    if (!(await dialogs.ask({ title, text, yes: say("delete"), no: say("keepIt") }))) return;
    tab.boards.remove(boardId);
    setOthers(list);
    parts.doc.keep();
    await parts.store.flush().catch(ignoreHostError);
  };
  return (
    <LoadScreen {...parts}>
      {others.length > 0 && <h2>{say("otherBoards")}</h2>}
      <ul class="bare-list saves">
        {others.map((visit) => (
          <OtherBoard
            key={visit.boardId}
            parts={parts}
            visit={visit}
            onRemove={() => remove(visit)}
          />
        ))}
      </ul>
    </LoadScreen>
  );
}

interface OtherBoardProps {
  readonly parts: PageParts;
  readonly visit: Visit;
  readonly onRemove: () => unknown;
}

function OtherBoard({ parts, visit, onRemove }: OtherBoardProps): JSX.Element {
  const { tab } = parts;
  const board = useMemo(() => parseLink(visit.link), [visit.link]);
  const entries = tab.boards.read(visit.boardId);
  const games = namedSaves(entries).length + listSaves(entries, AUTOSAVE_PREFIX).length;
  const [first] = typeof board === "string" ? [] : board.questions;
  return (
    <li>
      {typeof board === "string" ? (
        <p class="hint">{say("unreadableSave")}</p>
      ) : (
        <BoardChoice
          title={board.setup.board.name ?? tellBoard(board.setup)}
          about={sentences(
            say("gamesKept", { games }),
            !!first && say("firstQuestion", { question: isolate(first.text) }),
          )}
          setup={board.setup}
          onPress={async () => (await mayLeave(parts)) && tab.open(visit)}
        />
      )}
      <Button kind="quiet" icon="bin" label={say("deleteBoard")} onPress={onRemove} />
    </li>
  );
}

export function PageShare(parts: PageParts): JSX.Element {
  return (
    <ShareScreen
      {...parts}
      otherWays={(board) => (
        <>
          <Button icon="save" onPress={() => parts.notice.attempt(() => saveOneFile(parts, board))}>
            {say("saveOneFile")}
          </Button>
          <p class="hint">{say("oneFileHint")}</p>
        </>
      )}
    />
  );
}
