import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { EN } from "../support/messages";

const sources = new Map(
  readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(tsx?|mjs)$/.test(file))
    .map((file) => [file, readFileSync(path.join("src", file), "utf8")]),
);

function importsOf(file: string): string[] {
  return ts
    .preProcessFile(sources.get(file)!)
    .importedFiles.map(({ fileName }) => path.join(path.dirname(file), fileName))
    .flatMap((stem) => [stem, `${stem}.ts`, `${stem}.tsx`].filter((each) => sources.has(each)));
}

// ESLint's rule for this passes over imports of types.
test("no files import each other in a circle", () => {
  const circles: string[] = [];
  const seen = new Set<string>();
  const visit = (file: string, trail: string[]): void => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    if (seen.has(file)) return;
    seen.add(file);
    for (const imported of importsOf(file)) visit(imported, [...trail, file]);
  };
  for (const file of sources.keys()) visit(file, []);
  expect(importsOf(path.join("hosts", "excel", "main.tsx"))).not.toEqual([]);
  expect(circles).toEqual([]);
});

test("every message is used", () => {
  const code = [...sources]
    .flatMap(([file, text]) => (file.startsWith("locales") ? [] : text))
    .join();
  expect(Object.keys(EN).filter((id) => !code.includes(`"${id}"`))).toEqual([]);
});
