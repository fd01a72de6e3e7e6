import { effect } from "@preact/signals";
import { watchBoard } from "./events";
import { BOARD_SHEET } from "./board-sheet";
import { newGame } from "../../core/game/game";
import { isSameSetup } from "../../core/table/settings";
import type { Pane } from "../../taskpane/app/pane";

/** Answers what this pane's own user does on the board's sheet: going there, and the Roll cell. */
export async function answerBoard(pane: Pane): Promise<void> {
  const { match, projector, stage } = pane;
  let isAway = false;

  // A person who rolls wants to see the move. A BOT leaves a teacher on the sheet being edited.
  effect(() => {
    const event = match.game.value?.event;
    const isPersons = event?.kind === "roll" && !match.game.value?.players[event.seat]?.bot;
    if (isAway && isPersons && match.phase.peek() === "moving") projector.revealNext();
  });

  await watchBoard(pane.queue, {
    onSheetShown(sheetId) {
      const wasAway = isAway;
      isAway = sheetId !== stage.sheetId;
      const hasCome = stage.sheetId === null || (wasAway && !isAway);
      if (hasCome) void pane.attempt(() => refreshBoard(pane, sheetId));
    },
    onCellClicked(sheetId, isAt) {
      if (pane.screen.value !== "play" || sheetId !== stage.sheetId) return;
      const isRoll = stage.rollCell !== null && isAt(stage.rollCell);
      if (isRoll || match.phase.value === "spinning") void match.roll();
    },
  });
}

/** A game keeps its board. Between games, the sheet catches up with the table. */
async function refreshBoard(pane: Pane, sheetId: string): Promise<void> {
  const { match, projector, table } = pane;
  const isRacing = (): boolean => match.phase.value !== "none" && match.phase.value !== "over";
  if (isRacing()) return match.phase.value === "moving" ? undefined : projector.check();

  if (!projector.game) {
    // The sheet may hold someone else's game, so it takes our own user's edit to change it.
    if (!table.editedHere || pane.hasUnfinishedGame.value) return;
    const board = await pane.queue.run((context) => pane.sheets.find(context, BOARD_SHEET));
    if (board?.id !== sheetId) return;
  }
  await table.reread();
  const setup = table.lastGood.value;
  if (isRacing() || !setup) return;
  if (projector.game && isSameSetup(projector.game.setup, setup)) return projector.check();
  await projector.settle(newGame(setup, pane.preferences.current.value.players));
}
