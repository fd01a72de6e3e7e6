import { readFileSync } from "node:fs";
import { get } from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { officeJsFolder } from "../../src/tools/preview/office-js";
import { servePreview } from "../../src/tools/preview/server";
import { DIST } from "../support/browser";

const server = await servePreview({ dist: DIST, port: 0 });
afterAll(() => server.close());

function ask(path, headers = {}) {
  return new Promise((resolve, reject) => {
    get(server.url, { path, headers }, async (response) =>
      resolve({ status: response.statusCode, body: await text(response) }),
    ).on("error", reject);
  });
}

test("it listens on loopback, and answers to no other name", async () => {
  expect(new URL(server.url).hostname).toBe("127.0.0.1");
  expect(await ask("/", { host: "localhost:3000" })).toMatchObject({ status: 200 });
  expect(await ask("/", { host: "localhost.example" })).toMatchObject({ status: 403 });
});

test("the pane is the built one, with only office.js's address changed", async () => {
  const built = readFileSync(path.join(DIST, "taskpane.html"), "utf8");
  const expected = built.replace(
    "https://officeapis.public.onecdn.static.microsoft/1/office.js",
    "/hook.js",
  );
  expect(expected).not.toBe(built);
  expect((await ask("/taskpane.html")).body).toBe(expected);
});

test("office.js is served unmodified", async () => {
  const installed = readFileSync(path.join(officeJsFolder(DIST), "office.js"), "utf8");
  expect((await ask("/office-js/office.js")).body).toBe(installed.replace(/^\uFEFF/, ""));
});

test.each([
  "/taskpane",
  "/cli.js",
  "/office-js/..%2Fpackage.json",
  "/pane/..%2F..%2Fwebpack.config.js",
])("%s is not served", async (path) => expect(await ask(path)).toMatchObject({ status: 404 }));

test("a port that is taken is an error", async () => {
  const port = Number(new URL(server.url).port);
  await expect(servePreview({ dist: DIST, port })).rejects.toMatchObject({ code: "EADDRINUSE" });
});
