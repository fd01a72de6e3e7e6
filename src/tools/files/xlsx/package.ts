import type JSZip from "jszip";
import { BadFile, MAX_FILE_BYTES } from "../bad-file";

export const WORKBOOK_PART = "xl/workbook.xml";
export const SHEET_PARTS = /^xl\/worksheets\/[^/]+\.xml$/;

const MOST_UNPACKED_BYTES = 300 * 2 ** 20;

/** jszip reads each part's size from the zip's directory, but does not publish it. */
interface SizedPart {
  readonly _data?: { readonly uncompressedSize?: number };
}

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new BadFile(
      "The file is over 20 MB. Copy the sheets you need to a workbook of their own.",
    );
  }
}

export async function unzip(bytes: Uint8Array | ArrayBuffer): Promise<JSZip> {
  const { default: Zip } = await import("jszip");
  return Zip.loadAsync(bytes);
}

/** Reads the parts of a workbook with `read`, and turns every failure into a BadFile. */
export async function withPackage<T>(
  bytes: Uint8Array,
  read: (zip: JSZip) => Promise<T>,
): Promise<T> {
  checkFileSize(bytes.length);
  try {
    const zip = await unzip(bytes);
    if (!zip.file(WORKBOOK_PART)) throw new Error(`It has no ${WORKBOOK_PART}.`);
    const sizes = Object.values(zip.files).map(
      (part) => (part as SizedPart)._data?.uncompressedSize ?? 0,
    );
    if (sizes.reduce((sum, size) => sum + size) > MOST_UNPACKED_BYTES) {
      throw new BadFile(
        "The workbook unpacks to over 300 MB. Copy the sheets you need to a new one.",
      );
    }
    return await read(zip);
  } catch (cause) {
    if (cause instanceof BadFile) throw cause;
    throw new BadFile(
      "This is not an .xlsx workbook, or it is damaged or has a password. Open it in Excel, and save it as .xlsx with no password.",
      { cause },
    );
  }
}
