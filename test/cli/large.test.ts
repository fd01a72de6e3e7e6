// Large files that are valid, read by the built command and by the preview in a heap of 512 MB.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openPreview } from "../support/browser";
import { filledRows, packed, TABLE_ROWS } from "../files/packed";
import { fileOf } from "./updown";

const COMMAND = [
  "--max-old-space-size=512",
  fileURLToPath(new URL("../../dist/cli.js", import.meta.url)),
];
const table = { name: "UpDown", rows: TABLE_ROWS, state: "show" };
const MERGE = '<mergeCells><mergeCell ref="H1:J1048576"/></mergeCells>';

describe.each([
  ["a merged column", "xlsx", 2, () => packed([{ ...table, after: MERGE }])],
  [
    "a million cells on another sheet",
    "xlsx",
    100_000,
    () => packed([table, { name: "Marks", rows: filledRows(100_000, 10) }]),
  ],
  ["19 MB of blank lines", "csv", 2, async () => `4,14${"\n".repeat(19 * 2 ** 20)}16,6\n`],
])("%s", (_, extension, lastSheetsRows, make) => {
  let path;
  beforeAll(async () => void (path = fileOf(await make(), extension)));

  test("is checked", () => {
    const { stdout } = spawnSync(process.execPath, [...COMMAND, "check", path, "--json"]);
    expect(JSON.parse(String(stdout)).jumps.flat()).toEqual([4, 14, 16, 6]);
  });

  test("is served by the preview", async () => {
    const child = spawn(process.execPath, [...COMMAND, "preview", path, "--no-open", "--port=0"]);
    onTestFinished(() => void child.kill());
    const [line] = await Promise.race([once(child.stdout, "data"), once(child.stderr, "data")]);
    expect(String(line)).toContain("http://127.0.0.1:");
    const { book } = await (await fetch(`${/http\S+/.exec(String(line))}opening.json`)).json();
    const cells = Object.values(book.sheets[0].cells).flatMap(Object.values);
    expect(Object.keys(book.sheets.at(-1).cells)).toHaveLength(lastSheetsRows);
    expect(cells.map(({ value }) => Number(value))).toEqual([4, 14, 16, 6]);
  });

  test.runIf(extension === "xlsx")("opens in the browser, with a tab for its sheet", async () => {
    const { page, errors, close } = await openPreview();
    onTestFinished(close);
    const restart = page.waitForEvent("load", { timeout: 200_000 });
    await page.getByLabel("Open .xlsx").setInputFiles(path);
    await restart;
    await page.getByRole("tab", { name: "UpDown", exact: true }).waitFor({ timeout: 200_000 });
    expect(await page.evaluate(() => window.host.book.sheets[0].cells[1][1].value)).toBe(6);
    expect(errors).toEqual([]);
  });
});
