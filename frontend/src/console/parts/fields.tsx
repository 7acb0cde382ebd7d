import type { ComponentChildren } from "preact";

interface TextProps {
  label: string;
  value: string | undefined;
  required?: boolean;
  onInput(text: string): void;
}

export function TextField({ label, value = "", required, onInput }: TextProps) {
  return (
    <label class="labelled">
      {label}
      <input class="field" {...{ value, required }} onInput={(event) => onInput(event.currentTarget.value)} />
    </label>
  );
}

interface SelectProps<T> {
  label: string;
  /** Only a screen reader gets the label. */
  bare?: boolean;
  value: T;
  /** Each value, with its words. */
  options: readonly (readonly [T, string])[];
  onChange(value: NoInfer<T>): void;
}

export function Select<T extends string>({ label, bare, value, options, onChange }: SelectProps<T>) {
  const select = (
    <select
      class="field"
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value as T)}
    >
      {options.map(([each, words]) => (
        <option value={each}>{words}</option>
      ))}
    </select>
  );
  return bare ? (
    select
  ) : (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds the select.
    <label class="labelled">
      {label}
      {select}
    </label>
  );
}

interface TickProps {
  /** Makes it one of the radio buttons of that name. */
  group?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Tick({ group, checked, disabled, onChange, children }: TickProps) {
  return (
    <label class="tick">
      <input
        type={group ? "radio" : "checkbox"}
        name={group}
        {...{ checked, disabled }}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

/** As options of a {@link Select}. */
export function named(things: readonly { id: string; name: string }[]): [string, string][] {
  return things.map(({ id, name }) => [id, name]);
}
