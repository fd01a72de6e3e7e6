import { readFileSync } from "node:fs";
import exceljs from "exceljs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { BadFile, MAX_FILE_BYTES } from "../../src/files/bad-file";
import { readXlsx } from "../../src/files/xlsx/read-book";
import { readXlsxGrid } from "../../src/files/sheet-grid";
import { writeXlsx } from "../../src/files/xlsx/write-book";
import { parseArea } from "../../src/files/xlsx/area";
import { newBook, newChart, newShape } from "../../src/files/xlsx/blank";
import { applyStyle, cellAt, putCell, styleAt } from "../../src/files/xlsx/cells";
import { areaBox } from "../../src/files/xlsx/lines";
import { ADD_IN_ID } from "../../src/files/xlsx/settings";
import { shownText } from "../../src/files/xlsx/shown";
import { TINY_PNG } from "../support/office";

const AWKWARD = `=1+1 <img src=x> O'Brien & "مريم" 🐍 $&`;

function roundTrip(arrange) {
  const book = newBook({ First: [], "Sam's board": [] });
  const [, sheet] = book.sheets;
  arrange(sheet, book);
  const again = readXlsx(writeXlsx(book), book.name);
  return { book, again, before: sheet, after: again.sheets[1] };
}

function changedFile(book, part, change) {
  const parts = unzipSync(writeXlsx(book));
  return zipSync({ ...parts, [part]: strToU8(change(strFromU8(parts[part]))) });
}

