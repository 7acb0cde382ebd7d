import { useState } from "preact/hooks";
import type { Value } from "../../../model/data";
import type { Bounds } from "../payloads";
import { elementType, inWords, readSpan, UNITS, type Unit, writeSpan } from "./values";

interface FieldProps {
  label: string;
  type: string;
  bounds?: Bounds;
  /** What it begins with. */
  value: Value | undefined;
  required?: boolean;
  /** Gets undefined while it is empty or invalid. Its form cannot be submitted while it is invalid. */
  onChange(value: Value | undefined): void;
}

/** An editor for a constant of a type. */
export function ConstantField(props: FieldProps) {
  const { type, bounds } = props;
  const element = elementType(type);
  const choices = element ? undefined : (bounds?.oneOf ?? (type === "boolean" ? [true, false] : undefined));
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: each of these is a control.
    <label class="labelled">
      {props.label}
      {choices ? (
        <ChoiceField {...props} choices={choices} />
      ) : type === "timespan" ? (
        <SpanField {...props} />
      ) : element ? (
        <ListField {...props} type={element} />
      ) : (
        <SingleField {...props} />
      )}
    </label>
  );
}

function ChoiceField({ type, value, required, onChange, choices }: FieldProps & { choices: Value[] }) {
  const chosen = choices.findIndex((each) => value !== undefined && inWords(each, type) === inWords(value, type));
  return (
    <select
      class="field"
      required={required}
      value={chosen < 0 ? "" : chosen}
      onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex - 1])}
    >
      <option value="">{required ? "Choose…" : ""}</option>
      {choices.map((each, index) => (
        <option value={index}>{inWords(each, type)}</option>
      ))}
    </select>
  );
}

function SpanField({ value, required, onChange }: FieldProps) {
  const [span, setSpan] = useState<{ count: string; unit: Unit }>(() => {
    const read = readSpan(value);
    return { count: String(read?.count ?? ""), unit: read?.unit ?? UNITS[2] };
  });
  const change = (count: string, unit: Unit) => {
    setSpan({ count, unit });
    onChange(count === "" ? undefined : writeSpan(Number(count), unit));
  };
  return (
    <span class="row">
      <input
        class="field grow"
        type="number"
        min={0}
        step="any"
        required={required}
        value={span.count}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => change(event.currentTarget.value, span.unit)}
      />
      <select
        class="field"
        aria-label="Unit"
        value={span.unit.sign}
        onChange={(event) => change(span.count, UNITS[event.currentTarget.selectedIndex] ?? span.unit)}
      >
        {UNITS.map(({ sign, word }) => (
          <option value={sign}>{word}s</option>
        ))}
      </select>
    </span>
  );
}

function ListField({ type, value, onChange, required }: FieldProps) {
  const [first] = useState(() => (Array.isArray(value) ? value.map((each) => asTyped(each, type)).join("\n") : ""));
  const change = (field: HTMLTextAreaElement) => {
    const lines = field.value
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    const wrong = lines.find((line) => read(line, type) === undefined);
    field.setCustomValidity(wrong === undefined ? "" : `“${wrong}” is no ${type}. Give one value a line.`);
    onChange(
      wrong !== undefined || (lines.length === 0 && !required)
        ? undefined
        : lines.map((line) => read(line, type) ?? null),
    );
  };
  return (
    <textarea
      class="field"
      rows={3}
      placeholder="One a line"
      defaultValue={first}
      onInput={(event) => change(event.currentTarget)}
    />
  );
}

function SingleField({ type, bounds, value, required, onChange }: FieldProps) {
  const [first] = useState(() => (value === undefined || value === null ? "" : asTyped(value, type)));
  const numeric = type === "integer" || type === "float";
  const bound = (limit: Value | undefined) => (numeric && typeof limit === "number" ? limit : undefined);
  const change = (field: HTMLInputElement) => {
    const constant = field.value === "" ? undefined : read(field.value, type);
    const wanted = type === "integer" ? "a whole number of at most 15 digits" : `a value of the type ${type}`;
    field.setCustomValidity(field.value !== "" && constant === undefined ? `Enter ${wanted}.` : "");
    onChange(constant);
  };
  return (
    <span class="row">
      <input
        class="field grow"
        type={numeric ? "number" : type === "timestamp" ? "datetime-local" : "text"}
        step={type === "float" ? "any" : 1}
        min={bound(bounds?.min)}
        max={bound(bounds?.max)}
        required={required}
        defaultValue={first}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => change(event.currentTarget)}
      />
      {type === "timestamp" && <span class="muted">UTC</span>}
    </span>
  );
}

function asTyped(value: Value, type: string): string {
  if (type === "timestamp" && !Number.isNaN(Date.parse(String(value)))) {
    return new Date(String(value)).toISOString().slice(0, 19);
  }
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** Undefined if the text is no value of the type. One that has no editor of its own is written as JSON. */
function read(text: string, type: string): Value | undefined {
  const number = Number(text);
  switch (type) {
    case "integer":
      return Number.isSafeInteger(number) ? number : undefined;
    case "float":
      return Number.isFinite(number) ? number : undefined;
    case "timestamp":
      return Number.isNaN(Date.parse(`${text}Z`)) ? undefined : new Date(`${text}Z`).toISOString();
    case "string":
    case "guid":
    case "timespan":
      return text;
    default:
      try {
        return JSON.parse(text);
      } catch {
        return type === "any" ? text : undefined;
      }
  }
}
