import { strFromU8, unzipSync } from "fflate";
import { BadFile, MAX_FILE_BYTES } from "../bad-file";
import type { Element, ElementTakers } from "./xml";
import { all, attributesOf, linksPath, xmlReader } from "./xml";

const MOST_UNPACKED_BYTES = 300 * 2 ** 20;
const PIECE_BYTES = 2 ** 16;

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new BadFile(
      "The file is over 20 MB. Copy the sheets you need to a workbook of their own.",
    );
  }
}

/** Reads the parts of a workbook with `read`, and turns every failure into a BadFile. */
export function readParts<T>(bytes: Uint8Array, read: (parts: PartReader) => T): T {
  checkFileSize(bytes.length);
  if (bytes.length === 0) throw new BadFile("The file is empty. Save the workbook again.");
  try {
    return read(new PartReader(bytes));
  } catch (cause) {
    if (cause instanceof BadFile) throw cause;
    // Every zip, and every workbook with a password, has a zero in its first few bytes.
    if (!bytes.subarray(0, 64).includes(0)) {
      throw new BadFile(
        "This is not an .xlsx workbook, but text. If it holds a table, end its name with .csv.",
      );
    }
    throw new BadFile(
      "This is not an .xlsx workbook, or it is damaged or has a password. Open it in Excel, and save it as .xlsx with no password.",
      { cause },
    );
  }
}

/** The parts inside an .xlsx file. One that is not read costs nothing, however large. */
export class PartReader {
  private readonly sizes = new Map<string, number>();
  private unpacked = 0;

  constructor(private readonly zip: Uint8Array) {
    unzipSync(zip, { filter: ({ name, originalSize }) => !this.sizes.set(name, originalSize) });
  }

  paths(pattern: RegExp): string[] {
    return [...this.sizes.keys()].filter((path) => pattern.test(path));
  }

  unpack(path: string = ""): Uint8Array | undefined {
    this.unpacked += this.sizes.get(path) ?? 0;
    if (this.unpacked > MOST_UNPACKED_BYTES) {
      throw new BadFile(
        "The workbook unpacks to over 300 MB. Copy the sheets you need to a new one.",
      );
    }
    return unzipSync(this.zip, { filter: ({ name }) => name === path })[path];
  }

  text(path: string): string {
    return strFromU8(this.unpack(path) ?? new Uint8Array());
  }

  /** Parses a piece at a time, so that what the `takers` let go is never held as text. */
  xml(path?: string, takers?: ElementTakers): Element | undefined {
    const bytes = this.unpack(path);
    if (!bytes) return undefined;
    const [reader, decoder] = [xmlReader(takers), new TextDecoder()];
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      reader.write(decoder.decode(bytes.subarray(at, at + PIECE_BYTES), { stream: true }));
    }
    return reader.end();
  }

  /** The paths of the parts that one links to, or those of one `type`, by the id of each link. */
  links(from: string, type?: string): Partial<Record<string, string>> {
    const links = all(this.xml(linksPath(from)), "Relationship").flatMap((link) => {
      const { Id = "", Target = "", Type = "", TargetMode } = attributesOf(link);
      if (TargetMode === "External" || (type && !Type.endsWith(`/${type}`))) return [];
      return [[Id, new URL(Target, `zip:/${from}`).pathname.slice(1)] as const];
    });
    return Object.fromEntries(links);
  }

  /** The path of the first part of a type that one links to. */
  linked(from: string, type: string): string | undefined {
    return Object.values(this.links(from, type))[0];
  }
}
