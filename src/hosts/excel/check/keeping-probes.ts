// What UpDown keeps its work by: custom XML, defined names, inserted cells and a hidden sheet.
import { freeSheetName } from "../own-sheets";
import { rangeAt } from "../ranges";
import { assumed, needed, ok, same, type Probe } from "./probe";
import {
  SCRATCH_MARK,
  SCRATCH_NAME,
  SCRATCH_NAMESPACE,
  type Scratch,
  type SheetJob,
} from "./scratch";

/** Clear of the cells that the other probes use. */
const ROW = 60;
// About as long as a picture.
const XML_TEXT = "O'Brien &amp; مريم 🐍 ".repeat(5_000);

export function keepingProbes(scratch: Scratch): Probe[] {
  return [
    scratch.probe("Storing custom XML", customXml),
    scratch.probe("Telling a sheet from its copy", namesOnCopy),
    scratch.probe("Deleting what is not there", nullDelete),
    scratch.probe("Inserting and deleting cells", shiftCells),
    scratch.probe("Hiding the sheet in front", hideActive),
  ];
}

const customXml: SheetJob = async ({ workbook, sync }) => {
  const { customXmlParts } = workbook;
  const part = customXmlParts.add(`<entry xmlns="${SCRATCH_NAMESPACE}"/>`).load("id");
  await sync();
  part.setXml(`<entry xmlns="${SCRATCH_NAMESPACE}">${XML_TEXT}</entry>`);
  await sync();
  const xml = customXmlParts.getByNamespace(SCRATCH_NAMESPACE).getItem(part.id).getXml();
  await sync();
  part.delete();
  const left = customXmlParts.getItemOrNullObject(part.id);
  await sync();
  if (!xml.value.includes(XML_TEXT)) return needed(false, "the text came back changed");
  return left.isNullObject ? ok() : needed(false, "it could not be deleted");
};

const namesOnCopy: SheetJob = async ({ workbook, sync }, sheet) => {
  const name = `${SCRATCH_MARK}whole_sheet`;
  const sheets = workbook.worksheets.load("items/name");
  workbook.names.getItemOrNullObject(name).delete();
  workbook.names.add(name, sheet.getRange().untrack()).visible = false;
  await sync();
  const taken = sheets.items.map((each) => each.name);
  const copy = sheet.copy("End");
  copy.name = freeSheetName(`${SCRATCH_NAME} copy`, taken);
  rangeAt(sheet, ROW, 0).getEntireRow().untrack().delete("Up");
  const named = workbook.names.getItem(name).getRange().untrack().worksheet.load("id");
  const twin = copy.names.getItemOrNullObject(name);
  sheet.load("id");
  await sync();
  copy.delete();
  if (named.id !== sheet.id) return needed(false, "the workbook's name left the original");
  return ok(
    twin.isNullObject ? "the copy has no twin of the name" : "the copy has a twin of the name",
  );
};

const nullDelete: SheetJob = async ({ workbook, sync }) => {
  workbook.names.getItemOrNullObject(`${SCRATCH_MARK}missing`).delete();
  workbook.settings.getItemOrNullObject(`${SCRATCH_MARK}missing`).delete();
  await sync();
  return ok();
};

const shiftCells: SheetJob = async ({ sync }, sheet) => {
  const read = (): Excel.Range => rangeAt(sheet, ROW, 0, 2, 2).load("values");
  rangeAt(sheet, ROW, 0, 1, 2).values = [[1, 2]];
  rangeAt(sheet, ROW, 0).insert("Down").untrack().values = [[3]];
  const inserted = read();
  rangeAt(sheet, ROW, 0).delete("Up");
  const deleted = read();
  await sync();
  return same(
    [inserted.values.flat(), deleted.values.flat()],
    [
      [3, 2, 1, ""],
      [1, 2, "", ""],
    ],
  );
};

const hideActive: SheetJob = async ({ workbook, sync }, sheet) => {
  sheet.load("id").activate();
  sheet.visibility = "Hidden";
  const active = workbook.worksheets.getActiveWorksheet().load("id");
  sheet.visibility = "Visible";
  await sync();
  const hasLeft = active.id !== sheet.id;
  return assumed(hasLeft, hasLeft ? "another comes to the front" : "it stays active");
};
