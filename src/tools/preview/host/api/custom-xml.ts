import type { CustomXmlPart } from "../../../../files/xlsx/book";
import { customXmlPart } from "../../../../files/xlsx/custom-xml";
import { checked, invalid, notFound, refuse, TEXT } from "../refusal";
import type { Members, InPane } from "./classes";
import { apiClass, lookups } from "./classes";

interface OnPart extends InPane {
  readonly id: string;
}

/** With a namespace for the parts in it, and without for them all. */
interface InNamespace extends InPane {
  readonly namespaceUri?: string;
}

const find = ({ workbook, id }: OnPart): CustomXmlPart | undefined =>
  workbook.book.customXml.find((part) => part.id === id);
const partOf = (self: OnPart): CustomXmlPart => find(self) ?? notFound(self.id);

function wellFormed(xml: unknown, id?: string): CustomXmlPart {
  return customXmlPart(checked(TEXT, xml), id) ?? invalid("The XML is not well formed.");
}

function replace({ workbook, id }: OnPart, by: CustomXmlPart[]): void {
  workbook.replaceCustomXml(
    workbook.book.customXml.flatMap((part) => (part.id === id ? by : part)),
  );
}

const partObject = apiClass<OnPart>(
  "CustomXmlPart",
  {
    "1.5": {
      id: { get: ({ id }) => id },
      namespaceUri: { get: (self) => partOf(self).namespaceUri },
      getXml: { call: (self) => partOf(self).xml },
      setXml: { call: (self, xml) => replace(self, [wellFormed(xml, self.id)]) },
      delete: { call: (self) => replace(self, []) },
    },
  },
  { ids: ({ id }) => ({ Id: id }), exists: (self) => find(self) !== undefined },
);

const { items, getItem, getItemOrNullObject, getCount } = lookups(
  ({ workbook, namespaceUri }: InNamespace) =>
    workbook.book.customXml.filter(
      (part) => namespaceUri === undefined || part.namespaceUri === namespaceUri,
    ),
  ({ id }) => [id],
  (self, { id }) => partObject({ ...self, id }),
);
const LOOKUPS: Members<InNamespace> = { getItem, getItemOrNullObject, getCount };

const scopedObject = apiClass("CustomXmlPartScopedCollection", { "1.5": LOOKUPS }, { items });

export const customXmlPartsObject = apiClass<InNamespace>(
  "CustomXmlPartCollection",
  {
    "1.5": {
      ...LOOKUPS,
      getByNamespace: {
        call(self, uri) {
          if (self.workbook.conditions.unreadableXml)
            refuse("GeneralException", "An internal error.");
          return scopedObject({ ...self, namespaceUri: checked(TEXT, uri) });
        },
      },
      add: {
        call(self, xml) {
          const part = wellFormed(xml);
          self.workbook.replaceCustomXml([...self.workbook.book.customXml, part]);
          return partObject({ ...self, id: part.id });
        },
      },
    },
  },
  { items },
);
