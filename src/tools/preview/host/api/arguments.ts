import type { Area } from "../../../../files/xlsx/area";
import { parseArea, splitAddress, WHOLE_SHEET } from "../../../../files/xlsx/area";
import { checked, invalid, TEXT } from "../refusal";
import type { OnRange, OnSheet } from "./classes";
import { selfOf } from "./classes";

export function rangeIn(argument: unknown): OnRange {
  return selfOf<OnRange>(argument, "Range");
}

export function areaOn({ sheet }: OnSheet, given: unknown): Area {
  if (given === undefined || given === null) return WHOLE_SHEET;
  const { sheetName, address } = splitAddress(checked(TEXT, given));
  const area = (sheetName ?? sheet.name) === sheet.name ? parseArea(address) : null;
  return area ?? invalid(`${String(given)} is not an address on this sheet.`);
}
