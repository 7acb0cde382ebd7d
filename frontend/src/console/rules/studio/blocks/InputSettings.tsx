import { Tick } from "../../../parts/fields";
import type { BlockInput, InputSetting } from "../../payloads";
import { ConstantField } from "../../sentence/ConstantField";
import { inWords, typeInWords } from "../../sentence/values";

const ORDERED = ["integer", "float", "timespan", "timestamp"];
const LISTED = ["integer", "float", "string", "timespan"];

export function isFixed(setting: InputSetting | undefined): boolean {
  return setting?.value !== undefined && !setting.editable;
}

interface SettingProps {
  input: BlockInput;
  setting: InputSetting;
  onChange(setting: InputSetting): void;
}

/** Whether an input is fixed or left to operators, and then within which limits. */
export function InputSettings({ input, setting, onChange }: SettingProps) {
  const { id, name, type, validator } = input;
  const fixed = setting.editable === false || isFixed(setting);
  const field = (label: string, member: "value" | "min" | "max") => (
    <ConstantField
      key={`${member} ${fixed}`}
      {...{ label, type }}
      bounds={validator}
      required={fixed}
      value={setting[member]}
      onChange={(value) => onChange({ ...setting, editable: !fixed, [member]: value })}
    />
  );
  const limits = [
    typeInWords(type),
    validator?.text,
    input.value !== undefined && `by default ${inWords(input.value, type)}`,
  ];
  return (
    <fieldset class="grant stack">
      <legend>
        {name} <span class="muted">{limits.filter(Boolean).join(", ")}</span>
      </legend>
      <div class="ticks">
        <Tick group={`input ${id}`} checked={!fixed} onChange={() => onChange({ ...setting, editable: true })}>
          Operators fill it in
        </Tick>
        <Tick
          group={`input ${id}`}
          checked={fixed}
          onChange={() => onChange({ value: setting.value ?? input.value, editable: false })}
        >
          Fixed
        </Tick>
      </div>
      <div class="pair quarters">
        {field(fixed ? "Value" : "Default", "value")}
        {!fixed && ORDERED.includes(type) && [field("At least", "min"), field("At most", "max")]}
        {!fixed && LISTED.includes(type) && (
          <ConstantField
            label="Only one of"
            type={`list<${type}>`}
            value={setting.oneOf}
            onChange={(list) => onChange({ ...setting, editable: true, oneOf: Array.isArray(list) ? list : undefined })}
          />
        )}
      </div>
    </fieldset>
  );
}
