import { signal } from "@preact/signals";
import { newGame, pieceAt } from "../../../core/game/game";
import { plainEntrants } from "../../../core/game/players";
import { seededRandom } from "../../../core/game/random";
import { getrowcol } from "../../../core/game/squares";
import { AUTOSAVE_PREFIX, listSaves, openSave } from "../../../core/storage/save";
import { BOARDS } from "../../../core/table/boards";
import { OwnPictures } from "../../../session/own-pictures";
import { makePlay } from "../../../session/play";
import type { SaveStore } from "../../../session/save-store";
import { BoardSheet, type Rasterise } from "../board/board-sheet";
import { ExcelBoardView } from "../board/board-view";
import { rangeAt } from "../ranges";
import { WorkbookStore } from "../store/workbook-store";
import { needed, type Probe, type ProbeResult } from "./probe";
import type { Scratch, SheetJob } from "./scratch";

const { setup } = BOARDS.little;

/** Rolls once with all that a game uses, and looks for the move in the store and on the sheet. */
export function turnProbe(scratch: Scratch, rasterise: Rasterise): Probe {
  return scratch.whenOpen("A turn from end to end", async (): Promise<ProbeResult> => {
    const { queue, sheets, role } = scratch;
    const workbook = new WorkbookStore(queue);
    const store = storeUnder(role.mark, workbook);
    const view = new ExcelBoardView(
      queue,
      new BoardSheet(sheets, rasterise, role),
      workbook.pending,
    );
    const doc = {
      lastGood: signal(setup),
      questions: signal([]),
      pictures: new OwnPictures(store),
      forNewGame: async () => setup,
    };
    const { session, preferences, drawing, autosave } = makePlay(
      { view, store, doc },
      { isPlayShown: () => true, showPlay: () => undefined },
      { random: seededRandom(1), playSound: () => undefined, prefersStillness: () => false },
    );
    preferences.draft({ speed: "fast" });
    try {
      const game = newGame(setup, plainEntrants(1));
      await session.open({ id: role.mark, seed: null, game, lock: null });
      const began = performance.now();
      await session.roll();
      const took = Math.round(performance.now() - began);
      if (view.problem.value) throw view.problem.value;

      const [save] = listSaves(
        await storeUnder(role.mark, new WorkbookStore(queue)).read(),
        AUTOSAVE_PREFIX,
      );
      const stored = save && (await openSave(save)).game;
      if (stored?.rolls !== 1) return needed(false, "the roll was not stored");
      const hasMoved = await scratch.run(isPieceOn(pieceAt(stored, 0).square));
      return needed(hasMoved, hasMoved ? `${took} ms` : "the piece is not on its square");
    } finally {
      drawing.stop();
      autosave.drop();
    }
  });
}

/** Keeps the trial's game apart from the user's, where Resume cannot find it. */
function storeUnder(mark: string, store: SaveStore): SaveStore {
  return {
    autosaveState: store.autosaveState,
    flush: () => store.flush(),
    async read() {
      const own = [...(await store.read())].filter(([key]) => key.startsWith(mark));
      return new Map(own.map(([key, text]) => [key.slice(mark.length), text]));
    },
    change: (changes) => store.change(changes.map(([key, text]) => [mark + key, text])),
    autosave: (entry) => store.autosave(entry && { ...entry, key: mark + entry.key, replaces: [] }),
  };
}

function isPieceOn(square: number): SheetJob<boolean> {
  return async (context, sheet) => {
    const { row, column } = getrowcol(square, setup.board, setup.offset);
    const cell = rangeAt(sheet, row - 1, column - 1).load("left,top,width,height");
    const piece = sheet.shapes.getItem("UpDown piece 1").load("left,top,width,height");
    await context.sync();
    const x = piece.left + piece.width / 2 - cell.left;
    const y = piece.top + piece.height / 2 - cell.top;
    return x > 0 && x < cell.width && y > 0 && y < cell.height;
  };
}
