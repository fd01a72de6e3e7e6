// The real scripts, in a small project whose npm, webpack and `updown` only write down their calls.
import { spawn, spawnSync, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { beforeEach, describe, expect, it, onTestFinished } from "vitest";

const LOCK = {
  packages: {
    "": { version: "1.0.0" },
    "node_modules/webpack": { version: "5.0.0" },
    "node_modules/other-system": { version: "1.0.0", optional: true },
  },
};
const UPDOWN = `console.log(process.argv.slice(2).join(" ")); setInterval(() => {}, 1000);`;
const tool = (name: string, body: string) => `
  const fs = require("node:fs");
  fs.appendFileSync("calls", ["${name}", ...process.argv.slice(2)].join(" ") + "\\n");
  if (process.env.FAIL === "${name}") process.exit(1);
  ${body}`;
const WEBPACK = tool(
  "webpack",
  `fs.mkdirSync("dist", { recursive: true });
   fs.writeFileSync("dist/cli.js", ${JSON.stringify(UPDOWN)});`,
);
const NPM = tool(
  "npm",
  `fs.mkdirSync("node_modules/webpack/bin", { recursive: true });
   fs.writeFileSync("node_modules/webpack/bin/webpack.js", ${JSON.stringify(WEBPACK)});
   fs.writeFileSync("node_modules/webpack/package.json", "{}");
   fs.copyFileSync("package-lock.json", "node_modules/.package-lock.json");`,
);

let root: string;
const at = (name: string) => join(root, name);
const command = (args: string[]) => [at("src/tools/launch/main.mjs"), ...args];
const options = (env = {}) => ({ env: { ...process.env, npm_execpath: at("npm.js"), ...env } });

function write(name: string, text: string) {
  fs.mkdirSync(dirname(at(name)), { recursive: true });
  fs.writeFileSync(at(name), text);
}

function run(name: string, env = {}) {
  write("calls", "");
  const result = spawnSync(process.execPath, command([name]), {
    ...options(env),
    encoding: "utf8",
  });
  const calls = fs.readFileSync(at("calls"), "utf8").split("\n").filter(Boolean);
  return { ...result, calls, tools: calls.map((call) => call.split(" ")[0]) };
}

function background(args: string[]) {
  const child = spawn(process.execPath, args, options());
  onTestFinished(() => void child.kill());
  return child;
}

async function outputOf(child: ChildProcess) {
  return String((await once(child.stdout!, "data"))[0]).trim();
}

async function stop() {
  return outputOf(background(command(["stop"])));
}

beforeEach(() => {
  root = fs.mkdtempSync(join(tmpdir(), "up down & co "));
  fs.cpSync("src/tools/launch", at("src/tools/launch"), { recursive: true });
  write("package-lock.json", JSON.stringify(LOCK));
  write("npm.js", NPM);
  return () => fs.rmSync(root, { recursive: true, maxRetries: 5 });
});

describe("setting up", () => {
  it("installs and builds a fresh clone once, and keeps standard output clear", () => {
    const first = run("prepare", { NODE_ENV: "production" });
    expect(first).toMatchObject({ status: 0, stdout: "", tools: ["npm", "webpack"] });
    expect(first.calls[0]).toContain("ci --ignore-scripts --include=dev");
    expect(run("prepare").tools).toEqual([]);
    expect(run("build").tools).toEqual(["webpack"]);
  });

  it("names the way round a global install from git, which npm cannot finish", () => {
    const fromGit = { _PACOTE_NO_PREPARE_: "git+file:///updown" };
    const refused = run("prepare", { ...fromGit, npm_config_global: "true" });
    expect(refused).toMatchObject({ status: 1, tools: [] });
    expect(refused.stderr).toContain("npm pack");
    expect(run("prepare", fromGit).status).toBe(0);
  });

  const newerLock = JSON.stringify(LOCK).replace("5.0.0", "5.0.1");
  it.each([
    ["an install was cut short", () => fs.rmSync(at("node_modules/.package-lock.json")), ["npm"]],
    ["a package is gone", () => fs.rmSync(at("node_modules/webpack/package.json")), ["npm"]],
    ["the lock file moved on", () => write("package-lock.json", newerLock), ["npm", "webpack"]],
    ["a source was added", () => write("src/core/game/new.ts", ""), ["webpack"]],
    ["a built file is gone", () => fs.rmSync(at("dist/cli.js")), ["webpack"]],
  ])("does only what is needed when %s", (_, change, tools) => {
    run("prepare");
    change();
    expect(run("prepare").tools).toEqual(tools);
  });

  it.each([
    ["npm", "could not be installed", ["npm", "webpack"]],
    ["webpack", "The build failed", ["webpack"]],
  ])("says so when %s fails, and picks up from there", (FAIL, message, tools) => {
    const failed = run("prepare", { FAIL });
    expect(failed.status).toBe(1);
    expect(failed.stderr).toContain(message);
    expect(failed.stderr).not.toContain("    at ");
    expect(run("prepare").tools).toEqual(tools);
  });
});

describe("npm stop", () => {
  it("ends the preview, which was given its arguments", async () => {
    const preview = background(command(["start:preview", "nepal", "--no-open"]));
    expect(await outputOf(preview)).toBe("preview nepal --no-open");
    const exit = once(preview, "exit");
    expect(await stop()).toBe("UpDown has stopped.");
    expect(await exit).toEqual([0, null]);
  });

  it("spares a program that was given the id of a preview which crashed", async () => {
    const stranger = background(["-e", "setInterval(() => {}, 1000)"]);
    write(`.cache/running/${stranger.pid}`, "");
    expect(await stop()).toContain("not running");
    expect([stranger.exitCode, stranger.signalCode]).toEqual([null, null]);
  });

  it("installs nothing on a fresh clone", () => {
    expect(run("stop")).toMatchObject({ status: 0, tools: [] });
  });
});
