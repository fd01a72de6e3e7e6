import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const filesUnder = (folder: string, ending: RegExp) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => ending.test(name))
    .map((name) => join(folder, name));

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  ...filesUnder("docs", /\.md$/),
  ...filesUnder("test", /\.md$/),
];

const read = (file: string) => readFileSync(join(ROOT, file), "utf8");
const prose = (page: string) => read(page).replace(/^```[^]*?^```/gm, "");

/** As GitHub makes them from the headings. */
const anchorsOf = (page: string) =>
  [...prose(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .trim()
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page: string) =>
  [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([link, path, anchor]) => ({
    link: `${page}: ${link}`,
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));

describe("the manual", () => {
  it("links only to files and headings that exist", () => {
    const links = PAGES.flatMap(linksOf);
    const broken = links.filter(
      ({ file, anchor }) =>
        !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor)),
    );
    expect(links.length).toBeGreaterThan(PAGES.length);
    expect(broken.map(({ link }) => link)).toEqual([]);
  });

  it("has every page in the README", () => {
    const listed = linksOf("README.md").map(({ file }) => file);
    expect(filesUnder("docs", /\.md$/).filter((page) => !listed.includes(page))).toEqual([]);
  });

  it("has a guide that a teacher can read in ten minutes", () => {
    const words = read("docs/teachers/guide.md").match(/\S*\w\S*/g) ?? [];
    expect(words.length).toBeLessThanOrEqual(2000);
  });

  it("has every page that the code names", () => {
    const named = ["eslint.config.mjs", ...filesUnder("src", /\.(tsx?|mjs|html)$/)].flatMap(
      (file) => read(file).match(/\bdocs\/[\w/-]+\.md/g) ?? [],
    );
    expect(named).not.toEqual([]);
    expect(named.filter((page) => !existsSync(join(ROOT, page)))).toEqual([]);
  });
});
