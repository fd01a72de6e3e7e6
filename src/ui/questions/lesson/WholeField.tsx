import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../../core/text/say";
import { typedWhole } from "../../controls/numbers";
import { Field } from "../../controls/parts";

interface WholeFieldProps {
  readonly label: string;
  readonly value: number;
  readonly limits: { readonly min: number; readonly max: number };
  /** Hears each number that is within the limits, as it is typed. */
  readonly onChange: (value: number) => void;
}

/** Left with anything else in it, it shows the number that counts. */
export function WholeField({ label, value, limits, onChange }: WholeFieldProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const numberIn = (text: string): number | null => typedWhole(text, limits.min, limits.max);
  return (
    <Field
      label={label}
      kind="number"
      value={typed ?? String(value)}
      error={
        typed && numberIn(typed) === null
          ? say("fromTo", { min: limits.min, max: limits.max })
          : null
      }
      onInput={(text) => {
        setTyped(text);
        onChange(numberIn(text) ?? value);
      }}
      onCommit={() => setTyped(null)}
    />
  );
}
