import type { Book } from "./book";
import type { PartReader } from "./read-parts";
import type { PartWriter } from "./write-parts";
import { all, attributesOf, RELATIONSHIPS, tag } from "./xml";

// Excel keeps an add-in's settings in a "web extension" part, which names the add-in by its Id.

/** The Id in manifest.xml. */
export const ADD_IN_ID = "f1f7b2d6-ac19-4761-8a8d-be58c7da0665";

const OFFICE = "http://schemas.microsoft.com/office";
const TASK_PANES = "xl/webextensions/taskpanes.xml";
const EXTENSION = "xl/webextensions/webextension1.xml";
const EXTENSIONS = /^xl\/webextensions\/webextension\d*\.xml$/;

export function writeSettings(parts: PartWriter, { settings }: Book): void {
  const properties = Object.entries(settings).map(([name, value]) =>
    tag("we:property", { name, value }),
  );
  if (properties.length === 0) return;
  const extension = tag(
    "we:webextension",
    {
      "xmlns:we": `${OFFICE}/webextensions/webextension/2010/11`,
      id: `{${ADD_IN_ID.toUpperCase()}}`,
    },
    tag("we:reference", {
      id: ADD_IN_ID,
      version: "2.0.0.0",
      store: "developer",
      storeType: "Registry",
    }),
    tag("we:alternateReferences"),
    tag("we:properties", {}, properties),
    tag("we:bindings"),
  );
  const links = `${OFFICE}/2011/relationships`;
  const type = "application/vnd.ms-office.webextension";
  const id = parts.add(TASK_PANES, `${links}/webextension`, EXTENSION, `${type}+xml`, extension);
  const panes = tag(
    "wetp:taskpanes",
    { "xmlns:wetp": `${OFFICE}/webextensions/taskpanes/2010/11`, "xmlns:r": RELATIONSHIPS },
    tag(
      "wetp:taskpane",
      { dockstate: "right", visibility: false, width: 350, row: 0 },
      tag("wetp:webextensionref", { "r:id": id }),
    ),
  );
  parts.add("", `${links}/webextensiontaskpanes`, TASK_PANES, `${type}taskpanes+xml`, panes);
}

export function readSettings(parts: PartReader): Book["settings"] {
  const extensions = parts.paths(EXTENSIONS).map((path) => parts.xml(path));
  const ours = extensions.find(
    (each) => attributesOf(each, "reference").id?.toLowerCase() === ADD_IN_ID,
  );
  const entries = all(ours, "properties/property").map((property) => {
    const { name = "", value = "" } = attributesOf(property);
    // Text that is not JSON marks the file as damaged here, and not at the pane's first read.
    JSON.parse(value);
    return [name, value] as const;
  });
  return Object.fromEntries(entries);
}
