import { parse } from "../../src/files/xlsx/xml";

/** All that the add-in has stored, by key: its settings, and the newest text of each custom XML entry. */
export function storedIn({ settings, customXml }): Record<string, string> {
  const entries = customXml
    .filter(({ namespaceUri }) => namespaceUri === "urn:updown:store")
    .map(({ xml }) => parse(xml)!)
    .sort((one, other) => Number(one.attributes.written) - Number(other.attributes.written))
    .map((entry) => [entry.attributes.key, entry.text]);
  return { ...settings, ...Object.fromEntries(entries) };
}

export async function storedInPreview(preview): Promise<Record<string, string>> {
  return storedIn(await preview.host(({ settings, customXml }) => ({ settings, customXml })));
}
