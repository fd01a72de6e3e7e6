// No Safari runs here. The built pane is read for what Safari 15.4 lacks, and played without it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { DIST } from "../support/browser";
import { changePlayer, removePlayer } from "../support/first-screen";
import { NEWER_BUILT_INS, tooNewInScript, tooNewInStyles } from "../support/safari";
import { button, logLines, press, startGame, takeTurn, usePreviews } from "./player";

const open = usePreviews();

const HARMLESS = [
  // Preact looks for the first, and its signals only store a function under the second.
  ".moveBefore()",
  "Symbol.dispose",
  // Methods of office.js's and of ours, which share a name with something new.
  ".sync()",
  ".take()",
  ".drop()",
  // The signals' own method, and a function that valibot looks for before it calls it.
  ".dispose()",
  "URL.canParse",
  // fflate looks for these before it calls them.
  "Error.captureStackTrace",
  ".captureStackTrace()",
  // Safari has no forced colours, and an iPad has no cursor or handle for resizing.
  "(forced-colors)",
  "forced-color-adjust",
  "cursor",
  "resize",
];

it.each([
  [".js", tooNewInScript],
  [".css", tooNewInStyles],
])(
  "no %s file of the pane, the play page or their libraries needs a newer Safari",
  (ending, tooNew) => {
    const files = ["pane", "big-screen", "play"]
      .flatMap((folder) => readdirSync(join(DIST, folder)).map((file) => join(folder, file)))
      .filter((file) => file.endsWith(ending));
    const found = files.flatMap((file) =>
      tooNew(readFileSync(join(DIST, file), "utf8"))
        .filter((feature) => !HARMLESS.includes(feature.split(": ")[0]!))
        .map((feature) => `${feature} in ${file}`),
    );
    expect(files).not.toEqual([]);
    expect(found).toEqual([]);
  },
);

it.each([
  ["a.with(0, 1).toSorted().at(-1)", [".with()", ".toSorted()"]],
  ["Object.groupBy(a, f), Object.hasOwn(a, b)", ["Object.groupBy", ".groupBy()"]],
  ["Promise.withResolvers, AbortSignal.timeout", ["Promise.withResolvers", "AbortSignal.timeout"]],
  ["new OffscreenCanvas(1, 1), structuredClone(a)", ["OffscreenCanvas"]],
  ["navigation.back(), orientation", ["navigation", "navigation.back", "orientation"]],
  ["({ navigation }, orientation) => navigation.back(orientation)", []],
  ["class A { #b = 1; static {} }", ["static {}"]],
  ["/(?<=a)b/", ["lookbehind"]],
])("in %s it finds %j", (code, features) => expect(tooNewInScript(code)).toEqual(features));

it.each([
  ["a:has(b) { color: color-mix(in srgb, red, blue) }", ["color-mix()"]],
  ["a { text-wrap: balance; width: 1cqw }", ["text-wrap", "text-wrap: balance", "cqw"]],
  ["@media (width < 9px) { a:user-invalid { gap: 0 } }", ["range query", ":user-invalid"]],
  ["@container (min-width: 9px) { a { & b { top: 0 } } }", ["@container", "nesting"]],
  ["a { user-select: none } b { -webkit-hyphens: auto; hyphens: auto }", ["user-select"]],
])("in %s it finds %j", (code, features) => expect(tooNewInStyles(code)).toEqual(features));

/** Runs in the pane and in its workers, before anything else. */
function removeBuiltIns(builtIns: string[][]) {
  const owners = {
    TypedArray: Object.getPrototypeOf(Int8Array),
    Iterator: Object.getPrototypeOf(Object.getPrototypeOf([].values())),
  };
  for (const [owner, name] of builtIns) {
    const type = owners[owner] ?? globalThis[owner];
    for (const holder of [type, type?.prototype]) if (holder) Reflect.deleteProperty(holder, name);
  }
}

it("plays a game and opens every screen with the newer built-ins taken away", async () => {
  const removal = `(${removeBuiltIns})(${JSON.stringify(NEWER_BUILT_INS)});`;
  const preview = await open({
    reducedMotion: "no-preference",
    // Each of the pane's scripts starts with it, since a worker takes no script from the test.
    prepare: (page) =>
      page.context().route("**/pane/*.js", async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: removal + (await response.text()) });
      }),
  });
  const { page, pane } = preview;
  const survivors = () =>
    [[].with, [].toSpliced, [].toSorted, [].toReversed, Object.groupBy].filter(Boolean).length;

  await changePlayer(pane, 1, { name: "Amira" });
  expect(await pane.evaluate(survivors)).toBe(0);
  await changePlayer(pane, 2, { bot: false });
  await removePlayer(preview.pane, 2);
  await startGame(preview, "Fast");
  await takeTurn(preview);
  await press(preview, "More");
  await pane.getByLabel("Speed").selectOption("Instant");
  while (!(await takeTurn(preview)));
  expect((await logLines(preview)).join()).toMatch(/Amira.*wins/);

  await press(preview, "Menu");
  for (const screen of ["Save", "Load", "Tutorial", "Board and rules"]) {
    await press(preview, screen);
    await press(preview, "Back");
  }
  for (const name of ["Classroom", /^Experiment/, "+1,000 games"]) await press(preview, name);
  await pane.getByRole("heading", { name: "1,000 games", exact: true }).waitFor();
  expect(await page.workers()[0]!.evaluate(survivors)).toBe(0);
  while (!(await button(preview, "Check my Excel").isVisible()))
    await press(preview, /^(Back|Menu)$/);
  for (const name of ["Check my Excel", "Start the check"]) await press(preview, name);
  expect(await pane.getByLabel("Report").inputValue()).toContain(
    "All that UpDown needs works here",
  );
});
