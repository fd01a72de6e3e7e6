import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { boardPicture } from "../../core/art/board";
import type { Setup } from "../../core/game/setup";
import { findTraps } from "../../core/game/traps";
import { BOARDS } from "../../core/table/boards";
import { isSameSetup } from "../../core/table/settings";
import { summarise } from "../../core/table/summary";
import type { Uses } from "../app/pane";
import { Art, Button } from "../controls/parts";
import { pickBoard } from "./pick-board";

export function BoardPicker(parts: Uses<"table" | "notice" | "device">): JSX.Element {
  const { lastGood, reading } = parts.table;
  // A random board is only shown at first, so that trying many leaves no trail of backup sheets.
  const [surprise, setSurprise] = useState<Setup | null>(null);
  const current = reading.value?.setup;

  const shuffle = (): Promise<void> =>
    parts.notice.attempt(async () => {
      const { randomBoard } = await import("../../core/odds/design");
      const like = lastGood.value ?? BOARDS.classic.setup;
      const setup = { ...like, board: randomBoard(like.board, like.rules, parts.device.random) };
      if (findTraps(setup).length === 0) setSurprise(setup);
      else parts.notice.show("No random board could be played under these rules. Try other dice.");
    });

  const choice = (title: string, about: string, setup: Setup): JSX.Element => {
    const isChosen = !!current && isSameSetup(current, setup);
    const pick = (): Promise<void> => parts.notice.attempt(() => pickBoard(parts, setup));
    return (
      <Button
        key={title}
        class="board-choice"
        pressed={isChosen}
        onPress={isChosen ? undefined : pick}
      >
        <Thumbnail setup={setup} />
        <span>
          {title}
          {isChosen && <span aria-hidden="true"> ✓</span>}
          <span class="hint">{about}</span>
        </span>
      </Button>
    );
  };

  return (
    <section class="stack board-part">
      <h2>Pick a board</h2>
      <p class="hint">The table that you have now is kept on a backup sheet.</p>
      {Object.values(BOARDS).map(({ title, about, setup }) => choice(title, about, setup))}
      {surprise && choice("Random board", summarise(surprise), surprise)}
      <Button onPress={shuffle}>{surprise ? "Make another" : "Make a random board"}</Button>
    </section>
  );
}

function Thumbnail({ setup }: { readonly setup: Setup }): JSX.Element {
  const picture = useMemo(() => boardPicture(setup), [setup]);
  return <Art picture={picture} alt="" class="board-thumbnail" />;
}
