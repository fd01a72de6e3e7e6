import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { CLASSES } from "../../src/tools/preview/host/api/classes";
import "../../src/tools/preview/host/api/workbook";
import { EVENTS } from "../../src/tools/preview/host/events";

const typings = readFileSync(
  createRequire(import.meta.url).resolve("@types/office-js/index.d.ts"),
  "utf8",
);
const excel = typings.slice(typings.indexOf("Begin Excel APIs"), typings.indexOf("End Excel APIs"));

/** The version that Microsoft's typings give in the comment above a member. */
function publishedVersion(className, member) {
  const body =
    new RegExp(`\\n    (export )?class ${className} [^]*?\\n    }`).exec(excel)?.[0] ?? "";
  const declared = new RegExp(`\\*/\\s+(readonly )?${member}[(:]`).exec(body);
  if (!declared) return undefined;
  const comment = body.slice(body.lastIndexOf("/**", declared.index), declared.index);
  return /Api set: ExcelApi (1\.\d+)/.exec(comment)?.[1];
}

// Names with an underscore are office.js's own, and are not in the typings.
test.each(CLASSES)("$name declares the versions that Microsoft publishes", ({ name, members }) => {
  const published = [...members].filter(([member]) => !member.startsWith("_"));
  expect(published.map(([member, { since }]) => `${member} ${since}`)).toEqual(
    published.map(([member]) => `${member} ${publishedVersion(name, member)}`),
  );
});

test.each(Object.entries(EVENTS))("so does %s", (name, { sheet, collection }) => {
  expect({ sheet, collection }).toEqual({
    sheet: publishedVersion("Worksheet", name) ?? null,
    collection: publishedVersion("WorksheetCollection", name),
  });
});