describe("a written workbook opens again with", () => {
  test("its values and formulas", () => {
    const cells = [
      { value: AWKWARD },
      { value: " 14 " },
      { value: "a_x000D_b\r\nc" },
      { value: 0 },
      { value: false },
      { value: "#REF!", isError: true },
      { value: 46_126, style: { numberFormat: "d-mmm" } },
      { formula: '=IF(A1<2,"a","b")' },
      { formula: "=1-1", value: 0 },
      { formula: '=""', value: "" },
    ];
    const { after } = roundTrip((sheet) =>
      cells.forEach((cell, row) => putCell(sheet, row, 0, cell)),
    );
    expect(cells.map((_, row) => cellAt(after, row, 0))).toEqual(cells);
  });

  test("its formats and sizes", () => {
    const style = {
      fill: "#FFEECC",
      fontColor: "#112233",
      fontSize: 14,
      bold: true,
      wrapText: true,
      numberFormat: "0.0%",
      horizontalAlignment: "Center",
      verticalAlignment: "Center",
      bottom: { style: "Continuous", weight: "Medium", color: "#000000" },
    };
    const { before, after } = roundTrip((sheet) => {
      applyStyle(sheet, parseArea("B2"), style);
      applyStyle(sheet, parseArea("D:D"), { italic: true });
      sheet.rows = [
        { first: 0, last: 2, size: 27 },
        { first: 4, last: 4, hidden: true },
      ];
      sheet.columns = [{ first: 1, last: 2, size: 47.25 }];
    });
    expect([styleAt(after, 1, 1), styleAt(after, 99_999, 3)]).toEqual([style, { italic: true }]);
    expect(areaBox(after, parseArea("B2:F9"))).toEqual(areaBox(before, parseArea("B2:F9")));
  });

  test("its views, names, validation, print set-up and settings", () => {
    const errorAlert = { showAlert: true, style: "Stop", title: "Oh", message: "Not\nthat" };
    const details = {
      showGridlines: false,
      isProtected: true,
      tabColor: "#107C41",
      frozen: { rows: 1, columns: 0 },
      merges: [parseArea("F1:G2")],
      print: {
        orientation: "Landscape",
        area: parseArea("A1:L14"),
        fitToPages: { wide: 1, tall: 1 },
      },
      names: [{ name: "Mark", formula: "=TRUE", visible: false, comment: "" }],
      validations: [
        {
          area: parseArea("A2:A1048576"),
          rule: { wholeNumber: { operator: "Between", formula1: 1, formula2: 100 } },
        },
        {
          area: parseArea("E2"),
          rule: { list: { source: "yes,no", inCellDropDown: true } },
          errorAlert,
        },
      ],
    };
    const { book, again, after } = roundTrip((sheet, book) => {
      Object.assign(sheet, details);
      Object.assign(book, {
        activeSheetId: sheet.id,
        isProtected: true,
        settings: { game: JSON.stringify(AWKWARD) },
      });
      book.sheets[0].visibility = "VeryHidden";
    });
    expect(after).toMatchObject(details);
    expect(again).toMatchObject({
      activeSheetId: after.id,
      isProtected: true,
      settings: book.settings,
    });
    expect(again.sheets[0].visibility).toBe("VeryHidden");
  });

  test("its shapes, in place and in order", () => {
    const { before, after } = roundTrip((sheet) => {
      sheet.columns = [{ first: 0, last: 11, size: 27 }];
      sheet.shapes = [
        newShape({
          name: "Twin",
          image: TINY_PNG,
          left: 17.5,
          top: 40,
          width: 270,
          rotation: 30,
          altTextDescription: AWKWARD,
          placement: "OneCell",
        }),
        newShape({
          name: "Twin",
          image: TINY_PNG,
          visible: false,
          lockAspectRatio: true,
          placement: "Absolute",
        }),
        newShape({
          geometry: "Rectangle",
          isTextBox: true,
          text: `${AWKWARD}\nmore`,
          fill: "#FFFFFF",
          bold: true,
          fontSize: 20,
          verticalAlignment: "Middle",
          leftMargin: 0,
        }),
      ];
    });
    expect(after.shapes).toEqual(before.shapes);
  });

  test("its charts", () => {
    const chartOn = ({ id: sheetId }) => {
      const [categories, values] = ["A2:A9", "B2:B9"].map((address) => ({
        sheetId,
        area: parseArea(address),
      }));
      const series = [
        {
          name: AWKWARD,
          chartType: "ColumnClustered",
          values,
          categories,
          fill: "#107C41",
          gapWidth: 20,
        },
        { name: "Exact", chartType: "Line", values, lineColor: "#C00000", lineWeight: 2 },
      ];
      return { name: "Lengths", title: { text: "Rolls & games", visible: true }, series };
    };
    const { before, after } = roundTrip((sheet) => sheet.charts.push(newChart(chartOn(sheet))));
    expect(after.charts).toEqual([{ ...before.charts[0], ...chartOn(after) }]);
  });
});

test("another program reads what is written", async () => {
  const book = newBook({ First: [], Second: [[AWKWARD, 4, true]] });
  const [, sheet] = book.sheets;
  putCell(sheet, 1, 0, { formula: "=FORMULATEXT(B1)", value: "4" });
  applyStyle(sheet, parseArea("B1"), { bold: true, fill: "#FFEECC", numberFormat: "0.0%" });
  applyStyle(sheet, parseArea("D:E"), { numberFormat: "@" });
  sheet.frozen = { rows: 1, columns: 0 };
  const read = (await new exceljs.Workbook().xlsx.load(writeXlsx(book))).getWorksheet("Second");
  expect(read.getRow(1).values.slice(1)).toEqual([AWKWARD, 4, true]);
  expect(read.getCell("A2").value).toEqual({ formula: "_xlfn.FORMULATEXT(B1)", result: "4" });
  expect(read.getCell("B1").style).toMatchObject({
    numFmt: "0.0%",
    font: { bold: true },
    fill: { fgColor: { argb: "FFFFEECC" } },
  });
  expect(read.getColumn("E").numFmt).toBe("@");
  expect(read.views).toMatchObject([{ state: "frozen", ySplit: 1 }]);
});

