import { newChart, newShape, newSheet } from "../../../files/xlsx/blank";
import type { Sheet } from "../../../files/xlsx/book";
import { moveReferences, namesInto, repoint } from "./references";
import { invalid, refuse } from "./refusal";
import type { Workbook } from "./workbook";

const LONGEST_NAME = 31;

export function addSheet(workbook: Workbook, name?: string): Sheet {
  workbook.changeStructure();
  const sheet = newSheet(name ?? freeName(workbook, (number) => `Sheet${number}`));
  return insertSheet(workbook, sheet, workbook.book.sheets.length);
}

export function copySheet(workbook: Workbook, original: Sheet, position: number): Sheet {
  workbook.changeStructure();
  const stem = original.name.slice(0, LONGEST_NAME - " (99)".length);
  const { id, name } = newSheet(freeName(workbook, (number) => `${stem} (${number + 1})`));
  const copy = { ...structuredClone(original), id, name };
  // A name of the workbook's stays with the original, and the copy gets a twin of its own.
  const twins = namesInto(workbook.book.names, original.name).filter(
    (item) => !copy.names.some((own) => own.name.toLowerCase() === item.name.toLowerCase()),
  );
  copy.names.push(...structuredClone(twins));
  repoint(workbook, original.name, name, copy);
  copy.shapes = copy.shapes.map(newShape);
  copy.charts = copy.charts.map(newChart);
  workbook.history.clear();
  return insertSheet(workbook, copy, position);
}

export function renameSheet(workbook: Workbook, sheet: Sheet, name: string): void {
  workbook.changeStructure();
  checkName(workbook, sheet, name);
  repoint(workbook, sheet.name, name);
  sheet.name = name;
}

export function moveSheet(workbook: Workbook, sheet: Sheet, position: number): void {
  workbook.changeStructure();
  const { book } = workbook;
  if (position >= book.sheets.length) invalid(`There is no position ${position}.`);
  book.sheets = book.sheets.filter((other) => other !== sheet).toSpliced(position, 0, sheet);
}

export function showSheet(workbook: Workbook, sheet: Sheet, visibility: string): void {
  workbook.changeStructure();
  if (visibility !== "Visible") leave(workbook, sheet);
  // As on the web, where Ctrl+Z brings back a sheet that was hidden.
  if (sheet.visibility === "Visible" && visibility !== "Visible") workbook.remember(sheet, "tab");
  sheet.visibility = visibility;
}

export function deleteSheet(workbook: Workbook, sheet: Sheet): void {
  workbook.changeStructure();
  if (sheet.visibility === "VeryHidden") refuse("InvalidOperation", "The sheet is very hidden.");
  leave(workbook, sheet);
  workbook.book.sheets = workbook.book.sheets.filter((other) => other !== sheet);
  repoint(workbook, sheet.name);
  moveReferences(workbook, sheet, () => undefined);
  workbook.history.clear();
  workbook.raise("onDeleted", sheet);
}

function leave(workbook: Workbook, sheet: Sheet): void {
  const { book } = workbook;
  const at = book.sheets.indexOf(sheet);
  const nearestFirst = [...book.sheets.slice(at + 1), ...book.sheets.slice(0, at).reverse()];
  const next =
    nearestFirst.find(({ visibility }) => visibility === "Visible") ??
    refuse("GeneralException", "A workbook must keep one visible sheet.");
  if (workbook.activeSheet === sheet) workbook.activate(next);
  if (book.activeSheetId === sheet.id) book.activeSheetId = next.id;
}

function insertSheet(workbook: Workbook, sheet: Sheet, position: number): Sheet {
  checkName(workbook, sheet, sheet.name);
  workbook.book.sheets.splice(position, 0, sheet);
  workbook.raise("onAdded", sheet);
  return sheet;
}

function freeName(workbook: Workbook, nameFor: (number: number) => string): string {
  let number = 1;
  while (workbook.findSheet(nameFor(number))) number++;
  return nameFor(number);
}

function checkName(workbook: Workbook, sheet: Sheet, name: string): void {
  if (name.length > LONGEST_NAME || /[:\\/?*[\]]|^'|'$|^\s*$|^history$/i.test(name)) {
    invalid(`A sheet's name has 1 to ${LONGEST_NAME} characters, and none of : \\ / ? * [ ].`);
  }
  const namesake = workbook.findSheet(name);
  if (namesake && namesake !== sheet) {
    refuse("ItemAlreadyExists", `There is a sheet called ${name} already.`);
  }
}
