import { seededRandom } from "../../src/core/game/random";
import { ClassroomBook } from "../../src/hosts/excel/classroom/classroom-book";
import { ExcelQueue } from "../../src/hosts/excel/queue";
import { TableSheet } from "../../src/hosts/excel/table/table-sheet";
import { mapArea } from "../../src/files/xlsx/area";
import { cellAt } from "../../src/files/xlsx/cells";
import { play } from "../../src/core/game/actions";
import { newGame } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import { throwDice } from "../../src/core/game/dice";
import { GrowingRun } from "../../src/core/sheets/run";
import { experimentPlan } from "../../src/core/sheets/experiment";
import { figuresOf } from "../../src/core/sheets/figures";
import { reportPlan } from "../../src/core/sheets/report";
import { BOARDS } from "../../src/core/table/boards";
import { recordResult } from "../../src/hosts/excel/classroom/record-result";
import { openExcel } from "../support/office";

/** Lists a game, and gives what the pane says of it. */
export function record(classroom, game, id = "one", seed = null) {
  return recordResult(classroom, { game, id, seed });
}

export const classic = BOARDS.classic.setup;
export const little = BOARDS.little.setup;

export function classroomOn(excel) {
  const queue = new ExcelQueue(excel.library);
  const table = new TableSheet(queue);
  return { ...excel, queue, table, book: new ClassroomBook(queue) };
}

export async function openClassroom(options = {}) {
  return classroomOn(await openExcel(options));
}

export function report(setup) {
  return reportPlan(setup, figuresOf(setup, 2));
}

export function experiment(setup, games, seed = 1) {
  const run = new GrowingRun(setup, seed);
  run.playTo(games);
  const { distribution, analysis } = figuresOf(setup, 1);
  const played = run.findings();
  return experimentPlan({ setup, seed, distribution, exactMean: analysis.rolls.mean, ...played });
}

/** Plays until someone finishes. */
export function finish(game, seed = 1) {
  const random = seededRandom(seed);
  while (!game.over) game = play(game, throwDice(game.setup.rules, random));
  return game;
}

export function wonGame(setup, entrants = plainEntrants(2), seed = 1) {
  return finish(newGame(setup, entrants), seed);
}

/** What each series of a chart points at. */
export function plotted(host, chart) {
  const read = ({ sheetId, area }) =>
    mapArea(area, (row, column) => {
      const { value, formula } = cellAt(host.sheet(sheetId), row, column);
      return formula ?? value;
    }).flat();
  return chart.series.map(({ name, chartType, values, categories }) => ({
    name,
    chartType,
    values: read(values),
    categories: read(categories),
  }));
}

/** The value to the right of each cell with this label. */
export function beside(rows, label) {
  return rows.flatMap((row) => (row.includes(label) ? [row[row.indexOf(label) + 1]] : []));
}

/** Makes one of the coming batches fail part-way. */
export function failBatch(host, batch, atAction) {
  for (let before = 0; before < batch; before++) host.inject({ kind: "late", milliseconds: 0 });
  host.inject({ kind: "fail", atAction });
}

export const LATE_MS = 60_000;

/** Makes one of the coming batches land long after it has been given up on. */
export function delayBatch(host, batch) {
  for (let before = 0; before < batch; before++) host.inject({ kind: "late", milliseconds: 0 });
  host.inject({ kind: "late", milliseconds: LATE_MS });
}
