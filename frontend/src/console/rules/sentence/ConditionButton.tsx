import { useState } from "preact/hooks";
import { at } from "../../../model/collections";
import { Dialog } from "../../parts/Dialog";
import { Select } from "../../parts/fields";
import type { RuleValue } from "../payloads";
import { type Assembly, changeChecked } from "./assembly";
import { withBinding } from "./body";
import { ValueEditor } from "./ValueEditor";

interface ConditionProps {
  assembly: Assembly;
  /** Of the binding. */
  index: number;
  exception: boolean;
}

/** Adds a condition or an exception to an action. */
export function ConditionButton(props: ConditionProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {props.exception ? "Add an exception…" : "Add a condition…"}
      </button>
      {open && <ConditionDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ConditionDialog({ assembly, index, exception, onClose }: ConditionProps & { onClose(): void }) {
  const { body, pattern } = assembly;
  const [chosen, setChosen] = useState(0);
  const [value, setValue] = useState<RuleValue>();
  const { output, operator, input } = at(pattern.conditions, chosen);
  const choose = (place: number) => {
    setValue(at(pattern.conditions, place).input?.type === input?.type ? value : undefined);
    setChosen(place);
  };
  const add = () => {
    const earlier = at(body.bindings, index).conditions ?? [];
    const conditions = [...earlier, { output, operator, value: input && value, exception }];
    const changed = withBinding(body, index, () => ({ conditions }));
    return changeChecked(assembly, changed, `bindings.${index}.conditions.${earlier.length}`);
  };
  return (
    <Dialog wide title={exception ? "Add an exception" : "Add a condition"} verb="Add" action={add} onClose={onClose}>
      <Select
        label={exception ? "Do this unless" : "Do this only if"}
        value={String(chosen)}
        options={pattern.conditions.map(({ wording }, place) => [
          String(place),
          wording.map(({ text }) => text ?? "…").join(""),
        ])}
        onChange={(place) => choose(Number(place))}
      />
      {input && <ValueEditor key={input.type} {...{ input, value }} outputs={pattern.outputs} onChange={setValue} />}
    </Dialog>
  );
}
