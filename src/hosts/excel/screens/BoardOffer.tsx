import type { JSX } from "preact";
import { canChangeBoard } from "../../../core/game/actions";
import { isSameBoard } from "../../../core/game/board";
import { isSameSetup } from "../../../core/table/settings";
import { say } from "../../../core/text/say";
import { BoardArt } from "../../../ui/controls/art";
import { Button } from "../../../ui/controls/parts";
import { TableProblems } from "../../../ui/controls/Problems";
import type { PlayProps } from "../../../ui/shell/parts";

/** What the UpDown sheet says now, where that is not the board being played. */
export function BoardOffer(
  props: PlayProps<"doc" | "notice" | "games" | "session" | "pictures">,
): JSX.Element | null {
  const { doc, notice, games, session, pictures, game } = props;
  const problems = doc.reading.value?.problems ?? [];
  if (problems.length > 0) {
    return (
      <>
        <TableProblems {...props} />
        <p class="hint">{say("keepsBoard")}</p>
      </>
    );
  }

  const offered = games.otherBoard.value;
  if (!offered) return <TableProblems {...props} folded />;
  const isOtherBoard = !isSameBoard(offered.board, game.setup.board);
  const isOtherLook = isSameSetup(game.setup, { ...game.setup, rules: offered.rules });
  const news = isOtherBoard ? "otherBoard" : isOtherLook ? "otherLook" : "otherRules";
  const fits = canChangeBoard(game, offered);
  return (
    <div class="warning stack">
      <div class="board-card">
        <BoardArt pictures={pictures} setup={offered} />
        <p role="status">
          <b>{say(news)}</b> {fits ? say("otherBoardFits") : say("otherBoardWaits")}
        </p>
      </div>
      <div class="row">
        <Button onPress={() => games.keepBoard()}>
          {say(isOtherBoard ? "keepOldBoard" : "keepAsItIs")}
        </Button>
        {fits && (
          <Button kind="primary" onPress={() => notice.attempt(() => session.useBoard(offered))}>
            {say("useNewBoard")}
          </Button>
        )}
      </div>
    </div>
  );
}
