import { newId } from "./blank";
import type { Book, CustomXmlPart } from "./book";
import type { PartReader } from "./read-parts";
import type { PartWriter } from "./write-parts";
import {
  attributesOf,
  OPEN_XML,
  parse,
  PART_TYPES,
  RELATIONSHIPS,
  tag,
  WORKBOOK_PART,
} from "./xml";

const ITEMS = /^customXml\/item\d+\.xml$/;

const withoutDeclaration = (xml: string): string => xml.replace(/^\ufeff?<\?xml\s[^>]*>\s*/, "");

/** Null if the XML is not well formed. */
export function customXmlPart(xml: string, id: string = newId()): CustomXmlPart | null {
  try {
    return { id, namespaceUri: attributesOf(parse(xml)).xmlns ?? "", xml };
  } catch {
    return null;
  }
}

export function writeCustomXml(parts: PartWriter, { customXml }: Book): void {
  for (const [index, { id, namespaceUri, xml }] of customXml.entries()) {
    const item = `customXml/item${index + 1}.xml`;
    const link = `${RELATIONSHIPS}/customXml`;
    parts.add(WORKBOOK_PART, link, item, "application/xml", withoutDeclaration(xml));
    parts.add(
      item,
      `${link}Props`,
      item.replace("item", "itemProps"),
      `${PART_TYPES}.customXmlProperties+xml`,
      tag(
        "ds:datastoreItem",
        { "ds:itemID": id, "xmlns:ds": `${OPEN_XML}/officeDocument/2006/customXml` },
        tag("ds:schemaRefs", {}, namespaceUri && tag("ds:schemaRef", { "ds:uri": namespaceUri })),
      ),
    );
  }
}

/** Leaves out a part that is not XML in UTF-8, such as Power Query's. */
export function readCustomXml(parts: PartReader): CustomXmlPart[] {
  return parts.paths(ITEMS).flatMap((name) => {
    const [properties] = Object.values(parts.links(name));
    const id = attributesOf(parts.xml(properties))["ds:itemID"];
    return customXmlPart(withoutDeclaration(parts.text(name)), id) ?? [];
  });
}
