import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bookOfGrid, readXlsxGrid } from "../../src/files/sheet-grid";
import { readXlsx } from "../../src/files/xlsx/read-book";
import { writeXlsx } from "../../src/files/xlsx/write-book";
import { movedFormula } from "../../src/files/xlsx/moved-formula";
import { readXlsxSheets } from "../../src/files/xlsx/read-book";
import { filledRows, packed, TABLE_ROWS } from "./packed";

const formats = (...ids) =>
  `<cellXfs><xf/>${ids.map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs>`;

async function firstRow(cells, extras?, after?) {
  const bytes = packed([{ name: "UpDown", rows: `<row>${cells}</row>`, after }], extras);
  return readXlsxGrid(bytes, "UpDown").rows[0];
}

test("only the wanted sheets are read, with their number formats", async () => {
  const bytes = packed(
    [
      { name: "Broken", rows: "<row><" },
      { name: "questions", rows: '<row><c s="1"><v>0.5</v></c><c t="s"><v>1</v></c></row>' },
      { name: "UpDown", rows: TABLE_ROWS },
    ],
    { styles: formats(9), texts: "<si><t>unused</t></si><si><t>half</t></si>" },
  );
  const { sheets, names } = readXlsxSheets(bytes, ["UpDown", "Absent", "Questions"]);
  expect(names).toEqual(["Broken", "questions", "UpDown"]);
  expect(sheets.map((sheet) => sheet?.cells[0])).toEqual([
    { 0: { value: 4 }, 1: { value: 14 } },
    undefined,
    { 0: { value: 0.5, style: { numberFormat: "0%" } }, 1: { value: "half" } },
  ]);
  expect(() => readXlsx(bytes, "")).toThrow(/damaged/);
});

test("an error, an uncomputed formula and an empty result are told apart", async () => {
  const cells = `<c t="e"><v>#N/A</v></c><c><f>B9</f><v/></c><c t="str"><f>B9</f></c>
    <c t="str"><f>""</f><v></v></c><c t="b"><v>0</v></c><c><f>1-1</f><v>0</v></c>`;
  const odd = (shown) => ({ odd: "error", shown });
  expect(await firstRow(cells)).toEqual([odd("#N/A"), odd("=B9"), odd("=B9"), undefined, false, 0]);
});

test("a date is one in any of the ways that files write it", async () => {
  const date = { odd: "date", shown: "14/04/2026" };
  const cells = '<c s="1"><v>46126</v></c><c s="2"><v>46126</v></c><c t="d"><v>2026-04-14</v></c>';
  expect(await firstRow(cells, { styles: formats(16, 56) })).toEqual([
    { ...date, shown: "14-Apr" },
    date,
    { ...date, shown: "2026-04-14" },
  ]);
  const properties = '<workbookPr date1904="1"/>';
  const old = '<c s="1"><v>44664</v></c><c><v>4</v></c>';
  expect(await firstRow(old, { styles: formats(14), properties })).toEqual([date, 4]);
});

test("text is joined from its runs, without its pronunciation", async () => {
  const texts = "<si><r><t>起</t></r><r><t>点_x000D_</t></r><rPh><t>キテン</t></rPh></si>";
  const cells = '<c t="s"><v>0</v></c><c t="inlineStr"><is><t>a &amp; b</t></is></c>';
  expect(await firstRow(cells + cells, { texts })).toEqual(["起点\r", "a & b", "起点\r", "a & b"]);
  await expect(firstRow('<c t="s"><v>1</v></c>', { texts })).rejects.toThrow(/damaged/);
});

test("a value that a merge covers is not read", async () => {
  const merge = '<mergeCells><mergeCell ref="A1:B1"/></mergeCells>';
  expect(await firstRow("<c><v>1</v></c><c><v>2</v></c>", {}, merge)).toEqual([1]);
});

test("a formula that was filled down is each cell's own", async () => {
  const rows = `<row><c><f t="shared" si="0" ref="A1:A2">B1+$B$1</f><v>2</v></c></row>
    <row><c><f t="shared" si="0"/></c></row>`;
  const [{ cells }] = readXlsx(packed([{ name: "A", rows }]), "").sheets;
  expect(cells[1]).toEqual({ 0: { formula: "=B2+$B$1" } });
  expect(movedFormula(`LOG10(Z1)&"A1"&'Q1 B2'!A$1&Q1!$A1&SUM(A:B,1:$2)+1E5`, 2, 1)).toBe(
    `LOG10(AA3)&"A1"&'Q1 B2'!B$1&Q1!$A3&SUM(B:C,3:$2)+1E5`,
  );
});

test("a sheet is visible unless it is hidden", async () => {
  const states = ["show", "visible", "hidden", "veryHidden"];
  const book = readXlsx(packed(states.map((state) => ({ name: state, state }))), "");
  expect(book.sheets.map(({ visibility }) => visibility)).toEqual([
    "Visible",
    "Visible",
    "Hidden",
    "VeryHidden",
  ]);
});

test.each(["blank-formula", "history-sheet", "prefixed", "mergecols"])(
  "%s.xlsx opens whole, and survives a download",
  async (name) => {
    const bytes = readFileSync(new URL(`../cases/files/${name}.xlsx`, import.meta.url));
    const book = readXlsx(bytes, "");
    const written = writeXlsx(book);
    const outline = ({ sheets }) => sheets.map(({ name, merges }) => ({ name, merges }));
    expect(book.sheets[0].cells[1][1].value).toBe(14);
    expect(outline(readXlsx(written, ""))).toEqual(outline(book));
    expect(readXlsxGrid(written, "UpDown")).toEqual(readXlsxGrid(bytes, "UpDown"));
  },
);

test("a wanted sheet with far too many cells is named", async () => {
  const bytes = packed([{ name: "UpDown", rows: filledRows(501, 1000) }]);
  expect(() => readXlsxGrid(bytes, "UpDown")).toThrow(/"UpDown" .* over 500,000/);
}, 60_000);

test("rows past a sheet's last are brought onto it", () => {
  const rowsOf = (last) => {
    const grid = { top: 0, left: 0, rows: Object.assign([["From"], [4]], { [last]: [9] }) };
    return Object.keys(bookOfGrid(grid, "UpDown").sheets[0].cells);
  };
  expect(rowsOf(5_000)).toEqual(["0", "1", "5000"]);
  expect(rowsOf(19_000_000)).toEqual(["0", "1", "9"]);
});
