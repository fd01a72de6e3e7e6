import { SETTINGS, type SettingKey } from "./settings";

interface Message {
  readonly title: string;
  readonly message: string;
}

/** A cell's data validation, spelt as Office JS spells it. */
export interface Validation {
  readonly rule:
    | { readonly list: { readonly source: string; readonly inCellDropDown: boolean } }
    | { readonly wholeNumber: { operator: "Between"; formula1: number; formula2: number } };
  readonly prompt: Message & { readonly showPrompt: boolean };
  readonly errorAlert: Message & { readonly showAlert: boolean; readonly style: "Stop" };
}

export function validationOf(key: SettingKey): Validation {
  const { label, expects, choices, examples, limits } = SETTINGS[key];
  const words = { title: label, message: `Type ${expects}.` };
  return {
    rule: limits
      ? { wholeNumber: { operator: "Between", formula1: limits.min, formula2: limits.max } }
      : { list: { source: (choices ?? examples ?? []).join(","), inCellDropDown: true } },
    prompt: { ...words, showPrompt: true },
    // A drop-down of examples lets anything else be typed too.
    errorAlert: { ...words, showAlert: !examples, style: "Stop" },
  };
}
