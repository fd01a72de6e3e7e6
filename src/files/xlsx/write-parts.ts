import { strToU8, zipSync } from "fflate";
import { linksPath, OPEN_XML, tag } from "./xml";

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const PACKAGE = `${OPEN_XML}/package/2006`;

const xmlBytes = (xml: string): Uint8Array => strToU8(DECLARATION + xml);

/** Gathers the parts of an .xlsx file, and the links between them. */
export class PartWriter {
  private readonly parts: Record<string, Uint8Array> = {};
  private readonly types: string[] = [];
  private readonly links = new Map<string, string[]>();
  private made = 0;

  /** A path that no part has yet, from a pattern such as "xl/charts/chart#.xml". */
  newPath(pattern: string): string {
    return pattern.replace("#", String(++this.made));
  }

  /** Adds a part, as XML or bytes, and a link to it. Gives the id of the link. */
  add(from: string, link: string, path: string, type: string, data: string | Uint8Array): string {
    this.parts[path] = typeof data === "string" ? xmlBytes(data) : data;
    this.types.push(tag("Override", { PartName: `/${path}`, ContentType: type }));
    const others = this.links.get(from) ?? [];
    const Id = `rId${others.length + 1}`;
    const folder = from.replace(/[^/]*$/, "");
    const Target = path.startsWith(folder) ? path.slice(folder.length) : `/${path}`;
    this.links.set(from, [...others, tag("Relationship", { Id, Type: link, Target })]);
    return Id;
  }

  pack(): Uint8Array<ArrayBuffer> {
    const linkType = tag("Default", {
      Extension: "rels",
      ContentType: "application/vnd.openxmlformats-package.relationships+xml",
    });
    const types = tag("Types", { xmlns: `${PACKAGE}/content-types` }, linkType, this.types);
    const links = [...this.links].map(([from, each]) => {
      const xml = tag("Relationships", { xmlns: `${PACKAGE}/relationships` }, each);
      return [linksPath(from), xmlBytes(xml)] as const;
    });
    return zipSync({
      "[Content_Types].xml": xmlBytes(types),
      ...Object.fromEntries(links),
      ...this.parts,
    });
  }
}
