import type { ComponentChildren, JSX } from "preact";
import { useId, useState, useContext } from "preact/hooks";
import { svgUrl, type Picture } from "../../core/art/picture";
import { language, say } from "../../core/text/say";
import { Icon, type IconName } from "./Icon";
import { WaysOut, useStep } from "./ways-out";

interface ButtonProps {
  /** If it returns a promise, further presses are ignored until that ends. */
  readonly onPress?: (event: MouseEvent) => unknown;
  readonly kind?: "primary" | "plain" | "quiet";
  /** It stays focusable, so that focus is never lost. */
  readonly disabled?: boolean;
  readonly icon?: IconName;
  /** The name of a button that shows only an icon, or whose text is not enough. */
  readonly label?: string;
  readonly shortcut?: string;
  readonly pressed?: boolean;
  /** For a button that shows and hides something. */
  readonly expanded?: boolean;
  /** Takes the focus when its screen opens. */
  readonly first?: boolean;
  /** For a second way to do something, which keys have no need of. */
  readonly skipsTab?: boolean;
  readonly submits?: boolean;
  /** Each of several quick clicks presses it. Otherwise a double click presses once. */
  readonly repeats?: boolean;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const press = (event: MouseEvent): void => {
    if (props.disabled || isBusy) return event.preventDefault();
    const result = props.onPress?.(event);
    if (!(result instanceof Promise)) return;
    setBusy(true);
    void result.finally(() => setBusy(false));
  };
  return (
    <button
      type={props.submits ? "submit" : "button"}
      class={`button ${props.kind ?? "plain"} ${props.class ?? ""}`}
      aria-disabled={props.disabled || isBusy || undefined}
      aria-label={props.label}
      title={props.label}
      tabIndex={props.skipsTab ? -1 : undefined}
      aria-keyshortcuts={props.shortcut}
      aria-pressed={props.pressed}
      aria-expanded={props.expanded}
      data-first={props.first || undefined}
      data-repeats={props.repeats || undefined}
      onClick={press}
    >
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </button>
  );
}

interface ScreenProps {
  readonly title: string;
  /** For a step within a screen: what Back does. */
  readonly onClose?: () => void;
  /** Beside the title or under it, and always in view. */
  readonly tabs?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A screen with a title and a way back. Its children are stacked, and scroll. */
export function Screen({ title, onClose, tabs, children }: ScreenProps): JSX.Element {
  const navigation = useContext(WaysOut)?.navigation;
  useStep(onClose);
  return (
    <>
      <div class="bar">
        <span lang={language.value.locale}>
          <Button
            kind="quiet"
            icon="back"
            label={say("back")}
            shortcut="Escape"
            onPress={() => navigation?.back()}
          />
        </span>
        <h1 tabIndex={-1}>{title}</h1>
        {tabs}
      </div>
      <div class="body stack">{children}</div>
    </>
  );
}

interface LabelledProps {
  readonly label: string;
  readonly hint?: string;
  /** Takes the place of the hint. */
  readonly error?: string | null;
  /** A table's problem is English whatever the language. */
  readonly errorLang?: "en";
}

function Labelled({
  id,
  label,
  hint,
  error,
  errorLang,
  children,
}: LabelledProps & { id: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children}
      {(error || hint) && (
        <p
          id={`${id}-note`}
          key={error}
          lang={error ? errorLang : undefined}
          dir={error && errorLang ? "ltr" : undefined}
          class={error ? "error" : "hint"}
          role={error ? "alert" : undefined}
        >
          {error || hint}
        </p>
      )}
    </div>
  );
}

interface SelectProps<Value> extends LabelledProps {
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, text: string])[];
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string | number>(props: SelectProps<Value>): JSX.Element {
  const id = useId();
  const change = (index: number): void => {
    const option = props.options[index];
    if (option) props.onChange(option[0]);
  };
  return (
    <Labelled {...props} id={id}>
      <select
        id={id}
        value={props.value}
        aria-describedby={props.error || props.hint ? `${id}-note` : undefined}
        onChange={({ currentTarget }) => change(currentTarget.selectedIndex)}
      >
        {props.options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

interface FieldProps extends LabelledProps {
  readonly value: string;
  readonly onInput: (text: string) => void;
  /** On Enter, or on leaving the field after a change. */
  readonly onCommit?: (text: string) => void;
  readonly kind?: "text" | "number" | "password";
  readonly maxLength?: number;
  /** What is typed next takes the place of all of it. */
  readonly selects?: boolean;
  readonly first?: boolean;
}

export function Field(props: FieldProps): JSX.Element {
  const id = useId();
  return (
    <Labelled {...props} id={id}>
      <input
        id={id}
        {...(props.kind === "password" ? { type: "password" } : { type: "text" })}
        inputMode={props.kind === "number" ? "numeric" : undefined}
        dir="auto"
        autocomplete="off"
        value={props.value}
        maxLength={props.maxLength}
        data-first={props.first || undefined}
        aria-invalid={props.error ? true : undefined}
        aria-describedby={props.error || props.hint ? `${id}-note` : undefined}
        onInput={({ currentTarget }) => props.onInput(currentTarget.value)}
        onFocus={({ currentTarget }) => props.selects && currentTarget.select()}
        onChange={({ currentTarget }) => props.onCommit?.(currentTarget.value)}
      />
    </Labelled>
  );
}

interface PasteBoxProps {
  readonly label: string;
  readonly placeholder: string;
  readonly value: string;
  /** The id of what is said about the text. */
  readonly describedBy?: string;
  readonly isInvalid?: boolean;
  readonly onInput: (text: string) => void;
}

/** For a list that is pasted or typed. It takes the focus when its screen opens. */
export function PasteBox(props: PasteBoxProps): JSX.Element {
  const id = useId();
  return (
    <Labelled label={props.label} id={id}>
      <textarea
        id={id}
        dir={props.value ? "auto" : undefined}
        rows={5}
        spellcheck={false}
        placeholder={props.placeholder}
        value={props.value}
        data-first
        aria-invalid={props.isInvalid || undefined}
        aria-describedby={props.describedBy}
        onInput={({ currentTarget }) => props.onInput(currentTarget.value)}
      />
    </Labelled>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly hint?: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, checked, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <span class="hint">{hint}</span>}
      </span>
    </label>
  );
}

export function Form(props: {
  readonly onSubmit: () => void;
  readonly class?: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form class={props.class ?? "stack"} onSubmit={submit}>
      {props.children}
    </form>
  );
}

/** `alt` is "" for a picture that only repeats the text beside it. */
export function Art(props: {
  readonly picture: Picture;
  readonly alt: string;
  readonly class?: string;
  readonly shape?: string;
}): JSX.Element {
  return (
    <img
      class={props.class ?? "art"}
      data-shape={props.shape}
      src={svgUrl(props.picture)}
      alt={props.alt}
    />
  );
}

/** Marks what is in English whatever the language. It has no box of its own. */
export function English({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <div class="english" lang="en" dir="ltr">
      {children}
    </div>
  );
}
