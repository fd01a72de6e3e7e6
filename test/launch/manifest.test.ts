// What Microsoft's schemas for the manifest do not check.
import { readFileSync } from "node:fs";
import { OfficeAddinManifest } from "office-addin-manifest";
import sharp from "sharp";
import { expect, it } from "vitest";
import { version } from "../../package.json";
import { REQUIRED_API } from "../../src/hosts/excel/office";
import { LOCAL_ADDRESS } from "../../src/tools/launch/desktop-excel.mjs";

const xml = readFileSync("manifest.xml", "utf8");
const all = (pattern: RegExp, text = xml) => [...text.matchAll(pattern)].map((m) => m.slice(1));
const valueOf = (tag: string) => all(new RegExp(`<${tag} DefaultValue="(.*?)"`, "g"))[0]![0]!;

function resources(section: string) {
  const [body] = all(new RegExp(`<bt:${section}>([^]*)</bt:${section}>`, "g"))[0]!;
  return new Map(all(/ id="(.*?)" DefaultValue="(.*?)"/g, body) as [string, string][]);
}

it("is read by Microsoft's tools, and keeps the Id that saved games belong to", async () => {
  expect(await OfficeAddinManifest.readManifestFile("manifest.xml")).toMatchObject({
    id: "f1f7b2d6-ac19-4761-8a8d-be58c7da0665",
    version: `${version}.0`,
    hosts: ["Workbook"],
    permissions: "ReadWriteDocument",
    defaultSettings: { sourceLocation: `${LOCAL_ADDRESS}taskpane.html` },
  });
});

it("asks for the ExcelApi that the pane needs, and can open with a workbook", () => {
  expect(all(/<Set Name="(.*?)" MinVersion="(.*?)"/g)).toEqual([["ExcelApi", REQUIRED_API]]);
  expect(xml).toContain("<TaskpaneId>Office.AutoShowTaskpaneWithDocument</TaskpaneId>");
});

it.each([
  ["Images", /<bt:Image size="\d+" resid="(.*?)"/g, 2048],
  ["Urls", /<(?:SourceLocation|LearnMoreUrl) resid="(.*?)"/g, 2048],
  ["ShortStrings", /<(?:Label|Title) resid="(.*?)"/g, 125],
  ["LongStrings", /<Description resid="(.*?)"/g, 250],
])("defines exactly the %s that it uses, within their lengths", (section, uses, longest) => {
  const defined = resources(section);
  expect(new Set(defined.keys())).toEqual(new Set(all(uses).flat()));
  for (const [id, value] of defined) {
    expect(id.length).toBeLessThanOrEqual(32);
    expect(value.length).toBeLessThanOrEqual(longest);
  }
});

it("has every address under the one that the site's build replaces", () => {
  const addresses = all(/DefaultValue="(\w+:\/\/.*?)"/g).flat();
  expect(addresses).not.toEqual([]);
  expect(addresses.filter((address) => !address.startsWith(LOCAL_ADDRESS))).toEqual([]);
});

it("names icons that are built, as PNGs of the sizes that it says", async () => {
  const ribbon = all(/<bt:Image size="(\d+)" resid="(.*?)"/g);
  expect(ribbon.map(([size]) => size).join(" ")).toBe("16 32 80 16 32 80");
  const icons = [
    ...ribbon.map(([size, id]) => [Number(size), resources("Images").get(id!)!] as const),
    [32, valueOf("IconUrl")] as const,
    [64, valueOf("HighResolutionIconUrl")] as const,
  ];
  for (const [size, address] of icons) {
    const picture = await sharp(address.replace(LOCAL_ADDRESS, "dist/")).metadata();
    expect(picture, address).toMatchObject({ format: "png", width: size, height: size });
  }
});
