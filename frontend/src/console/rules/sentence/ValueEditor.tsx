import { useState } from "preact/hooks";
import { at } from "../../../model/collections";
import { Switch } from "../../parts/controls";
import { sentence } from "../../parts/Failure";
import { Tick } from "../../parts/fields";
import type { BlockInput, BlockOutput, RuleValue } from "../payloads";
import { ConcatEditor } from "./ConcatEditor";
import { ConstantField } from "./ConstantField";
import { fitting } from "./values";

const MOST_SUGGESTIONS = 20;

type Mode = "Fixed" | "Finding" | "Text with findings" | "Formula";

interface EditorProps {
  input: BlockInput;
  /** What the pattern finds. Without it, only a constant can be given. */
  outputs: readonly BlockOutput[] | undefined;
  /** What it begins with. */
  value: RuleValue | undefined;
  onChange(value: RuleValue): void;
}

/** The four ways to give a value. Each keeps what was entered while another is tried. */
export function ValueEditor({ input, outputs, value, onChange }: EditorProps) {
  const known = outputs ?? [];
  const fits = fitting(known, input.type);
  const free = outputs !== undefined && !input.validator;
  const offered: Record<Mode, boolean> = {
    Fixed: true,
    Finding: free && fits.length > 0,
    "Text with findings": free && input.type === "string" && known.length > 0,
    Formula: free,
  };
  const [mode, setMode] = useState<Mode>(offered[modeOf(value)] ? modeOf(value) : "Fixed");
  const [entered, setEntered] = useState<Record<Mode, RuleValue>>(() => ({
    Fixed: { constant: input.value },
    Finding: { output: fits[0]?.id },
    "Text with findings": { concat: [typeof value?.constant === "string" ? value : { constant: "" }] },
    Formula: { expression: "" },
    ...(value && { [modeOf(value)]: value }),
  }));
  const enter = (changed: RuleValue) => {
    setEntered({ ...entered, [mode]: changed });
    onChange(changed);
  };
  // The field keeps its own text, so a suggestion makes a new field.
  const [suggested, setSuggested] = useState(0);
  const suggest = (text: string) => {
    setSuggested(suggested + 1);
    enter({ constant: text });
  };
  const choose = (chosen: Mode) => {
    setMode(chosen);
    onChange(entered[chosen]);
  };
  const modes = (Object.keys(offered) as Mode[]).filter((each) => offered[each]);
  const { constant, output, concat = [], expression } = entered[mode];
  return (
    <>
      {modes.length > 1 && <Switch choices={modes} value={mode} onChange={choose} />}
      <div class="stack value-editor">
        {mode === "Fixed" && (
          <ConstantField
            key={suggested}
            label="Value"
            type={input.type}
            bounds={input.validator}
            value={constant}
            required={input.value !== ""}
            onChange={(changed) => enter({ constant: changed ?? (input.type === "string" ? "" : undefined) })}
          />
        )}
        {mode === "Fixed" && input.suggestions && (
          <p class="wrap">
            {input.suggestions.slice(0, MOST_SUGGESTIONS).map((each) => (
              <button type="button" class={each === constant ? "chip info" : "chip"} onClick={() => suggest(each)}>
                {each}
              </button>
            ))}
          </p>
        )}
        {mode === "Finding" && (
          <fieldset>
            <legend>Take what the pattern has found</legend>
            {fits.map(({ id, name, description }) => (
              <Tick group="output" checked={id === output} onChange={() => enter({ output: id })}>
                {name} {description && <span class="muted">{description}</span>}
              </Tick>
            ))}
          </fieldset>
        )}
        {mode === "Text with findings" && (
          <ConcatEditor pieces={concat} outputs={known} onChange={(pieces) => enter({ concat: pieces })} />
        )}
        {mode === "Formula" && (
          <>
            <label class="labelled">
              Formula
              <textarea
                class="field"
                rows={2}
                required
                spellcheck={false}
                placeholder={fits.length > 0 ? at(fits, 0).id : ""}
                value={expression}
                onInput={(event) => enter({ expression: event.currentTarget.value })}
              />
            </label>
            <p class="muted small">Put words in double quotes, and join them with +. A formula can use:</p>
            <ul class="small">
              {known.map(({ id, name }) => (
                <li>
                  <code>{id}</code> {name !== id && <span class="muted">{name}</span>}
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
      {input.validator && <p class="muted">{sentence(`Allowed: ${input.validator.text}`)}</p>}
    </>
  );
}

function modeOf(value: RuleValue | undefined): Mode {
  if (value?.concat) {
    return "Text with findings";
  }
  return value?.output !== undefined ? "Finding" : value?.expression !== undefined ? "Formula" : "Fixed";
}
