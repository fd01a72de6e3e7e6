import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { BOARDS } from "../../src/core/table/boards";
import { gridOf } from "../../src/core/table/grid";
import { readTable } from "../../src/core/table/read";
import { cellsIn } from "../../src/files/xlsx/cells";
import { csvOf } from "./updown";

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));
const CLI = pathOf("../../dist/cli.js");
const updown = (...args) => spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8" });

function start(...args) {
  const child = spawn(process.execPath, [CLI, ...args]);
  onTestFinished(() => void child.kill());
  return child;
}

async function preview(...args) {
  const child = start("preview", "--no-open", "--port", "0", ...args);
  const [line] = await Promise.race([once(child.stdout, "data"), once(child.stderr, "data")]);
  expect(String(line)).toContain("http://127.0.0.1:");
  const [url] = /http\S+/.exec(String(line));
  return { url, opening: await (await fetch(`${url}opening.json`)).json() };
}

test("problems go to standard error with exit code 2, and the JSON is still printed", () => {
  const { status, stdout, stderr } = updown(
    "check",
    pathOf("../cases/tables/date-and-error.xlsx"),
    "--json",
  );
  expect([status, JSON.parse(stdout).problems.length]).toEqual([2, 2]);
  expect(stderr).toMatch(/has 2 problems:\n {2}A3: .*\n {2}B4: .*\n$/);
});

test("with no terminal, a game plays itself", () => {
  expect(updown("play", "little").stdout).toMatch(/wins in \d+ moves!\n$/);
});

test("a closed pipe is no crash", async () => {
  const child = start("play", "classic", "--size", "40x40", "--die", "2", "--players", "8");
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  child.stdout.destroy();
  const [code] = await once(child, "close");
  expect([code, errors]).toEqual([0, ""]);
});

test("the preview opens the browser's own workbook, and a busy port is named", async () => {
  const { url, opening } = await preview();
  expect(opening).toBeNull();
  const { port } = new URL(url);
  expect(updown("preview", "--no-open", "--port", port)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
});

test.each([
  ["little", BOARDS.little.setup.board.jumps.size],
  [csvOf([[4, 14]]), 1],
  [pathOf("../cases/tables/side-by-side.xlsx"), 5],
])("the preview opens a board with its flags on the sheet: %#", async (board, count) => {
  const { opening } = await preview(board, "--hit");
  const sheet = opening.book.sheets.find(({ name }) => name === "UpDown");
  const reading = readTable(
    gridOf(cellsIn(sheet).map((each) => ({ ...each, value: each.cell.value }))),
  );
  expect([reading.jumps.length, reading.setup.rules.hit]).toEqual([count, true]);
});
