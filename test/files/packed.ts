import JSZip from "jszip";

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
  const zip = new JSZip()
    .file("_rels/.rels", links(link("b", "officeDocument", "/xl/book.xml")))
    .file(
      "xl/book.xml",
      `<workbook ${MAIN} xmlns:link="${LINKS}">${properties}<sheets>${listed.join("")}</sheets></workbook>`,
    )
    .file(
      "xl/_rels/book.xml.rels",
      links(
        link("t", "sharedStrings", "texts.xml"),
        link("f", "styles", "formats.xml"),
        ...sheets.map((_, at) => link(`s${at}`, "worksheet", `tab${at}.xml`)),
      ),
    )
    .file("xl/texts.xml", `\ufeff<sst ${MAIN}>${texts}</sst>`)
    .file("xl/formats.xml", `<styleSheet ${MAIN}>${styles}</styleSheet>`);
  sheets.forEach(({ rows = "", after = "" }, at) => {
    const xml = `<worksheet ${MAIN}><sheetData>${rows}</sheetData>${after}</worksheet>`;
    zip.file(`xl/tab${at}.xml`, Buffer.from(xml));
  });
  return zip.generateAsync({
    type: "uint8array",
    compression: "DEFLATE",
    compressionOptions: { level: 1 },
  });
}

/** Rows of numbers. */
export function filledRows(rows: number, columns: number): string {
  const row = (_, down) =>
    `<row>${Array.from({ length: columns }, (_, across) => `<c><v>${(down + across) % 1000}</v></c>`).join("")}</row>`;
  return Array.from({ length: rows }, row).join("");
}
