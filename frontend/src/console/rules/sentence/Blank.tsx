import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../parts/Dialog";
import { capitalised, sentence } from "../../parts/Failure";
import type { BlockInput, RuleValue } from "../payloads";
import { type Assembly, changeChecked } from "./assembly";
import { asPrepared, valueAt, within, withValue } from "./body";
import { ValueEditor } from "./ValueEditor";
import { ValueText } from "./ValueText";

interface BlankProps {
  assembly: Assembly;
  path: string;
  input: BlockInput;
}

/** A value within a sentence, which opens its dialog. */
export function Blank(props: BlankProps) {
  const { assembly, path, input } = props;
  const [editing, setEditing] = useState(false);
  const value = shownValue(props);
  const text = value ? <ValueText value={value} type={input.type} outputs={assembly.pattern.outputs} /> : input.name;
  if (assembly.open && !assembly.open.some((open) => within(open, path))) {
    return <strong title="Set by the template">{text}</strong>;
  }
  const faulty = (value || assembly.strict) && assembly.problems.some((each) => within(each.path, path));
  return (
    <>
      <button
        type="button"
        class={`blank${value ? "" : " unset"}${faulty ? " faulty" : ""}`}
        aria-haspopup="dialog"
        title={input.name}
        onClick={() => setEditing(true)}
      >
        <span class="unseen">{value ? `${input.name}: ` : "Fill in: "}</span>
        {text}
      </button>
      {editing && <ValueDialog {...props} onClose={() => setEditing(false)} />}
    </>
  );
}

export function shownValue({ assembly, path, input }: BlankProps): RuleValue | undefined {
  return valueAt(assembly.body, path) ?? (assembly.template ? undefined : defaultOf({ assembly, path, input }));
}

/** What a rule takes for a blank that it leaves empty. */
function defaultOf({ assembly: { body, catalog }, path, input }: BlankProps): RuleValue | undefined {
  const prepared = valueAt(asPrepared(body, catalog), path);
  return prepared ?? (input.value === undefined ? undefined : { constant: input.value });
}

function ValueDialog({ onClose, ...blank }: BlankProps & { onClose(): void }) {
  const { assembly, path, input } = blank;
  const byDefault = defaultOf(blank);
  const first = valueAt(assembly.body, path) ?? byDefault;
  const [value, setValue] = useState(first ?? {});
  const { outputs } = assembly.pattern;
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => frame.current?.querySelector<HTMLElement>(".value-editor :is(input, select, textarea)")?.focus(), []);
  const reset = () => {
    assembly.onChange(withValue(assembly.body, path, undefined));
    frame.current?.closest("dialog")?.close();
  };
  const apply = () => changeChecked(assembly, withValue(assembly.body, path, value), path);
  const usual = JSON.stringify(value) === JSON.stringify(byDefault);
  const resetting = assembly.template
    ? path.includes("inputs.") && "Leave it open"
    : byDefault && !usual && ["Reset to ", <ValueText value={byDefault} type={input.type} outputs={outputs} />];
  return (
    <Dialog wide title={capitalised(input.name)} verb="Apply" action={apply} onClose={onClose}>
      <div class="stack" ref={frame}>
        {input.description && <p class="muted">{sentence(input.description)}</p>}
        <ValueEditor
          input={input}
          outputs={within(path, "inputs") ? undefined : outputs}
          value={first}
          onChange={setValue}
        />
        {resetting && (
          <p>
            <button type="button" class="link" onClick={reset}>
              {resetting}
            </button>
          </p>
        )}
      </div>
    </Dialog>
  );
}
