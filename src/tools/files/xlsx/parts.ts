import type JSZip from "jszip";
import type { Element } from "./xml";
import { all, attributesOf, DECLARATION, parse, tag } from "./xml";

export const OPEN_XML = "http://schemas.openxmlformats.org";
export const RELATIONSHIPS = `${OPEN_XML}/officeDocument/2006/relationships`;

const NO_RELATIONSHIPS =
  DECLARATION + tag("Relationships", { xmlns: `${OPEN_XML}/package/2006/relationships` });

const relationshipsPath = (part: string): string => part.replace(/[^/]*$/, "_rels/$&.rels");

/** The parts inside an .xlsx file, and the links between them. */
export class Parts {
  private made = 0;

  constructor(readonly zip: JSZip) {}

  async text(path: string): Promise<string> {
    return (await this.zip.file(path)?.async("string")) ?? "";
  }

  async xml(path: string = ""): Promise<Element | undefined> {
    const text = await this.text(path);
    return text ? parse(text) : undefined;
  }

  /** The paths of the parts that one links to, by the id of each link. */
  async links(from: string): Promise<Partial<Record<string, string>>> {
    const links = all(await this.xml(relationshipsPath(from)), "Relationship").map((link) => {
      const { Id = "", Target = "" } = attributesOf(link);
      return [Id, new URL(Target, `zip:/${from}`).pathname.slice(1)] as const;
    });
    return Object.fromEntries(links);
  }

  /** A path that no part has yet, from a pattern such as "xl/charts/chart#.xml". */
  newPath(pattern: string): string {
    return pattern.replace("#", String(++this.made));
  }

  async replace(path: string, pattern: RegExp, by: (match: string) => string): Promise<void> {
    this.zip.file(path, (await this.text(path)).replace(pattern, by));
  }

  /** Puts XML in front of the first match in a part. */
  insert(path: string, before: RegExp, xml: string): Promise<void> {
    return this.replace(path, before, (match) => xml + match);
  }

  /** Adds a part and a link to it, and gives the id of the link. */
  async add(
    from: string,
    link: string,
    path: string,
    contentType: string,
    data: string,
  ): Promise<string> {
    const isImage = contentType.startsWith("image/");
    this.zip.file(path, isImage ? data : DECLARATION + data, { base64: isImage });
    const override = tag("Override", { PartName: `/${path}`, ContentType: contentType });
    await this.insert("[Content_Types].xml", /<\/Types>/, override);

    const links = relationshipsPath(from);
    const Id = `link${++this.made}`;
    if (!this.zip.file(links)) this.zip.file(links, NO_RELATIONSHIPS);
    await this.insert(
      links,
      /<\/Relationships>/,
      tag("Relationship", { Id, Type: link, Target: `/${path}` }),
    );
    return Id;
  }
}
