import type { Area } from "../../../files/xlsx/area";
import { holds } from "../../../files/xlsx/area";
import type { ValidationLimits, Sheet, AreaValidation } from "../../../files/xlsx/book";

/** That of the area's first cell. */
export function validationAt(sheet: Sheet, { top, left }: Area): AreaValidation | undefined {
  return sheet.validations.find(({ area }) => holds(area, top, left));
}

/** The choices of a list that is written out. One that points at cells gives none. */
export function choicesOf(validation?: AreaValidation): string[] {
  const source = validation?.rule?.list?.source ?? "=";
  return source.startsWith("=") ? [] : source.split(",").map((choice) => choice.trim());
}

/** Why Excel would refuse this typed text, or "" if it would take it. */
export function objectionTo(text: string, sheet: Sheet, area: Area): string {
  const validation = validationAt(sheet, area);
  const { showAlert = true, style = "Stop", message = "" } = validation?.errorAlert ?? {};
  if (!validation || !showAlert || style !== "Stop" || /^$|^=/.test(text)) return "";
  return obeys(text, validation) ? "" : message || "This value is not allowed in this cell.";
}

function obeys(text: string, validation: AreaValidation): boolean {
  const { wholeNumber, decimal, textLength } = validation.rule ?? {};
  const number = Number(text);
  if (wholeNumber) return Number.isInteger(number) && isWithin(number, wholeNumber);
  if (decimal) return !Number.isNaN(number) && isWithin(number, decimal);
  if (textLength) return isWithin(text.length, textLength);
  const choices = choicesOf(validation);
  return choices.length === 0 || choices.includes(text.trim());
}

function isWithin(number: number, { operator, formula1, formula2 = 0 }: ValidationLimits): boolean {
  const [first, second] = [Number(formula1), Number(formula2)];
  // Limits that are formulas cannot be computed here.
  if (Number.isNaN(first + second)) return true;
  const verdicts: Record<string, boolean> = {
    Between: number >= first && number <= second,
    NotBetween: number < first || number > second,
    EqualTo: number === first,
    NotEqualTo: number !== first,
    GreaterThan: number > first,
    LessThan: number < first,
    GreaterThanOrEqualTo: number >= first,
    LessThanOrEqualTo: number <= first,
  };
  return verdicts[operator] ?? true;
}
