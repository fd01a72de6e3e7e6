import { areaAddress, parseArea } from "./area";
import type { AreaValidation } from "./book";
import { ourWord, theirWord } from "./styles";
import type { Element } from "./xml";
import {
  all,
  attributesOf,
  escaped,
  first,
  isSet,
  lowerFirst,
  numberIn,
  tag,
  upperFirst,
} from "./xml";

const KINDS = {
  list: "list",
  wholeNumber: "whole",
  decimal: "decimal",
  textLength: "textLength",
  custom: "custom",
};
const OPERATORS = {
  Between: "between",
  NotBetween: "notBetween",
  EqualTo: "equal",
  NotEqualTo: "notEqual",
  GreaterThan: "greaterThan",
  LessThan: "lessThan",
  GreaterThanOrEqualTo: "greaterThanOrEqual",
  LessThanOrEqualTo: "lessThanOrEqual",
};

export function validationsXml(validations: readonly AreaValidation[]): string {
  const count = validations.length;
  return count > 0 ? tag("dataValidations", { count }, validations.map(validationXml)) : "";
}

function validationXml({
  area,
  rule = {},
  ignoreBlanks = true,
  prompt,
  errorAlert,
}: AreaValidation): string {
  const { list, custom } = rule;
  const limits = rule.wholeNumber ?? rule.decimal ?? rule.textLength;
  const source =
    list?.source.startsWith("=") === false
      ? `"${list.source.replaceAll('"', '""')}"`
      : list?.source;
  const formulas = [source ?? custom?.formula ?? limits?.formula1, limits?.formula2];
  return tag(
    "dataValidation",
    {
      type: theirWord(KINDS, Object.keys(rule)[0]),
      errorStyle: errorAlert && lowerFirst(errorAlert.style),
      operator: theirWord(OPERATORS, limits?.operator),
      allowBlank: ignoreBlanks,
      // In spite of its name, this hides the list.
      showDropDown: list && !list.inCellDropDown,
      showInputMessage: prompt?.showPrompt,
      showErrorMessage: errorAlert?.showAlert ?? true,
      errorTitle: errorAlert?.title,
      error: errorAlert?.message,
      promptTitle: prompt?.title,
      prompt: prompt?.message,
      sqref: areaAddress(area),
    },
    formulas.map(
      (formula, at) =>
        formula !== undefined &&
        tag(`formula${at + 1}`, {}, escaped(String(formula).replace(/^=/, ""))),
    ),
  );
}

export function readValidations(worksheet: Element | undefined): AreaValidation[] {
  return all(worksheet, "dataValidations/dataValidation").flatMap((element) => {
    const given = attributesOf(element);
    const {
      errorStyle = "stop",
      errorTitle = "",
      error,
      promptTitle = "",
      prompt,
      sqref = "",
    } = given;
    const details: Omit<AreaValidation, "area"> = {
      rule: ruleOf(element),
      ignoreBlanks: isSet(given.allowBlank),
      prompt: prompt
        ? { showPrompt: isSet(given.showInputMessage), title: promptTitle, message: prompt }
        : undefined,
      errorAlert: {
        showAlert: isSet(given.showErrorMessage),
        style: upperFirst(errorStyle),
        title: errorTitle,
        message: error ?? "",
      },
    };
    const areas = sqref.split(" ").flatMap((address) => parseArea(address) ?? []);
    return areas.map((area) => ({ area, ...details }));
  });
}

function ruleOf(element: Element): AreaValidation["rule"] {
  const { type, operator, showDropDown } = attributesOf(element);
  const [one = "", other] = ["formula1", "formula2"].map((name) => first(element, name)?.text);
  const kind = ourWord(KINDS, type);
  if (kind === "custom") return { custom: { formula: `=${one}` } };
  if (kind === "list") {
    const source = one.startsWith('"') ? one.slice(1, -1).replaceAll('""', '"') : `=${one}`;
    return { list: { source, inCellDropDown: !isSet(showDropDown) } };
  }
  const limits = {
    operator: ourWord(OPERATORS, operator) ?? "Between",
    formula1: numberIn(one) ?? `=${one}`,
    formula2: other && (numberIn(other) ?? `=${other}`),
  };
  return kind ? { [kind]: limits } : undefined;
}
