import type { JSX } from "preact";
import { useState, useEffect, useMemo } from "preact/hooks";
import { tellFlaws } from "../../core/odds/fun";
import type { RandomBoard } from "../maths/worker";
import type { Setup } from "../../core/game/setup";
import { findTraps } from "../../core/game/traps";
import { BOARDS } from "../../core/table/boards";
import { bringsRules, blankBoardOf } from "../../core/table/picking";
import { isSameSetup } from "../../core/table/settings";
import { tellSummary } from "../../core/table/summary";
import { say, sentences } from "../../core/text/say";
import { pickBoard } from "../../session/edit-document";
import { Calculator } from "../maths/calculator";
import type { Uses } from "../shell/parts";
import { Button } from "../controls/parts";
import { BoardChoice } from "./BoardChoice";

export function BoardPicker(parts: Uses<"doc" | "dialogs" | "notice" | "device">): JSX.Element {
  const { doc, notice, device } = parts;
  const reading = doc.reading.value;
  const calculator = useMemo(() => new Calculator(), []);
  useEffect(() => () => calculator.stop(), []);
  const [random, setRandom] = useState<(Setup & RandomBoard) | null>(null);
  const current = reading?.setup;
  const { columns, rows } = reading?.settings.size ?? {};
  // One that was made for another size would undo the size that has been chosen since.
  const offered = random?.board.columns === columns && random?.board.rows === rows ? random : null;

  const shuffle = async (): Promise<void> => {
    notice.show(null);
    const blank = blankBoardOf(await doc.refresh());
    if (!blank)
      throw new Error("A random board takes the sheet’s size and rules. Fix those first.");
    const seed = device.random();
    const found = await calculator.ask<RandomBoard>((maths) => maths.randomBoard(blank, seed));
    if (!found) return;
    const made = { ...blank, board: found.board, flaws: found.flaws };
    if (findTraps(made).length === 0) setRandom(made);
    else notice.show(say("noRandomBoard"));
  };

  const choice = (title: string, about: string, setup: Setup): JSX.Element => {
    const isAboutRules = bringsRules(setup);
    const isChosen =
      !!current &&
      isSameSetup(current, { ...current, board: setup.board }) &&
      (!isAboutRules || bringsRules(current));
    const keepsTheme = !isAboutRules && reading && !(current && bringsRules(current));
    const pick = (): Promise<void> =>
      notice.attempt(async () => notice.show(await pickBoard(parts, setup), "en"));
    return (
      <BoardChoice
        key={title}
        title={title}
        about={sentences(about, isAboutRules && say("bringsRules"))}
        setup={keepsTheme ? { ...setup, theme: reading.settings.theme } : setup}
        isChosen={isChosen}
        onPress={isChosen ? undefined : pick}
      />
    );
  };

  return (
    <section class="stack board-part">
      <h2>{say("pickABoard")}</h2>
      <p class="hint">{say("pickABoardHint")}</p>
      {Object.entries(BOARDS).map(([board, { setup }]) =>
        choice(say("boardTitle", { board }), say("boardAbout", { board }), setup),
      )}
      {offered && choice(say("randomBoard"), tellSummary(offered), offered)}
      {!!offered?.flaws.length && <p class="hint">{tellFlaws(offered.flaws)}</p>}
      <Button onPress={() => notice.attempt(shuffle)}>
        {say(offered ? "makeAnother" : "makeRandomBoard")}
      </Button>
    </section>
  );
}
