// Of conditional formats, only those for text that a cell contains.
import * as v from "valibot";
import type { Highlight } from "../../../../files/xlsx/book";
import { checked, oneOf, upTo } from "../refusal";
import { apiClass, type Maker, type Member, type OnRange } from "./classes";

type OnHighlight = OnRange & { readonly index: number };

const RULE = v.strictObject({ operator: oneOf("Contains"), text: upTo(255) });
const COLOUR = v.pipe(v.string(), v.regex(/^#[\dA-F]{6}$/i));

function change({ workbook, sheet, index }: OnHighlight, changes: Partial<Highlight>): void {
  workbook.edit(sheet, "grid");
  sheet.highlights = sheet.highlights?.map((each, at) =>
    at === index ? { ...each, ...changes } : each,
  );
}

function colour(key: "fill" | "colour"): Member<OnHighlight> {
  return {
    get: ({ sheet, index }) => sheet.highlights?.[index]?.[key] ?? null,
    set: (self, value) => change(self, { [key]: checked(COLOUR, value) }),
  };
}

const fillObject = apiClass<OnHighlight>("ConditionalRangeFill", {
  "1.6": { color: colour("fill") },
});
const fontObject = apiClass<OnHighlight>("ConditionalRangeFont", {
  "1.6": { color: colour("colour") },
});
const formatObject = apiClass<OnHighlight>("ConditionalRangeFormat", {
  "1.6": {
    fill: { object: (self) => fillObject(self) },
    font: { object: (self) => fontObject(self) },
  },
});
const comparisonObject = apiClass<OnHighlight>("TextConditionalFormat", {
  "1.6": {
    format: { object: (self) => formatObject(self) },
    rule: {
      get: ({ sheet, index }) => ({ operator: "Contains", text: sheet.highlights?.[index]?.text }),
      set: (self, value) => change(self, { text: checked(RULE, value).text }),
    },
  },
});
const highlightObject = apiClass<OnHighlight>("ConditionalFormat", {
  "1.6": { textComparison: { object: (self) => comparisonObject(self) } },
});

export const highlightsObject: Maker<OnRange> = apiClass<OnRange>("ConditionalFormatCollection", {
  "1.6": {
    add: {
      call(self, type) {
        checked(oneOf("ContainsText"), type);
        const { workbook, sheet, area } = self;
        workbook.edit(sheet, "grid");
        sheet.highlights = [...(sheet.highlights ?? []), { area, text: "" }];
        return highlightObject({ ...self, index: sheet.highlights.length - 1 });
      },
    },
  },
});
