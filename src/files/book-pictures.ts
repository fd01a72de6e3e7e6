import { NAMESPACE, parsePart } from "../core/storage/part";
import { pictureEntries } from "../core/storage/pictures";
import { readCustomXml } from "./xlsx/custom-xml";
import { readParts } from "./xlsx/read-parts";
import { readSettings } from "./xlsx/settings";

/** The own pictures that the pane has stored in a workbook, by key. Throws a BadFile. */
export function readBookPictures(bytes: Uint8Array): Map<string, string> {
  return readParts(bytes, (parts) => {
    const settings = Object.entries(readSettings(parts)).map(
      ([key, json]) => [key, String(JSON.parse(json))] as const,
    );
    const stored = readCustomXml(parts)
      .flatMap(
        ({ id, namespaceUri, xml }) => (namespaceUri === NAMESPACE && parsePart(id, xml)) || [],
      )
      .sort((one, other) => one.written - other.written)
      .map(({ key, text }) => [key, text] as const);
    return pictureEntries([...settings.filter(([, text]) => text !== ""), ...stored]);
  });
}
