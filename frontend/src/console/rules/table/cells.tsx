import { useState } from "preact/hooks";
import { Dialog } from "../../parts/Dialog";
import { Failure } from "../../parts/Failure";
import { Select } from "../../parts/fields";
import { useTask } from "../../parts/task";
import { sendJson } from "../../server/request";
import { ruleRoute, useCatalog } from "../desk";
import type { Application, Rule, State } from "../payloads";
import { STATES } from "../schedule";

export interface RuleProps {
  application: Application;
  rule: Rule;
  /** The rule may have changed. */
  onChanged(): void;
}

function adjust(
  { application, rule, onChanged }: RuleProps,
  change: { version: number; state?: State; owner?: string },
) {
  return sendJson<Rule>("PATCH", ruleRoute(application.name, rule.id), change).finally(onChanged);
}

export function StateCell(props: RuleProps) {
  const task = useTask();
  // Until the table has caught up, a second change must build on the first.
  const [saved, setSaved] = useState<Rule>();
  const [asked, setAsked] = useState<State>();
  const rule = saved && saved.version > props.rule.version ? saved : props.rule;
  const change = (state: State) =>
    task.run(async () => {
      setAsked(state);
      setSaved(await adjust(props, { version: rule.version, state }));
    });
  const state = task.busy && asked ? asked : rule.state;
  const offered = (Object.entries(STATES) as [State, string][]).filter(
    ([each]) => each !== "scheduled" || rule.schedule.length > 0,
  );
  return (
    <span>
      <span class={`state ${rule.consistency === "ok" ? state : "stopped"}`}>
        {rule.writable && rule.consistency !== "error" ? (
          <Select bare label={`State of ${rule.name}`} value={state} options={offered} onChange={change} />
        ) : (
          STATES[state]
        )}
      </span>
      <Failure of={task.failure} />
    </span>
  );
}

export function OwnerCell(props: RuleProps) {
  const { name, owner, writable } = props.rule;
  const [open, setOpen] = useState(false);
  return writable ? (
    <span>
      <button
        type="button"
        class="link owner"
        aria-label={`${owner}: change the owner of ${name}`}
        onClick={() => setOpen(true)}
      >
        {owner}
      </button>
      {open && <OwnerDialog {...props} onClose={() => setOpen(false)} />}
    </span>
  ) : (
    owner
  );
}

/** It asks, since giving a rule away can cost the right to take it back. */
function OwnerDialog({ onClose, ...props }: RuleProps & { onClose(): void }) {
  const { application, rule } = props;
  const [owner, setOwner] = useState(rule.owner);
  const owners = new Set([rule.owner, ...(useCatalog(application, rule.space).value?.owners ?? [])]);
  return (
    <Dialog
      title={`Hand over ${rule.name}`}
      verb="Hand over"
      action={() => adjust(props, { version: rule.version, owner })}
      onClose={onClose}
    >
      <Select label="Owner" value={owner} options={[...owners].map((each) => [each, each])} onChange={setOwner} />
      <p class="muted">Its messages to “me” go to its owner. You may not be able to change it afterwards.</p>
    </Dialog>
  );
}
