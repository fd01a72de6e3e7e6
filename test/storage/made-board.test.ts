import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseLink } from "../../src/core/storage/link";
import { carriedPictures, linkInPage, withBoard } from "../../src/core/storage/one-file";
import { readPictures } from "../../src/core/storage/pictures";
import { applyEdit } from "../../src/core/table/board-edit";
import { BOARDS } from "../../src/core/table/boards";
import { readTable } from "../../src/core/table/read";
import { readCsvGrid } from "../../src/files/csv";
import { parse } from "../../src/files/xlsx/xml";

const IN_SAMPLES = applyEdit(BOARDS.little.setup, {
  name: "Gran’s board",
  settings: { miss: [7] },
});

test("the sample of one file has its named board, and a face of the die", () => {
  const tags = readFileSync("test/storage/one-file-1.txt", "utf8").trim().split("\n");
  const [link, pictures] = tags.map((tag) => parse(`${tag}</meta>`).attributes.content);
  expect(parseLink(link)).toEqual({ setup: IN_SAMPLES, questions: [] });
  expect(readPictures(carriedPictures(pictures))).toEqual({
    photos: { board: null, pieces: {}, faces: { 6: expect.objectContaining({ width: 2 }) } },
    faults: {},
  });
});

test("the sample of a sheet with its settings along row 1 has the same board", async () => {
  const sheet = await readCsvGrid(readFileSync("test/storage/settings-along.csv"));
  expect(readTable(sheet)).toMatchObject({ setup: IN_SAMPLES, notes: [] });
});

test("a board goes into the one file's own tag, and not into code that names it", () => {
  const tag = (link) => `<meta name="updown-board" content="${link}">`;
  const page = withBoard(`${tag("")}<script>'${tag("x")}'</script>`, "v1.$&", new Map());
  expect([page, linkInPage(page)]).toEqual([
    `${tag("v1.$&")}<script>'${tag("x")}'</script>`,
    "v1.$&",
  ]);
});
