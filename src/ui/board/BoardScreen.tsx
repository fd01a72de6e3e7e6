import type { JSX, ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { boardPicture } from "../../core/art/board";
import { fits } from "../../core/art/photo";
import type { Setup } from "../../core/game/setup";
import { tellSummary } from "../../core/table/summary";
import { say } from "../../core/text/say";
import { asksQuestions } from "../../session/edit-document";
import { selector, Problems } from "../controls/Problems";
import type { Uses, Parts } from "../shell/parts";
import { Art, Button, Screen } from "../controls/parts";
import { BoardPicker } from "./BoardPicker";
import { YourBoards } from "./YourBoards";
import { RulesForm } from "./RulesForm";
import "./board.css";

interface BoardProps extends Parts {
  /** What the host has to say about the board. */
  readonly news?: ComponentChildren;
  /** The host's own ways to change it. */
  readonly children?: ComponentChildren;
}

/** The board as it is now, and every way to change it. */
export function BoardScreen({ news, children, ...parts }: BoardProps): JSX.Element {
  const { navigation, doc } = parts;
  const reading = doc.reading.value;
  const problems = reading?.problems ?? [];
  const setup = doc.lastGood.value;
  return (
    <Screen title={say("boardAndRules")}>
      {news}
      {problems.length > 0 && (
        <div class="pinned">
          <Problems problems={problems} onSelect={selector(parts)} />
        </div>
      )}
      {setup && <LiveBoard {...parts} setup={setup} isStale={!reading || problems.length > 0} />}
      <Problems mild problems={reading?.notes ?? []} onSelect={selector(parts)} />
      {children}
      <Button icon="ladder" onPress={() => navigation.go("editor")}>
        {say("makeABoard")}
      </Button>
      <BoardPicker {...parts} />
      <YourBoards {...parts} />
      {reading && <RulesForm {...parts} reading={reading} />}
      <Button onPress={() => navigation.go("pictures")}>{say("ownPictures")}</Button>
      <Button onPress={() => navigation.go("print")}>{say("printBoard")}</Button>
    </Screen>
  );
}

interface LiveBoardProps extends Uses<"doc"> {
  readonly setup: Setup;
  /** The document no longer gives this board. */
  readonly isStale: boolean;
}

function LiveBoard({ doc, setup, isStale }: LiveBoardProps): JSX.Element {
  const photo = doc.pictures.photos.value.board;
  const picture = useMemo(() => boardPicture(setup, { photo }), [setup, photo]);
  return (
    <figure class={isStale ? "live-board stale" : "live-board"}>
      <Art picture={picture} alt={say("theBoard")} />
      <figcaption aria-live="polite">
        {setup.board.name && <bdi class="board-name">{setup.board.name}</bdi>}
        {isStale
          ? say("staleBoard")
          : tellSummary(setup, asksQuestions(doc) ? doc.questions.value.length : 0)}
        {photo && !fits(photo, setup.board) && <span class="hint">{say("photoMisfits")}</span>}
      </figcaption>
    </figure>
  );
}
