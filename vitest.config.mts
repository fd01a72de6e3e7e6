import { defineConfig } from "vitest/config";

const IN_BROWSER = [
  "test/browser/*.test.ts",
  "test/art/in-browser.test.ts",
  "test/cli/large.test.ts",
  "test/preview/page.test.ts",
  "test/site/site.test.ts",
];

/** LibreOffice, builds and packaging, and the longest seeded runs. */
const SLOW = [
  "test/classroom/prepare.test.ts",
  "test/cli/built.test.ts",
  "test/excel/{check,questions,table-sheet}.test.ts",
  "test/launch/{manifest,package,scripts}.test.ts",
  "test/odds/{analyze,simulation}.test.ts",
  "test/play/{chaos,meddling}.test.ts",
  "test/print/on-paper.test.ts",
  "test/sheets/{figures,formulas,game-in-cells}.test.ts",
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
        test: {
          ...COMMON,
          name: "quick",
          include: ["test/**/*.test.ts"],
          exclude: [...SLOW, ...IN_BROWSER],
        },
      },
      { plugins, test: { ...COMMON, name: "slow", include: SLOW } },
      {
        plugins,
        test: { ...COMMON, name: "browser", include: IN_BROWSER, globalSetup: "test/set-up.ts" },
      },
    ],
  },
});
