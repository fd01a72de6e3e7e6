import fs from "node:fs/promises";
import { expect, it } from "vitest";
import { ClassroomBook } from "../../src/hosts/excel/classroom/classroom-book";
import { readXlsx } from "../../src/files/xlsx/read-book";
import { cellsOfGame, cellsOfPieces, gameOf, open, withPane } from "../play/harness";
import { openExcel } from "../support/office";
import { little, record, wonGame } from "./workbook";

// The sample's board, report and Results were each renamed, and then copied.
it("a stored workbook's marks tell our sheets from their copies", async () => {
  const book = readXlsx(await fs.readFile("test/storage/marks-2.xlsx"));
  const playing = withPane(await openExcel({ book }));
  const { host, pane } = playing;
  const names = host.sheetNames;
  const copies = () => host.book.sheets.filter(({ name }) => name.endsWith("(2)"));
  const before = structuredClone(copies());
  expect(before).toHaveLength(3);

  await open(playing);
  await pane.games.resume();
  await pane.session.enter([3]);
  expect(host.activeSheet.name).toBe("Our board");
  expect(cellsOfPieces(host)).toEqual(cellsOfGame(gameOf(playing)));
  expect(await new ClassroomBook(pane.queue).namesOf("report")).toEqual(["Figures"]);
  for (const id of ["one", "two"]) await record(pane, wonGame(little), id);
  expect(host.values("Class 4's", "A2:A9").flat().filter(Boolean)).toHaveLength(2);
  expect([host.sheetNames, copies()]).toEqual([names, before]);
});
