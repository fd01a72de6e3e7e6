// The files that `npm pack` takes, laid out as an install would, beside the ordinary dependencies.
import { execFileSync, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import project from "../../package.json";
import { parseLink } from "../../src/core/storage/link";
import { BOARDS } from "../../src/core/table/boards";

const folder = fs.mkdtempSync(join(tmpdir(), "updown installed "));
const cli = join(folder, "node_modules", "updown", project.bin.updown);

beforeAll(() => {
  const [{ files }] = JSON.parse(String(execSync("npm pack --dry-run --json --ignore-scripts")));
  for (const { path } of files) fs.cpSync(path, join(folder, "node_modules", "updown", path));
  for (const name of Object.keys(project.dependencies)) {
    const link = join(folder, "node_modules", name);
    fs.mkdirSync(dirname(link), { recursive: true });
    fs.symlinkSync(resolve("node_modules", name), link, "junction");
  }
});
afterAll(() => fs.rmSync(folder, { recursive: true, maxRetries: 5 }));

it("is a command that reads a workbook and plays on it", () => {
  expect(fs.readFileSync(cli, "utf8")).toMatch(/^#!\/usr\/bin\/env node\n/);
  const args = [cli, "replay", resolve("test/cases/tables/plain.xlsx"), "--throws", "4", "--json"];
  const output = execFileSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  expect(JSON.parse(output).positions).toEqual([14]);
});

it("exports a page with all its code inside", () => {
  execFileSync(process.execPath, [cli, "export", "little"], { cwd: folder });
  const page = fs.readFileSync(join(folder, "game.html"), "utf8");
  const [, link] = /name="updown-board" content="(.*?)"/.exec(page)!;
  expect(parseLink(link!)).toEqual({ setup: BOARDS.little.setup, questions: [] });
  // The page's code and its worker's: neither is fetched, or ended early.
  expect(page.match(/<\/script>|<script [^>]*src=/g)).toEqual(["</script>", "</script>"]);
});

it("serves the preview, the pane and office.js", async () => {
  const args = [cli, "preview", "--port", "0", "--no-open"];
  const server = spawn(process.execPath, args, { cwd: folder });
  const exit = once(server, "exit");
  onTestFinished(async () => {
    server.kill();
    await exit;
  });
  const said = String(
    await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")]),
  );
  expect(said).toContain("http://");
  const [url] = /http:\S+/.exec(said)!;

  for (const page of [url, `${url}taskpane.html`, `${url}play.html`]) {
    const html = await (await fetch(page)).text();
    const scripts = [...html.matchAll(/src="?([^\s">]+\.js)/g)].map(([, path]) => path!);
    expect(scripts).not.toEqual([]);
    for (const path of scripts) expect((await fetch(new URL(path, url))).status, path).toBe(200);
  }
  expect(await (await fetch(`${url}office-js/office.js`)).text()).toContain("Microsoft");
});
