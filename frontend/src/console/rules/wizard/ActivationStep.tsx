import { Failure } from "../../parts/Failure";
import { TextField, Tick } from "../../parts/fields";
import { useTask } from "../../parts/task";
import type { State } from "../payloads";
import { STATES } from "../schedule";
import { Clauses } from "../sentence/Wording";
import { Trial } from "../Trial";
import { useSentenceCheck } from "./check";
import { Footer, type FooterProps } from "./Footer";
import { ScheduleEditor } from "./ScheduleEditor";
import type { StepProps } from "./steps";

const MEANINGS: Record<State, string> = {
  active: "runs all the time",
  scheduled: "runs except in the pauses below",
  paused: "is saved, but does not run",
};

export function ActivationStep({ onSave, ...props }: StepProps & FooterProps & { onSave(): Promise<void> }) {
  const { application, catalog, draft, onChange } = props;
  const check = useSentenceCheck(application.name, draft);
  const task = useTask();
  const submit = (event: Event) => {
    event.preventDefault();
    task.run(onSave);
  };
  return (
    <form class="stack roomy" onSubmit={submit}>
      <div class="preview">{check ? <Clauses of={check.clauses} /> : "…"}</div>
      <div class="pair">
        <TextField label="Name" required value={draft.name} onInput={(name) => onChange({ ...draft, name })} />
        <TextField
          label="Description (optional)"
          value={draft.description}
          onInput={(description) => onChange({ ...draft, description })}
        />
      </div>
      <section class="stack" aria-label="When it runs">
        <fieldset>
          <legend>
            <h3>When it runs</h3>
          </legend>
          {(Object.keys(MEANINGS) as State[]).map((state) => (
            <Tick
              group="state"
              checked={draft.state === state}
              disabled={state === "scheduled" && draft.schedule.length === 0}
              onChange={() => onChange({ ...draft, state })}
            >
              {STATES[state]} <span class="muted">· {MEANINGS[state]}</span>
            </Tick>
          ))}
        </fieldset>
        <ScheduleEditor draft={draft} onChange={onChange} />
      </section>
      <section class="stack" aria-label="Trial">
        <h3>Try it on what was recorded</h3>
        <Trial application={application.name} draft={draft} actions={catalog.actions} />
      </section>
      <Failure of={task.failure} lead="It is not saved" />
      <Footer {...props}>
        <button type="submit" class="button primary" aria-busy={task.busy}>
          {draft.state === "paused" ? "Save paused" : "Save and activate"}
        </button>
      </Footer>
    </form>
  );
}
