import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { at } from "../../../model/collections";
import { IconButton } from "../../../views/Icon";
import { byId } from "../desk";
import type { Binding, Body } from "../payloads";
import { ActionChooser } from "./ActionChooser";
import type { Assembly } from "./assembly";
import { Blank } from "./Blank";
import { BlockClause, Mark } from "./BlockClause";
import { withBinding, within } from "./body";
import { ConditionButton } from "./ConditionButton";
import { leadOf, offerFor, Wording, wordsOf } from "./Wording";

/** A rule as nested clauses with blanks. */
export function SentenceEditor({ assembly }: { assembly: Assembly }) {
  const { body, pattern, open, onChange } = assembly;
  const [adding, setAdding] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const wanted = useRef<string>();
  // The button that was pressed is often gone, and the keyboard would start again from the top.
  useLayoutEffect(() => {
    if (wanted.current) {
      (frame.current?.querySelector<HTMLElement>(wanted.current) ?? frame.current)?.focus();
    }
    wanted.current = undefined;
  });
  const add = (binding: Binding) => {
    wanted.current = ".bindings > li:last-child button";
    setAdding(false);
    onChange({ ...body, bindings: [...body.bindings, binding] });
  };
  const restructure = (changed: Body) => {
    wanted.current = ".add-action, .action-chooser button";
    onChange(changed);
  };
  return (
    <div class="sentence" tabIndex={-1} ref={frame}>
      <BlockClause {...{ assembly }} block={pattern} prefix="inputs" given={body.inputs} />
      <ol class="bindings">
        {body.bindings.map((_, index) => (
          <BindingClause {...{ assembly, index, restructure }} />
        ))}
      </ol>
      {!open && body.bindings.length > 0 && (
        <p>
          <button type="button" class="button add-action" aria-expanded={adding} onClick={() => setAdding(!adding)}>
            Add another action
          </button>
        </p>
      )}
      {!open && (adding || body.bindings.length === 0) && <ActionChooser assembly={assembly} onChoose={add} />}
    </div>
  );
}

interface BindingProps {
  assembly: Assembly;
  index: number;
  restructure(body: Body): void;
}

function BindingClause(props: BindingProps) {
  const { assembly, index, restructure } = props;
  const { body, catalog, pattern, open, problems } = assembly;
  const { action, inputs, conditions = [] } = at(body.bindings, index);
  const block = byId(catalog.actions, action);
  const path = `bindings.${index}`;
  const remove = () => restructure({ ...body, bindings: body.bindings.toSpliced(index, 1) });
  const tools = !open && <IconButton icon="close" kind="quiet" label={`Remove action ${index + 1}`} onClick={remove} />;
  return (
    <li>
      {block ? (
        <BlockClause {...{ assembly, block, tools }} prefix={`${path}.inputs`} given={inputs} />
      ) : (
        <div class="clause">
          <del class="words">then {action}</del>
          {tools}
        </div>
      )}
      {problems
        .filter((each) => each.path === path || each.path === `${path}.action`)
        .map(({ message }) => (
          <Mark verb="remove" message={message} />
        ))}
      <ul class="conditions">
        {conditions.map((_, place) => (
          <ConditionClause {...props} place={place} />
        ))}
      </ul>
      {!open && block && pattern.conditions.length > 0 && (
        <div class="wrap clause-tools">
          <ConditionButton {...{ assembly, index }} exception={false} />
          <ConditionButton {...{ assembly, index }} exception={true} />
        </div>
      )}
    </li>
  );
}

function ConditionClause({ assembly, index, place, restructure }: BindingProps & { place: number }) {
  const { body, pattern, open, problems } = assembly;
  const conditions = at(body.bindings, index).conditions ?? [];
  const condition = at(conditions, place);
  const offer = offerFor(pattern.conditions, condition);
  const path = `bindings.${index}.conditions.${place}`;
  const faults = problems.filter((each) => within(each.path, path));
  const remove = () => restructure(withBinding(body, index, () => ({ conditions: conditions.toSpliced(place, 1) })));
  return (
    <li>
      <div class="clause">
        <div class="words">
          <em>{leadOf(condition)}</em>{" "}
          {offer ? (
            <Wording of={wordsOf(offer)} blank={(input) => <Blank {...{ assembly, path, input }} />} />
          ) : (
            <code>{condition.expression ?? `${condition.output} ${condition.operator}`}</code>
          )}
        </div>
        {!open && (
          <IconButton
            icon="close"
            kind="quiet"
            label={`Remove the ${condition.exception ? "exception" : "condition"}`}
            onClick={remove}
          />
        )}
      </div>
      {faults.map(({ message }) => (
        <Mark verb={offer ? "change" : "remove"} message={message} />
      ))}
    </li>
  );
}
