import type { Random } from "../core/game/random";
import type { Setup } from "../core/game/setup";
import { GAME_SHEETS, plansOfGame } from "../core/sheets/cells/plans";
import { findGameSource } from "../core/sheets/cells/source";
import { gridOf } from "../core/table/grid";
import { TABLE_SHEET } from "../core/table/read";
import { writeTable } from "../core/table/write";
import { areaOf, planSheet, tableSheet } from "./plain-sheets";
import { absoluteAddress, areaAt, fullAddress } from "./xlsx/area";
import { bookOf } from "./xlsx/blank";
import type { Book } from "./xlsx/book";

const TITLES = { game: "Game", moves: "Moves", rules: "Rules", hundred: "Experiment" } as const;

/** The game in cells, with its values. Throws CannotWrite if formulas cannot play the set-up. */
export function gameBook(setup: Setup, players: number, random: Random): Book {
  const plans = plansOfGame(
    findGameSource(gridOf(writeTable(setup)), TABLE_SHEET),
    players,
    random,
  );
  const [game = tableSheet(setup), ...others] = GAME_SHEETS.map((kind) =>
    planSheet(TITLES[kind], plans[kind]),
  );
  const names = GAME_SHEETS.flatMap((kind) =>
    Object.entries(plans[kind].names ?? {}).map(([name, area]) => ({
      name,
      formula: `=${fullAddress(TITLES[kind], absoluteAddress(areaOf(area)))}`,
      visible: true,
    })),
  );
  game.print = {
    fitToPages: { wide: 1, tall: 1 },
    orientation: "Landscape",
    area: areaAt(0, 0, game.frozen.rows + 12, setup.offset + setup.board.columns + 5),
  };
  return { ...bookOf(game, ...others, tableSheet(setup)), names };
}
