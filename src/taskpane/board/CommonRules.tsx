import type { JSX } from "preact";
import { isOn, type Overshoot, type Trigger } from "../../core/game/rules";
import type { Settings } from "../../core/table/settings";
import { listWords } from "../../core/text/english";
import { Select, Switch } from "../controls/parts";

const ENDINGS: readonly (readonly [Overshoot, string])[] = [
  ["stay", "Stay put: it must be exact"],
  ["bounce", "Bounce back from the end"],
  ["win", "Win all the same"],
];

interface CommonRulesProps {
  readonly settings: Settings;
  readonly onChange: (changes: Partial<Settings>) => void;
}

/** The house rules that most families have, in their words and not the sheet's. */
export function CommonRules({ settings, onChange }: CommonRulesProps): JSX.Element {
  const { dice, dieFaces, againOn, enterOn, hit, overshoot } = settings;
  const best: Trigger = dice === 2 ? "doubles" : [dieFaces];
  const faces = (trigger: Trigger): string => {
    const shown = isOn(trigger) ? trigger : best;
    return shown === "doubles" ? shown : listWords(shown, "or");
  };
  return (
    <>
      <Switch
        label={`Throwing ${faces(againOn)} earns another roll`}
        checked={isOn(againOn)}
        onChange={(on) => onChange({ againOn: on ? best : [] })}
      />
      <Switch
        label={`You must throw ${faces(enterOn)} to get on the board`}
        checked={isOn(enterOn)}
        onChange={(on) => onChange(on ? { enterOn: best, start: 0 } : { enterOn: [] })}
      />
      <Switch
        label="Land on a piece, and it goes back to square 1"
        checked={hit}
        onChange={(on) => onChange({ hit: on })}
      />
      <Select
        label="If a throw goes past the last square"
        value={overshoot}
        options={ENDINGS}
        onChange={(chosen) => onChange({ overshoot: chosen })}
      />
    </>
  );
}
