import type JSZip from "jszip";
import { BadFile, MAX_FILE_BYTES } from "../bad-file";
import { PackageParts } from "./parts";

export const WORKBOOK_PART = "xl/workbook.xml";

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
  read: (parts: PackageParts) => Promise<T>,
): Promise<T> {
  checkFileSize(bytes.length);
  if (bytes.length === 0) throw new BadFile("The file is empty. Save the workbook again.");
  try {
    return await read(new PackageParts(await unzip(bytes)));
  } catch (cause) {
    if (cause instanceof BadFile) throw cause;
    if (isText(bytes)) {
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

/** Every zip, and every workbook with a password, has a zero in its first few bytes. */
function isText(bytes: Uint8Array): boolean {
  return !bytes.subarray(0, 64).includes(0);
}
