import { absoluteAddress, fullAddress, parseArea, splitAddress } from "../../../../files/xlsx/area";
import type { DefinedName, Sheet } from "../../../../files/xlsx/book";
import { checked, FLAG, invalid, refuse, TEXT, upTo } from "../refusal";
import { rangeIn } from "./arguments";
import type { ApiObject, Maker, InPane } from "./classes";
import { apiClass, fieldsOf, lookups } from "./classes";
import { rangeObject } from "./range";

/** With a sheet for that sheet's names, and without for the workbook's. */
interface InScope extends InPane {
  readonly sheet?: Sheet;
}

interface OnName extends InScope {
  readonly item: DefinedName;
}

const scopeOf = ({ workbook, sheet }: InScope): { names: DefinedName[] } => sheet ?? workbook.book;

function guard({ workbook, sheet }: InScope): void {
  if (sheet?.isProtected) refuse("AccessDenied", `The sheet ${sheet.name} is protected.`);
  workbook.change();
}

function namedRange(self: OnName): ApiObject | null {
  const { sheetName, address } = splitAddress(self.item.formula.slice(1));
  const sheet = self.workbook.findSheet(sheetName ?? "");
  const area = parseArea(address);
  return sheet && area ? rangeObject({ ...self, sheet, area }) : null;
}

function formulaFor(reference: unknown): string {
  if (typeof reference === "string") return reference.replace(/^=?/, "=");
  const { sheet, area } = rangeIn(reference);
  return `=${fullAddress(sheet.name, absoluteAddress(area))}`;
}

const field = fieldsOf(({ item }: OnName) => item, guard);

const nameObject = apiClass<OnName>(
  "NamedItem",
  {
    "1.1": {
      name: { get: ({ item }) => item.name },
      visible: field("visible", FLAG),
      getRange: { call: (self) => namedRange(self) ?? invalid("The name is not of a range.") },
    },
    "1.4": {
      comment: field("comment", upTo(255)),
      scope: { get: ({ sheet }) => (sheet ? "Worksheet" : "Workbook") },
      getRangeOrNullObject: { call: namedRange },
      delete: {
        call(self) {
          guard(self);
          scopeOf(self).names = scopeOf(self).names.filter((other) => other !== self.item);
        },
      },
    },
    "1.7": { formula: field("formula", TEXT) },
  },
  {
    ids: ({ item }) => ({ _Id: item.name }),
    exists: (self) => scopeOf(self).names.includes(self.item),
  },
);

const { items, getItem, getItemOrNullObject, getCount } = lookups(
  (self: InScope) => scopeOf(self).names,
  ({ name }) => [name],
  (self, item) => nameObject({ ...self, item }),
);

function add(self: InScope, given: unknown, reference: unknown, comment: unknown): ApiObject {
  guard(self);
  const name = checked(upTo(255), given);
  if (!/^[\p{L}_\\][\p{L}\d_.]*$/u.test(name) || /^[RC]$/i.test(name) || parseArea(name)) {
    invalid(`${name} cannot be a defined name.`);
  }
  const { names } = scopeOf(self);
  if (names.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
    refuse("ItemAlreadyExists", `The name ${name} exists already.`);
  }
  const formula = formulaFor(reference);
  const item = { name, formula, visible: true, comment: checked(upTo(255), comment ?? "") };
  names.push(item);
  return nameObject({ ...self, item });
}

export const namesObject: Maker<InScope> = apiClass<InScope>(
  "NamedItemCollection",
  { "1.1": { getItem }, "1.4": { add: { call: add }, getItemOrNullObject, getCount } },
  { items },
);
