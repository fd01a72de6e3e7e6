import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { boardPicture } from "../../core/art/board";
import type { BoardPhoto } from "../../core/art/photo";
import type { Setup } from "../../core/game/setup";
import { Art, Button } from "../controls/parts";

interface BoardChoiceProps {
  readonly title: string;
  readonly about: string;
  readonly setup: Setup;
  readonly photo?: BoardPhoto | null;
  readonly isChosen?: boolean;
  readonly onPress: (() => unknown) | undefined;
}

export function BoardChoice(props: BoardChoiceProps): JSX.Element {
  const { setup, photo, isChosen } = props;
  const thumbnail = useMemo(
    () => <Art picture={boardPicture(setup, { photo })} alt="" class="board-thumbnail" />,
    [setup.board, setup.theme, photo],
  );
  return (
    <Button class="board-choice" pressed={isChosen} onPress={props.onPress}>
      {thumbnail}
      <span>
        <bdi>{props.title}</bdi>
        {isChosen && <span aria-hidden="true"> ✓</span>}
        <span class="hint">{props.about}</span>
      </span>
    </Button>
  );
}
