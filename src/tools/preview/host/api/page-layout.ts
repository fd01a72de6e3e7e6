import * as v from "valibot";
import { checked, DISTANCE, FLAG, INDEX, oneOf } from "../refusal";
import { areaOn, rangeIn } from "./arguments";
import type { Maker, OnSheet } from "./classes";
import { apiClass, fieldsOf } from "./classes";

const field = fieldsOf(
  ({ sheet }: OnSheet) => sheet.print,
  ({ workbook }) => workbook.change(),
);

const FIT = v.strictObject({
  horizontalFitToPages: v.optional(INDEX, 0),
  verticalFitToPages: v.optional(INDEX, 0),
});

export const pageLayoutObject: Maker<OnSheet> = apiClass<OnSheet>("PageLayout", {
  "1.9": {
    orientation: field("orientation", oneOf("Portrait", "Landscape")),
    paperSize: field("paperSize", oneOf("A4", "Letter")),
    leftMargin: field("leftMargin", DISTANCE),
    topMargin: field("topMargin", DISTANCE),
    rightMargin: field("rightMargin", DISTANCE),
    bottomMargin: field("bottomMargin", DISTANCE),
    centerHorizontally: field("centerHorizontally", FLAG),
    centerVertically: field("centerVertically", FLAG),
    zoom: {
      set({ workbook, sheet }, value) {
        workbook.change();
        const fit = checked(FIT, value);
        sheet.print.fitToPages = { wide: fit.horizontalFitToPages, tall: fit.verticalFitToPages };
      },
    },
    setPrintArea: {
      call(self, range) {
        self.workbook.change();
        self.sheet.print.area =
          typeof range === "string" ? areaOn(self, range) : rangeIn(range).area;
      },
    },
  },
});
