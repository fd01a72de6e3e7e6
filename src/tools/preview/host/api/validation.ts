import * as v from "valibot";
import { covers, cutOut } from "../../../../files/xlsx/area";
import type { AreaValidation } from "../../../../files/xlsx/book";
import { upperFirst } from "../../../../files/xlsx/xml";
import { checked, FLAG, NUMBER, oneOf, TEXT, upTo } from "../refusal";
import type { Maker, Member, OnRange } from "./classes";
import { apiClass } from "./classes";

const OPERAND = v.union([TEXT, NUMBER]);
const LIMITS = v.pipe(
  v.strictObject({
    operator: oneOf(
      ...["Between", "NotBetween", "EqualTo", "NotEqualTo"],
      ...["GreaterThan", "LessThan", "GreaterThanOrEqualTo", "LessThanOrEqualTo"],
    ),
    formula1: OPERAND,
    formula2: v.optional(OPERAND),
  }),
  v.check(
    ({ operator, formula2 }) => !operator.endsWith("Between") || formula2 !== undefined,
    "Between needs a formula2.",
  ),
);
const RULE = v.union([
  v.strictObject({ list: v.strictObject({ source: upTo(255), inCellDropDown: FLAG }) }),
  v.strictObject({ wholeNumber: LIMITS }),
  v.strictObject({ decimal: LIMITS }),
  v.strictObject({ textLength: LIMITS }),
  v.strictObject({ custom: v.strictObject({ formula: upTo(255) }) }),
]);
const PROMPT = v.strictObject({ showPrompt: FLAG, title: upTo(32), message: upTo(255) });
const ALERT = v.strictObject({
  showAlert: FLAG,
  style: oneOf("Stop", "Warning", "Information"),
  title: upTo(32),
  message: upTo(225),
});

function current({ sheet, area }: OnRange): AreaValidation | undefined {
  return sheet.validations.find((validation) => covers(validation.area, area));
}

function clear({ workbook, sheet, area }: OnRange): void {
  workbook.edit(sheet, "grid");
  sheet.validations = cutOut(sheet.validations, area);
}

function part<K extends keyof AreaValidation>(
  key: K,
  schema: v.GenericSchema<unknown, AreaValidation[K]>,
): Member<OnRange> {
  return {
    get: (self) => current(self)?.[key] ?? null,
    set(self, value) {
      const changed = { ...current(self), area: self.area, [key]: checked(schema, value) };
      clear(self);
      self.sheet.validations = [...self.sheet.validations, changed];
    },
  };
}

export const validationObject: Maker<OnRange> = apiClass<OnRange>("DataValidation", {
  "1.8": {
    rule: part("rule", RULE),
    prompt: part("prompt", PROMPT),
    errorAlert: part("errorAlert", ALERT),
    ignoreBlanks: part("ignoreBlanks", FLAG),
    clear: { call: clear },
    type: {
      get(self) {
        const [kind = "none"] = Object.keys(current(self)?.rule ?? {});
        return upperFirst(kind);
      },
    },
  },
});
