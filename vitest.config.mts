import { defineConfig } from "vitest/config";

const IN_BROWSER = [
  "test/browser/*.test.ts",
  "test/art/in-browser.test.ts",
  "test/cli/large.test.ts",
  "test/preview/page.test.ts",
  "test/site/site.test.ts",
];

const COMMON = {
  setupFiles: "test/seed-each.ts",
  // Limits only stop a hang: no test is about speed.
  testTimeout: 240_000,
  hookTimeout: 240_000,
  expect: { poll: { timeout: 30_000 } },
};

const plugins = [
  {
    name: "ftl",
    transform: (text: string, path: string) =>
      path.endsWith(".ftl") ? `export default ${JSON.stringify(text)}` : null,
  },
];

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        plugins,
        test: { ...COMMON, name: "node", include: ["test/**/*.test.ts"], exclude: IN_BROWSER },
      },
      {
        plugins,
        test: { ...COMMON, name: "browser", include: IN_BROWSER, globalSetup: "test/set-up.ts" },
      },
    ],
  },
});
