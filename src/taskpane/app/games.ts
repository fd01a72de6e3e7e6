import { ExcelError } from "../../excel/excel-error";
import { history, newGame } from "../../core/game/game";
import { entrantsOf, type Entrant } from "../../core/game/players";
import type { Setup } from "../../core/game/setup";
import { isLocked, openSave, SaveError, type OpenGame, type Save } from "../../core/storage/save";
import { BOARDS } from "../../core/table/boards";
import { isSameSetup } from "../../core/table/settings";
import type { Pane } from "./pane";
import { freshId } from "../../session/fresh-random";

/** Who plays a new game. */
export interface LineUp {
  readonly players: Entrant[];
  readonly firstSeat: number;
  readonly seed: number | null;
}

function mayLeaveGame(pane: Pane, yes: string): Promise<boolean> | boolean {
  const text = "The game that you are playing is not finished. It will be gone unless you save it.";
  return (
    !pane.hasUnfinishedGame.value ||
    pane.ask({ title: "Leave this game?", text, yes, no: "Keep it" })
  );
}

/** The table is read afresh. `board` goes onto the sheet first, if there is one. */
export async function startGame(pane: Pane, lineUp: LineUp, board?: Setup): Promise<void> {
  if (!(await mayLeaveGame(pane, "Start over"))) return;
  const movedOwnBoard = board && (await switchBoard(pane, board));
  const setup = await playableSetup(pane);
  if (!setup) {
    pane.go("setup");
    pane.notify("The game cannot start until the problems on the UpDown sheet are fixed.");
    return;
  }
  const { isEndless } = await import(/* webpackChunkName: "endless" */ "../../core/odds/endless");
  if (isEndless(setup, lineUp.players.length) && !(await pane.ask(ENDLESS))) return;

  const game = newGame(setup, lineUp.players, lineUp.firstSeat);
  await enter(pane, { id: freshId(), seed: lineUp.seed, game, lock: null }, lineUp);
  if (movedOwnBoard) pane.notify("The board that you made is safe, on a backup sheet.");
}

/** True if the board that has made way was the user's own work. */
async function switchBoard(pane: Pane, board: Setup): Promise<boolean> {
  await pane.table.reread();
  const { setup: old, jumps = [] } = pane.table.reading.value ?? {};
  const wasThere = (setup: Setup): boolean => !!old && isSameSetup(old, setup);
  if (wasThere(board)) return false;
  await pane.pickBoard(board);
  return jumps.length > 0 && !Object.values(BOARDS).some(({ setup }) => wasThere(setup));
}

const ENDLESS = {
  title: "This game may never end",
  text: "With this board and these rules, a game takes more than 100,000 rolls.",
  yes: "Play anyway",
  no: "Not now",
};

async function playableSetup({ table }: Pane): Promise<Setup | null> {
  try {
    const { setup, problems } = await table.refresh();
    return problems.length === 0 ? setup : null;
  } catch (error) {
    // A workbook that cannot be given an UpDown sheet can still be played in the pane.
    if (error instanceof ExcelError && error.lasting) return BOARDS.classic.setup;
    throw error;
  }
}

/** The same players again, and the next of them starts. */
export async function rematch(pane: Pane): Promise<void> {
  const session = pane.match.running.value;
  const [opening] = session ? history(session.game) : [];
  if (!opening) return;
  await startGame(pane, {
    players: entrantsOf(opening.players),
    firstSeat: (opening.seat + 1) % opening.players.length,
    seed: pane.preferences.current.value.seed,
  });
}

export async function resumeGame(pane: Pane): Promise<void> {
  if (pane.match.running.value) return pane.go("play");
  // Another pane may have played on since this one looked.
  await pane.autosave.reload();
  const stored = pane.autosave.stored.value;
  if (!stored) return pane.notify("There is no game to resume. Choose New game.");
  const opened = await unlock(pane, stored.save);
  if (opened) await enter(pane, opened);
}

export async function loadGame(pane: Pane, save: Save): Promise<void> {
  const opened = await unlock(pane, save);
  if (!opened || !(await mayLeaveGame(pane, "Load"))) return;
  // Each time that a race is loaded it can end differently, so it counts as a new game.
  const id = opened.game.places.length > 0 ? opened.id : freshId();
  await enter(pane, { ...opened, id });
}

/** Asks for the password until it fits. Null if the player gives up. */
async function unlock(pane: Pane, save: Save): Promise<OpenGame | null> {
  if (!isLocked(save)) return openSave(save);
  for (let mistake: string | undefined; ;) {
    const password = await pane.askPassword(mistake);
    if (password === null) return null;
    try {
      return await openSave(save, password);
    } catch (error) {
      if (!(error instanceof SaveError) || error.kind !== "wrong-password") throw error;
      mistake = error.message;
    }
  }
}

async function enter(pane: Pane, game: OpenGame, remembered?: LineUp): Promise<void> {
  const drawn = pane.match.open(game);
  pane.go("play");
  if (remembered) pane.preferences.set(remembered);
  await drawn;
}
