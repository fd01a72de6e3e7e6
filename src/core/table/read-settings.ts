import { isEqual } from "es-toolkit";
import { LONGEST_BOARD_NAME, type Jump } from "../game/board";
import { findClashes } from "./check-settings";
import type { Labelled } from "./find-settings";
import { cellAddress, cellText } from "./grid";
import { quote, isUndecoded, undecodedFault, type Findings } from "./problem";
import {
  DEFAULT_SETTINGS,
  FORMAT,
  parseSetting,
  SETTINGS,
  type SettingKey,
  type Settings,
} from "./settings";

export interface SettingsReading {
  /** A setting that is absent or faulty has its default here. */
  readonly settings: Settings;
  /** The address of each value that the sheet has a label for. */
  readonly settingCells: Partial<Record<SettingKey, string>>;
  readonly faulty: ReadonlySet<SettingKey>;
}

// Excel keeps 100% as 1.
const ONE_PERCENT =
  "Right answers is read as 1 in 100. If you meant all of them, set the cell’s format to General and type 100.";

const addressOf = ({ row, column }: Labelled): string => cellAddress(row, column);

/** Whether the sheet is in a format that this version reads. */
export function checkFormat(found: readonly Labelled[], findings: Findings): boolean {
  const { version } = FORMAT;
  const other = found.find(({ key, text }) => key === "format" && Number(text || 1) !== version);
  if (!other) return true;
  findings.error(
    [addressOf(other)],
    Number(other.text) > version
      ? `This sheet is in format ${other.text}, from a newer UpDown. This one reads format ${version}: update UpDown to use the sheet.`
      : `${FORMAT.label} cannot be ${quote(other.text)}. Type ${version}.`,
  );
  return false;
}

export function readSettings(
  found: readonly Labelled[],
  overrides: Partial<Settings>,
  findings: Findings,
): SettingsReading {
  const values: Partial<Record<SettingKey, unknown>> = {};
  const settingCells: SettingsReading["settingCells"] = {};
  const faulty = new Set<SettingKey>();

  for (const labelled of found) {
    const { key, text, holder, spill } = labelled;
    if (key === "format" || key === "name" || key in overrides) continue;
    const { label, expects, examples, meant } = SETTINGS[key];
    const address = addressOf(labelled);
    if (!holder) {
      settingCells[key] ??= address;
      continue;
    }
    const isOdd = typeof holder.value === "object";
    const value = isOdd ? undefined : parseSetting(key, text);
    if (spill && examples) {
      findings.error(
        [address, spill.address],
        `${label} runs on into ${spill.address}. Put it all in one cell: ${expects}.`,
      );
      faulty.add(key);
    } else if (key in values && value !== undefined) {
      if (isEqual(value, values[key])) continue;
      findings.error([address], `${label} is also set in ${settingCells[key]}. Clear one of them.`);
    } else if (value === undefined) {
      const fault = `${label} cannot be ${quote(text)}. Type ${meant?.(text) ?? expects}.`;
      findings.error([address], isUndecoded(text) ? undecodedFault(text) : fault);
      faulty.add(key);
      settingCells[key] ??= address;
    } else {
      if (key === "right" && text === "1") {
        findings.note([address], ONE_PERCENT);
        findings.ignored.add(address);
      }
      values[key] = value;
      settingCells[key] = address;
    }
  }

  const settings = { ...DEFAULT_SETTINGS, ...(values as Partial<Settings>), ...overrides };
  return { settings, settingCells, faulty };
}

/** Empty for a board with none. */
export function readName(found: readonly Labelled[]): string {
  const { holder, label, text = "" } = found.find(({ key }) => key === "name") ?? {};
  // A token's text has lost the marks that join letters and emoji.
  const typed = holder && holder !== label ? cellText(holder.value).trim() : text;
  return [...typed].slice(0, LONGEST_BOARD_NAME).join("");
}

export function checkClashes(
  { settings, settingCells, faulty }: SettingsReading,
  jumps: readonly Jump[],
  findings: Findings,
): void {
  for (const { keys, message } of findClashes(settings, jumps)) {
    const cells = keys.flatMap((key) => settingCells[key] ?? []);
    if (!keys.some((key) => faulty.has(key))) findings.error(cells, message);
  }
}
