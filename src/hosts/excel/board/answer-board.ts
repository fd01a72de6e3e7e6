import { effect } from "@preact/signals";
import { newGame } from "../../../core/game/game";
import type { Setup } from "../../../core/game/setup";
import { isSameSetup } from "../../../core/table/settings";
import { say } from "../../../core/text/say";
import type { Press } from "../../../session/prompt";
import { obey } from "../../../session/prompt";
import { BOARD_SHEET } from "../own-sheets";
import type { Pane } from "../parts";
import { watchBoard } from "./events";
import { isSamePlace } from "./place";
import { RollPresses } from "./roll-presses";

/** Answers what this pane's own user does on the board's sheet: going there, rolling, picking and counting. */
export async function answerBoard(parts: Pane): Promise<void> {
  const { session, drawing, view, notice, navigation } = parts;
  const isPlayShown = (): boolean => navigation.screen.value === "play";

  // A person who plays wants to see the move. A BOT leaves a teacher on the sheet being edited.
  let isCellPressed = false;
  effect(() => {
    const { action, before } = session.game.value ?? {};
    const isPlay = action?.kind === "throw" || action?.kind === "pick" || action?.kind === "answer";
    if (!isPlay || before?.players[before.seat]?.bot || session.phase.peek() !== "moving") return;
    if (view.isAway) drawing.revealNext();
    if (action.kind === "throw") view.rollsOnSheet = isCellPressed;
  });

  // A finished game stays on the sheet until the table is edited after its end.
  let tableAtEnd: Setup | null = null;
  session.phase.subscribe((phase) => {
    if (phase === "over") tableAtEnd = parts.table.lastGood.peek();
  });

  const presses = new RollPresses();
  const press = (pressed: Press = { on: "roll" }): void => {
    isCellPressed = true;
    if (isPlayShown()) void notice.attempt(() => obey(parts, pressed));
    // Any other screen may hold something that is half typed.
    else if (navigation.screen.value === "menu") navigation.back();
    else if (session.running.value) notice.show(say("gameWaits"));
    isCellPressed = false;
    void view.parkSelection();
  };
  view.onPress = press;

  await watchBoard(parts.queue, {
    onSheetShown(sheetId) {
      const wasAway = view.isAway;
      view.isAway = sheetId !== view.sheetId;
      const hasCome = view.sheetId === null || (wasAway && !view.isAway);
      if (hasCome) void notice.attempt(() => refreshBoard(parts, sheetId, () => tableAtEnd));
    },
    onClicked(sheetId, place) {
      if (sheetId !== view.sheetId) return;
      if (!isSamePlace(place, view.rollCell)) {
        if (session.phase.value === "spinning") void session.roll();
      } else if (presses.click()) press();
    },
    onSelected(sheetId, place) {
      if (sheetId !== view.sheetId) return;
      if (presses.select(place, view.rollCell, view.scrolledTo)) press();
    },
    onEdited(sheetId, place) {
      const { game } = drawing;
      const phase = session.phase.value;
      if (sheetId !== view.sheetId || !game || phase === "moving" || phase === "spinning") return;
      // At the end, an edit in the Roll cell's column is our own clearing of it.
      const { offset, board } = game.setup;
      if (game.over && (!place || place.column === offset + board.columns + 1)) return;
      // The Roll cell may be gone, or the backdrop may be over what was typed.
      void drawing.check();
    },
  });
}

/** A game keeps its board. Between games, the sheet catches up with an edit of the table. */
async function refreshBoard(
  { queue, sheets, table, session, drawing, games, preferences }: Pane,
  sheetId: string,
  tableAtEnd: () => Setup | null,
): Promise<void> {
  const isRacing = (): boolean => session.phase.value !== "none" && session.phase.value !== "over";
  if (isRacing()) return session.phase.value === "moving" ? undefined : drawing.check();

  if (!drawing.game) {
    // The sheet may hold someone else's game, so it takes our own user's edit to change it.
    if (!table.editedHere || games.hasUnfinished.value) return;
    const board = await queue.run((context) => sheets.find(context, BOARD_SHEET));
    if (board?.id !== sheetId) return;
  }
  await table.reread();
  const setup = table.lastGood.value;
  if (isRacing() || !setup) return;
  const isKept = drawing.game === session.game.value && setup === tableAtEnd();
  if (drawing.game && (isKept || isSameSetup(drawing.game.setup, setup))) return drawing.check();
  await drawing.preview(newGame(setup, preferences.current.value.players));
}
