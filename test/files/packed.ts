import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

export const TABLE_ROWS =
  '<row r="1"><c r="A1"><v>4</v></c><c r="B1"><v>14</v></c></row>' +
  '<row r="2"><c r="A2"><v>16</v></c><c r="B2"><v>6</v></c></row>';

interface PackedSheet {
  name: string;
  rows?: string;
  /** XML to follow the rows. */
  after?: string;
  state?: string;
}

/** A workbook written by hand, for what no library writes. Its parts have unusual names. */
export function packed(sheets: PackedSheet[], { texts = "", styles = "", properties = "" } = {}) {
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="${LINKS}/${type}" Target="${target}"/>`;
  const links = (...each) =>
    `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${each.join("")}</Relationships>`;
  const listed = sheets.map(
    ({ name, state = "visible" }, at) =>
      `<sheet name="${name}" sheetId="${at + 1}" state="${state}" link:id="s${at}"/>`,
  );
  const parts = {
    "_rels/.rels": links(link("b", "officeDocument", "/xl/book.xml")),
    "xl/book.xml": `<workbook ${MAIN} xmlns:link="${LINKS}">${properties}<sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/book.xml.rels": links(
      link("t", "sharedStrings", "texts.xml"),
      link("f", "styles", "formats.xml"),
      ...sheets.map((_, at) => link(`s${at}`, "worksheet", `tab${at}.xml`)),
    ),
    "xl/texts.xml": `\ufeff<sst ${MAIN}>${texts}</sst>`,
    "xl/formats.xml": `<styleSheet ${MAIN}>${styles}</styleSheet>`,
  };
  sheets.forEach(({ rows = "", after = "" }, at) => {
    parts[`xl/tab${at}.xml`] =
      `<worksheet ${MAIN}><sheetData>${rows}</sheetData>${after}</worksheet>`;
  });
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
  return zipSync(Object.fromEntries(files), { level: 1 });
}

/** Rows of numbers. */
export function filledRows(rows: number, columns: number): string {
  const row = (_, down) =>
    `<row>${Array.from({ length: columns }, (_, across) => `<c><v>${(down + across) % 1000}</v></c>`).join("")}</row>`;
  return Array.from({ length: rows }, row).join("");
}
