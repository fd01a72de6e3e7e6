import type { JSX } from "preact";
import { isOn, OVERSHOOTS, type Trigger } from "../../core/game/rules";
import type { Settings } from "../../core/table/settings";
import { listWords, say } from "../../core/text/say";
import { Select, Switch } from "../controls/parts";

interface CommonRulesProps {
  readonly settings: Settings;
  readonly onChange: (changes: Partial<Settings>) => void;
}

/** The house rules that most families have, in their words and not the sheet's. */
export function CommonRules({ settings, onChange }: CommonRulesProps): JSX.Element {
  const { dice, dieFaces, againOn, enterOn, hit, overshoot } = settings;
  const best: Trigger = dice === 2 ? "doubles" : [dieFaces];
  const faces = (trigger: Trigger): string | null => {
    const shown = isOn(trigger) ? trigger : best;
    return shown === "doubles" ? null : listWords(shown, "or");
  };
  const [again, enter] = [faces(againOn), faces(enterOn)];
  return (
    <>
      <Switch
        label={again ? say("againOnFaceSwitch", { faces: again }) : say("againOnDoublesSwitch")}
        checked={isOn(againOn)}
        onChange={(on) => onChange({ againOn: on ? best : [] })}
      />
      <Switch
        label={enter ? say("enterOnFaceSwitch", { faces: enter }) : say("enterOnDoublesSwitch")}
        checked={isOn(enterOn)}
        onChange={(on) => onChange(on ? { enterOn: best, start: 0 } : { enterOn: [] })}
      />
      <Switch label={say("hitSwitch")} checked={hit} onChange={(on) => onChange({ hit: on })} />
      <Select
        label={say("overshoot")}
        value={overshoot}
        options={OVERSHOOTS.map((way) => [way, say("overshootWay", { way })])}
        onChange={(chosen) => onChange({ overshoot: chosen })}
      />
    </>
  );
}
