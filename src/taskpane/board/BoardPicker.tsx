import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Board } from "../../core/game/board";
import type { Setup } from "../../core/game/setup";
import { findTraps } from "../../core/game/traps";
import { BOARDS } from "../../core/table/boards";
import { blankBoardOf, bringsRules } from "../../core/table/picking";
import { isSameSetup } from "../../core/table/settings";
import { summarise } from "../../core/table/summary";
import type { Uses } from "../app/pane";
import { Calculator } from "../classroom/calculator";
import { Button } from "../controls/parts";
import { BoardChoice } from "./BoardChoice";
import { pickBoard } from "./pick-board";

export function BoardPicker(parts: Uses<"table" | "notice" | "device">): JSX.Element {
  const { table, notice, device } = parts;
  const calculator = useMemo(() => new Calculator(), []);
  useEffect(() => () => calculator.stop(), []);
  const [random, setRandom] = useState<Setup | null>(null);
  const reading = table.reading.value;
  const current = reading?.setup;
  const { columns, rows } = reading?.settings.size ?? {};
  // One that was made for another size would undo the size that has been chosen since.
  const offered = random?.board.columns === columns && random?.board.rows === rows ? random : null;

  const shuffle = async (): Promise<void> => {
    notice.show(null);
    // Behind any change that is still on its way to the sheet.
    const blank = blankBoardOf(await table.refresh());
    if (!blank)
      return notice.show("A random board takes the sheet’s size and rules. Fix those first.");
    const seed = device.random();
    const board = await calculator.ask<Board>((maths) => maths.randomBoard(blank, seed));
    if (!board) return;
    if (findTraps({ ...blank, board }).length === 0) setRandom({ ...blank, board });
    else notice.show("No random board could be played under these rules. Try other dice.");
  };

  const choice = (title: string, about: string, setup: Setup): JSX.Element => {
    const isAboutRules = bringsRules(setup);
    const isChosen =
      !!current &&
      isSameSetup(current, { ...current, board: setup.board }) &&
      (!isAboutRules || bringsRules(current));
    const keepsTheme = !isAboutRules && reading && !(current && bringsRules(current));
    const pick = (): Promise<void> =>
      notice.attempt(async () => notice.show(await pickBoard(parts, setup)));
    return (
      <BoardChoice
        key={title}
        title={title}
        about={isAboutRules ? `${about} It brings its own rules and theme.` : about}
        setup={keepsTheme ? { ...setup, theme: reading.settings.theme } : setup}
        isChosen={isChosen}
        onPress={isChosen ? undefined : pick}
      />
    );
  };

  return (
    <section class="stack board-part">
      <h2>Pick a board</h2>
      <p class="hint">
        Your rules and theme stay. A board of your own is kept, to pick again below.
      </p>
      {Object.values(BOARDS).map(({ title, about, setup }) => choice(title, about, setup))}
      {offered && choice("Random board", summarise(offered), offered)}
      <Button onPress={() => notice.attempt(shuffle)}>
        {offered ? "Make another" : "Make a random board"}
      </Button>
    </section>
  );
}
