import type { ComponentChildren, JSX } from "preact";

export function Group({
  name,
  children,
}: {
  name: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="group" role="group" aria-label={name}>
      {children}
    </div>
  );
}

export function toggle(
  label: string,
  checked: boolean,
  change: (checked: boolean) => void,
): JSX.Element {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => change(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** Uncontrolled, so that a redraw in mid-move does not wipe what is being typed. */
export function field(
  label: string,
  value: string | number,
  change: (text: string) => void,
  max?: number,
): JSX.Element {
  const commit = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.reportValidity()) change(input.value);
  };
  const limits = max === undefined ? {} : ({ type: "number", min: 0, max, step: "any" } as const);
  return (
    <label>
      {label}
      <input key={value} required defaultValue={String(value)} onChange={commit} {...limits} />
    </label>
  );
}
