import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { changesOf, RULE_SETS, type RuleSetName } from "../../core/game/rules";
import { THEMES } from "../../core/game/setup";
import { listWords } from "../../core/text/english";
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
import { say } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { English, Field, Select, Switch } from "../controls/parts";
import { CommonRules } from "./CommonRules";

interface RulesFormProps extends Uses<"doc" | "notice"> {
  readonly reading: Reading;
}

type ControlName = SettingKey | "rules" | "common";

/** Why a change was not made. It holds only while the settings stay as they were. */
interface RefusedChange {
  readonly name: ControlName;
  readonly message: string;
  readonly settings: string;
}

const RULE_SET_NAMES = Object.keys(RULE_SETS) as RuleSetName[];
const OWN_RULES = "own";
const RARE: readonly SettingKey[] = ["right", "offset"];
/** A number with more choices than this is typed. */
const LONGEST_LIST = 30;

/** The settings, as a form. Each change is stored at once. */
export function RulesForm({ doc, notice, reading }: RulesFormProps): JSX.Element {
  // What has been chosen here and is still on its way to the document.
  const [sent, setSent] = useState<readonly Partial<Settings>[]>([]);
  const [refusal, setRefusal] = useState<RefusedChange | null>(null);
  const form = useRef<HTMLElement>(null);
  useEffect(() => {
    if (refusal) form.current?.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  }, [refusal]);
  const settings = sent.reduce<Settings>((all, each) => ({ ...all, ...each }), reading.settings);
  const spelt = SETTING_KEYS.map((key) => showSetting(key, settings)).join();
  const refuse = (name: ControlName, why: string): void =>
    setRefusal({ name, message: `Not changed. ${why}`, settings: spelt });
  const errorOf = (name: ControlName): string | null =>
    refusal?.name === name && refusal.settings === spelt ? refusal.message : null;
  // A cell that cannot be read is shown as the default, which is not what the sheet says.
  const problemOf = (key: SettingKey): string | null =>
    reading.problems.find(({ cells: [cell] }) => cell && cell === reading.settingCells[key])
      ?.message ?? null;

  const change = (name: ControlName, changes: Partial<Settings>): void => {
    const wanted = { ...settings, ...changes };
    const keys = Object.keys(changes) as SettingKey[];
    const clash = findClashes(wanted, reading.jumps).find((each) =>
      each.keys.some((key) => keys.includes(key)),
    );
    if (clash) return refuse(name, clash.message);
    setRefusal(null);
    setSent((all) => [...all, changes]);
    void notice
      .attempt(() => doc.saveSettings(setupOf(wanted, reading.jumps), keys))
      .then(() => setSent((all) => all.filter((each) => each !== changes)));
  };

  const type = (key: SettingKey, text: string): void => {
    const { label, expects, meant } = SETTINGS[key];
    const value = parseSetting(key, text);
    if (value !== undefined) return change(key, { [key]: value });
    refuse(key, `${label} cannot be ${quote(text)}. Type ${meant?.(text) ?? expects}.`);
  };

  const ruleSet = RULE_SET_NAMES.find((name) =>
    SETTING_KEYS.every(
      (key) => showSetting(key, { ...settings, ...changesOf(name) }) === showSetting(key, settings),
    ),
  );
  const ruleSets = ruleSet ? RULE_SET_NAMES : ([...RULE_SET_NAMES, OWN_RULES] as const);

  const control = (key: SettingKey): JSX.Element => (
    <Control
      key={key}
      name={key}
      settings={settings}
      error={errorOf(key) ?? problemOf(key)}
      onType={type}
    />
  );
  return (
    <section ref={form} class="stack board-part">
      <h2>{say("rulesAndLook")}</h2>
      <Select<RuleSetName | typeof OWN_RULES>
        label={say("ruleSet")}
        value={ruleSet ?? OWN_RULES}
        options={ruleSets.map((rules) => [rules, say("ruleSetTitle", { rules })])}
        error={errorOf("rules")}
        errorLang="en"
        onChange={(name) => name !== OWN_RULES && change("rules", changesOf(name))}
      />
      <CommonRules settings={settings} onChange={(changes) => change("common", changes)} />
      {errorOf("common") && (
        <p class="error" role="alert" lang="en" dir="ltr">
          {errorOf("common")}
        </p>
      )}
      <Select
        label={say("theme")}
        value={settings.theme}
        options={THEMES.map((theme) => [theme, say("themeTitle", { theme })])}
        error={problemOf("theme")}
        errorLang="en"
        onChange={(theme) => change("theme", { theme })}
      />
      <details>
        <summary>{say("everySetting")}</summary>
        <English>
          <div class="stack">
            {SETTING_KEYS.filter((key) => key !== "theme" && !RARE.includes(key)).map(control)}
            <details>
              <summary>Rarely needed</summary>
              <div class="stack">{RARE.map(control)}</div>
            </details>
          </div>
        </English>
      </details>
    </section>
  );
}

interface ControlProps {
  readonly name: SettingKey;
  readonly settings: Settings;
  readonly error: string | null;
  readonly onType: (key: SettingKey, text: string) => void;
}

function Control({ name, settings, error, onType }: ControlProps): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  const { label, help, choices, limits, examples = [] } = SETTINGS[name];
  const value = settings[name];
  const shown = String(showSetting(name, settings));
  const common = { label, hint: help, error };
  const send = (text: string | boolean): void => onType(name, String(text));

  if (typeof value === "boolean") return <Switch {...common} checked={value} onChange={send} />;
  const options =
    choices ??
    (limits &&
      limits.max - limits.min < LONGEST_LIST &&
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
      hint={examples.length > 0 ? `${help} Try ${listWords(examples.map(quote), "or")}.` : help}
      value={draft ?? shown}
      onInput={setDraft}
      onCommit={(text) => {
        setDraft(null);
        send(text);
      }}
    />
  );
}
