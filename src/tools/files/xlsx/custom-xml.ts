import { newId } from "./blank";
import type { Book, CustomXmlPart } from "./book";
import { WORKBOOK_PART } from "./package";
import type { PackageParts } from "./parts";
import { OPEN_XML, RELATIONSHIPS } from "./parts";
import { attributesOf, parse, tag } from "./xml";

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

export async function writeCustomXml(parts: PackageParts, { customXml }: Book): Promise<void> {
  for (const [index, { id, namespaceUri, xml }] of customXml.entries()) {
    const item = `customXml/item${index + 1}.xml`;
    const link = `${RELATIONSHIPS}/customXml`;
    await parts.add(WORKBOOK_PART, link, item, "application/xml", withoutDeclaration(xml));
    await parts.add(
      item,
      `${link}Props`,
      item.replace("item", "itemProps"),
      "application/vnd.openxmlformats-officedocument.customXmlProperties+xml",
      tag(
        "ds:datastoreItem",
        { "ds:itemID": id, "xmlns:ds": `${OPEN_XML}/officeDocument/2006/customXml` },
        tag("ds:schemaRefs", {}, namespaceUri && tag("ds:schemaRef", { "ds:uri": namespaceUri })),
      ),
    );
  }
}

/** Leaves out a part that is not XML in UTF-8, such as Power Query's. */
export async function readCustomXml(parts: PackageParts): Promise<CustomXmlPart[]> {
  const read = parts.zip.file(ITEMS).map(async ({ name }) => {
    const [properties] = Object.values(await parts.links(name));
    const id = attributesOf(await parts.xml(properties))["ds:itemID"];
    return customXmlPart(withoutDeclaration(await parts.text(name)), id) ?? [];
  });
  return (await Promise.all(read)).flat();
}
