import { OFF_BOARD } from "../../src/core/game/board";
import type { Game } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import type { Random } from "../../src/core/game/random";
import { seededRandom } from "../../src/core/game/random";
import type { Setup } from "../../src/core/game/setup";
import { getrowcol } from "../../src/core/game/squares";
import { gridOf, cellAddress } from "../../src/core/table/grid";
import { fullAddress } from "../../src/files/xlsx/area";
import type { Pane } from "../../src/hosts/excel/parts";
import type { Host } from "../../src/tools/preview/host/host";
import type { Cue } from "../../src/core/scene/beats";
import type { Preferences } from "../../src/core/storage/preferences";
import { BOARDS } from "../../src/core/table/boards";
import { writeTable } from "../../src/core/table/write";
import type { LineUp } from "../../src/session/games";
import * as inExcel from "../../src/hosts/excel/pane";
import { openExcel, TINY_PNG, type ExcelOptions, type OpenExcel } from "../support/office";

export const BOARD = "UpDown board";
export const CLASSIC = BOARDS.classic.setup;

export interface PlayOptions extends ExcelOptions {
  readonly setup?: Setup;
  readonly preferences?: Partial<Preferences>;
  readonly still?: boolean;
  readonly random?: Random;
  readonly screen?: { width: number; height: number };
}

/** The whole pane but its views, on office.js and the stand-in. */
export interface Playing extends OpenExcel {
  readonly pane: Pane;
  readonly sounds: Cue[];
}

export function withPane(excel: OpenExcel, options: PlayOptions = {}): Playing {
  const sounds: Cue[] = [];
  const pane = inExcel.makePane(excel.library, {
    rasterise: async () => TINY_PNG,
    random: options.random ?? seededRandom(1),
    screen: options.screen,
    playSound: (cue) => sounds.push(cue),
    prefersStillness: () => options.still ?? false,
  });
  return { ...excel, pane, sounds };
}

/** A workbook with `setup` on its UpDown sheet, and a pane on it that has yet to be opened. */
export async function makePane(options: PlayOptions = {}): Promise<Playing> {
  const rows = gridOf(writeTable(options.setup ?? CLASSIC)).rows as (string | number)[][];
  const sheets = { UpDown: rows, ...options.sheets };
  return withPane(await openExcel({ ...options, sheets }), options);
}

export async function open({ pane }: Playing, preferences: Partial<Preferences> = {}) {
  await inExcel.openPane(pane);
  pane.preferences.draft({ speed: "instant", ...preferences });
}

export function start({ pane }: Playing, lineUp: Partial<LineUp> = {}): Promise<boolean> {
  const { players = plainEntrants(2), firstSeat = 0, seed = null } = lineUp;
  return pane.games.start({ players, firstSeat, seed });
}

export function gameOf({ pane }: Playing): Game {
  return pane.session.game.value!;
}

/** The one that the workbook's name points at: the user may have renamed or copied it. */
export function boardSheet(host: Host) {
  const pointer = host.book.names.find(({ name }) => name === "UpDown_board_sheet");
  return host.book.sheets.find(({ name }) =>
    pointer?.formula.startsWith(`=${fullAddress(name, "")}`),
  );
}

export function ourShapes(host: Host) {
  return boardSheet(host)?.shapes.filter((shape) => /^UpDown art/.test(shape.altTextTitle)) ?? [];
}

/** The cell under each of our pieces, by seat. */
export function cellsOfPieces(host: Host): string[] {
  return ourShapes(host)
    .filter(({ name, visible }) => visible && name.startsWith("UpDown piece"))
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ id }) => host.cellUnder(boardSheet(host)!.id, id));
}

export function cellOfSquare({ board, offset }: Setup, square: number): string {
  const { row, column } = getrowcol(Math.max(square, 1), board, offset);
  if (square !== OFF_BOARD) return cellAddress(row - 1, column - 1);
  return offset > 0 ? cellAddress(row - 1, column - 2) : cellAddress(row, column - 1);
}

export function cellsOfGame(game: Game): string[] {
  return game.positions.map((square) => cellOfSquare(game.setup, square));
}

/** A piece that waits may be anywhere in the queue, which runs from the cell beside square 1. */
export function withQueueAsOne(cells: string[], { setup }: Game): string[] {
  const head = cellOfSquare(setup, OFF_BOARD);
  const lineOf = (cell: string) => cell.replace(setup.offset > 0 ? /\d+/ : /[A-Z]+/, "");
  return cells.map((cell) => (lineOf(cell) === lineOf(head) ? head : cell));
}

/** Gives these answers to the dialogs that `work` opens, and returns the dialogs. */
export async function answering(
  { pane }: Playing,
  answers: (boolean | string | null)[],
  work: Promise<unknown>,
  part: "title" | "text" = "title",
) {
  const asked: unknown[] = [];
  const stop = pane.dialogs.current.subscribe((dialog) => {
    if (!dialog) return;
    asked.push(dialog.kind === "password" ? dialog.mistake : dialog.question[part]);
    dialog.answer(answers.shift() as never);
  });
  await work.finally(stop);
  return asked;
}
