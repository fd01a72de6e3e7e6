import type JSZip from "jszip";
import { BadFile } from "../bad-file";
import type { Element, ElementTakers } from "./xml";
import { all, attributesOf, DECLARATION, tag, xmlReader } from "./xml";

export const OPEN_XML = "http://schemas.openxmlformats.org";
export const RELATIONSHIPS = `${OPEN_XML}/officeDocument/2006/relationships`;

const NO_RELATIONSHIPS =
  DECLARATION + tag("Relationships", { xmlns: `${OPEN_XML}/package/2006/relationships` });

const MOST_UNPACKED_BYTES = 300 * 2 ** 20;

/** What jszip has, but its typings leave out. */
interface ZipPart extends JSZip.JSZipObject {
  /** From the zip's directory. */
  readonly _data?: { readonly uncompressedSize?: number };
  internalStream(type: "string"): JSZip.JSZipStreamHelper<string>;
}

const relationshipsPath = (part: string): string => part.replace(/[^/]*$/, "_rels/$&.rels");

/** The parts inside an .xlsx file, and the links between them. */
export class PackageParts {
  private made = 0;
  private unpacked = 0;

  constructor(readonly zip: JSZip) {}

  /** A part that is about to be read. Those that are not cost nothing, however large. */
  open(path: string): ZipPart | null {
    const part = this.zip.file(path) as ZipPart | null;
    this.unpacked += part?._data?.uncompressedSize ?? 0;
    if (this.unpacked <= MOST_UNPACKED_BYTES) return part;
    throw new BadFile(
      "The workbook unpacks to over 300 MB. Copy the sheets you need to a new one.",
    );
  }

  async text(path: string): Promise<string> {
    return (await this.open(path)?.async("string")) ?? "";
  }

  /** Parses a part as it is unpacked, so that what the `takers` let go is never held. */
  async xml(path: string = "", takers?: ElementTakers): Promise<Element | undefined> {
    const stream = this.open(path)?.internalStream("string");
    if (!stream) return undefined;
    const reader = xmlReader(takers);
    await new Promise<void>((resolve, reject) => {
      const write = (piece: string): void => {
        try {
          reader.write(piece);
        } catch (error) {
          stream.pause();
          reject(error as Error);
        }
      };
      stream.on("data", write).on("error", reject).on("end", resolve).resume();
    });
    return reader.end();
  }

  /** The paths of the parts that one links to, or those of one `type`, by the id of each link. */
  async links(from: string, type?: string): Promise<Partial<Record<string, string>>> {
    const links = all(await this.xml(relationshipsPath(from)), "Relationship").flatMap((link) => {
      const { Id = "", Target = "", Type = "", TargetMode } = attributesOf(link);
      if (TargetMode === "External" || (type && !Type.endsWith(`/${type}`))) return [];
      return [[Id, new URL(Target, `zip:/${from}`).pathname.slice(1)] as const];
    });
    return Object.fromEntries(links);
  }

  /** The path of the first part of a type that one links to. */
  async linked(from: string, type: string): Promise<string | undefined> {
    return Object.values(await this.links(from, type))[0];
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