test("settings are kept under the manifest's Id, and another add-in's are not read", () => {
  expect(readFileSync(new URL("../../manifest.xml", import.meta.url), "utf8")).toContain(
    `<Id>${ADD_IN_ID}</Id>`,
  );
  const book = { ...newBook(), settings: { key: "1" } };
  const bytes = changedFile(book, "xl/webextensions/webextension1.xml", (xml) =>
    xml.replace(ADD_IN_ID, "wa1"),
  );
  expect(readXlsx(bytes, "").settings).toEqual({});
});

describe("a sheet's grid", () => {
  test("has what Excel shows", async () => {
    const workbook = new exceljs.Workbook();
    const sheet = workbook.addWorksheet("updown ");
    sheet.addRow([
      { richText: [{ text: "Fr", font: { bold: true } }, { text: "om" }] },
      { text: "link", hyperlink: "https://example.com/" },
      { formula: "2+2", result: 4 },
      { formula: "1/0", result: { error: "#DIV/0!" } },
      { formula: "A1" },
      new Date(Date.UTC(2026, 3, 14)),
      "merged",
    ]);
    sheet.mergeCells("G1:H1");
    sheet.getCell("A1").note = "A note";
    const { rows } = readXlsxGrid(new Uint8Array(await workbook.xlsx.writeBuffer()), "UpDown");
    const odd = [
      { odd: "error", shown: "#DIV/0!" },
      { odd: "error", shown: "=A1" },
      { odd: "date", shown: "14/04/2026" },
    ];
    expect(rows).toEqual([["From", "link", 4, ...odd, "merged"]]);
  });

  test("leaves out far rows that are only formatted, but not a far value", () => {
    const row = (number, cell = "/>") =>
      `<row r="${number}" ht="20"><c r="A${number}" s="1"${cell}</row>`;
    const far =
      Array.from({ length: 5000 }, (_, index) => row(1000 + index)).join("") +
      row(1_048_576, "><v>7</v></c>");
    const bytes = changedFile(newBook({ UpDown: [[4]] }), "xl/worksheets/sheet1.xml", (xml) =>
      xml.replace("</sheetData>", `${far}$&`),
    );
    expect(Object.keys(readXlsx(bytes, "").sheets[0].cells)).toEqual(["0", "1048575"]);
    expect(readXlsxGrid(bytes, "UpDown").rows[1_048_575]).toEqual([7]);
  });

  test.each([
    ["text", () => Buffer.from("From,To"), /not an \.xlsx workbook/],
    ["another kind of zip", () => zipSync({ "a.txt": strToU8("a") }), /not an \.xlsx/],
    ["an empty file", () => new Uint8Array(), /The file is empty/],
    ["half a workbook", () => writeXlsx(newBook()).slice(0, 1000), /damaged/],
    ["a file over 20 MB", () => new Uint8Array(MAX_FILE_BYTES + 1), /over 20 MB/],
    [
      "a workbook without the sheet",
      () => writeXlsx(newBook()),
      /no sheet called "UpDown", only "Sheet1"/,
    ],
  ])("is refused for %s", (_, bytes, message) => {
    const reading = () => readXlsxGrid(bytes(), "UpDown");
    expect(reading).toThrow(BadFile);
    expect(reading).toThrow(message);
  });
});

test.each([
  [39.22512230823, "General", "39.22512231"],
  [1234.5, "#,##0.00", "1,234.50"],
  [0.256, "0.0%", "25.6%"],
  [2, '0" rolls"', "2 rolls"],
  [-1.25, "+0.00;-0.00", "-1.25"],
  [0, "0.00;;", ""],
  [0.5, "# ?/?", " 1/2"],
  [3.25 / 24, "h:mm", "3:15"],
  [3.5, "[$£-809]#,##0.00", "£3.50"],
  [46_000, "d-mmm", "9-Dec"],
  [46_000, "mm-dd-yy", "09/12/2025"],
])("%d in the format %s shows as %j", (value, format, text) => {
  expect(shownText({ value }, format)).toBe(text);
});
