import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { THEME_LOOKS } from "../../core/art/themes";
import { RULE_SETS, type RuleSetName } from "../../core/game/rules";
import { THEMES } from "../../core/game/setup";
import { listWords } from "../../core/text/english";
import { BOARDS } from "../../core/table/boards";
import { findClashes } from "../../core/table/check-settings";
import { quote } from "../../core/table/problem";
import type { Reading } from "../../core/table/read";
import {
  parseSetting,
  SETTING_KEYS,
  SETTINGS,
  setupOf,
  showSetting,
  type SettingKey,
  type Settings,
} from "../../core/table/settings";
import type { Uses } from "../app/pane";
import { Field, Select, Switch } from "../controls/parts";

interface RulesFormProps extends Uses<"table" | "notice"> {
  readonly reading: Reading;
}

type ControlName = SettingKey | "rules";

const RULE_SET_NAMES = Object.keys(RULE_SETS) as RuleSetName[];
const OWN_RULES = "own";

/** The settings on the sheet, as a form. Each change is written to its cell at once. */
export function RulesForm({ table, notice, reading }: RulesFormProps): JSX.Element {
  // What has been chosen here and is still on its way to the sheet.
  const [sent, setSent] = useState<readonly Partial<Settings>[]>([]);
  const [fault, setFault] = useState<{ name: ControlName; message: string } | null>(null);
  const settings = sent.reduce<Settings>((all, each) => ({ ...all, ...each }), reading.settings);
  const errorOf = (name: ControlName): string | null =>
    fault?.name === name ? fault.message : null;

  const change = (name: ControlName, changes: Partial<Settings>): boolean => {
    const wanted = { ...settings, ...changes };
    const keys = Object.keys(changes) as SettingKey[];
    const clash = findClashes(wanted).find((each) => each.keys.some((key) => keys.includes(key)));
    setFault(clash ? { name, message: clash.message } : null);
    if (clash) return false;
    setSent((all) => [...all, changes]);
    void notice
      .attempt(() => table.saveSettings(setupOf(wanted, reading.jumps), keys))
      .then(() => setSent((all) => all.filter((each) => each !== changes)));
    return true;
  };

  const type = (key: SettingKey, text: string): boolean => {
    const value = parseSetting(key, text);
    if (value === undefined) setFault({ name: key, message: `Type ${SETTINGS[key].expects}.` });
    return value !== undefined && change(key, { [key]: value });
  };

  const ruleSet = RULE_SET_NAMES.find((name) =>
    SETTING_KEYS.every(
      (key) => showSetting(key, { ...settings, ...RULE_SETS[name] }) === showSetting(key, settings),
    ),
  );
  const ruleSets = RULE_SET_NAMES.map((name) => [name, BOARDS[name].title] as const);

  return (
    <section class="stack board-part">
      <h2>Rules and look</h2>
      <Select
        label={SETTINGS.theme.label}
        value={settings.theme}
        options={THEMES.map((theme) => [theme, THEME_LOOKS[theme].label])}
        onChange={(theme) => change("theme", { theme })}
      />
      <Select<RuleSetName | typeof OWN_RULES>
        label="Rule set"
        value={ruleSet ?? OWN_RULES}
        options={ruleSet ? ruleSets : [...ruleSets, [OWN_RULES, "Your own"]]}
        error={errorOf("rules")}
        onChange={(name) => name !== OWN_RULES && change("rules", RULE_SETS[name])}
      />
      <details>
        <summary>Every setting</summary>
        <div class="stack">
          {SETTING_KEYS.filter((key) => key !== "theme").map((key) => (
            <Control key={key} name={key} settings={settings} error={errorOf(key)} onType={type} />
          ))}
        </div>
      </details>
      {reading.problems[0] && (
        <p class="warning">The sheet cannot be played as it is. {reading.problems[0].message}</p>
      )}
    </section>
  );
}

interface ControlProps {
  readonly name: SettingKey;
  readonly settings: Settings;
  readonly error: string | null;
  /** Gives whether the text was taken. */
  readonly onType: (key: SettingKey, text: string) => boolean;
}

function Control({ name, settings, error, onType }: ControlProps): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  const { label, help, choices, limits, examples = [] } = SETTINGS[name];
  const value = settings[name];
  const shown = String(showSetting(name, settings));
  const common = { label, hint: help, error };
  const send = (text: string | boolean): boolean => onType(name, String(text));

  if (typeof value === "boolean") return <Switch {...common} checked={value} onChange={send} />;
  const options =
    choices ??
    (limits &&
      Array.from({ length: limits.max - limits.min + 1 }, (_, at) => `${limits.min + at}`));
  if (options) {
    return (
      <Select
        {...common}
        value={shown}
        options={options.map((each) => [each, each])}
        onChange={send}
      />
    );
  }
  return (
    <Field
      {...common}
      hint={`${help} Try ${listWords(examples.map(quote), "or")}.`}
      value={draft ?? shown}
      onInput={setDraft}
      onCommit={(text) => send(text) && setDraft(null)}
    />
  );
}
