import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { run } from "../../src/hosts/cli/program";

const folder = mkdtempSync(join(tmpdir(), "updown cli "));
afterAll(() => rmSync(folder, { recursive: true }));
let files = 0;

export function fileOf(content, extension = "csv") {
  const path = join(folder, `board ${++files}.${extension}`);
  writeFileSync(path, content);
  return path;
}

export function csvOf(jumps) {
  return fileOf(["From,To", ...jumps].join("\n"));
}

/** Runs the command in this process, with nobody at the keyboard. */
export function updown(...args) {
  return updownAt(null, ...args);
}

export async function updownAt(keyboard, ...args) {
  const out: string[] = [];
  const err: string[] = [];
  const code = await run(args, {
    out: (line) => out.push(line),
    err: (line) => err.push(line),
    openKeyboard: () => keyboard,
  });
  return { code, out: out.join("\n"), err: err.join("\n"), json: () => JSON.parse(out.join("\n")) };
}
