import { useState } from "preact/hooks";
import { formatCount, formatMoment } from "../../model/format";
import { Failure, sentence } from "../parts/Failure";
import { Select } from "../parts/fields";
import { useTask } from "../parts/task";
import { type Query, sendJson } from "../server/request";
import { applicationRoute } from "./desk";
import { Firings } from "./Firings";
import type { Named, RuleDraft, RuleTrial } from "./payloads";

const DAY = 86_400;
const PATIENCE = 120;
/** The recorded history counts as up to date if it ends at most this many seconds ago. */
const FRESH = 3600;

const LENGTHS = { "24 hours": DAY, "7 days": 7 * DAY, "30 days": 30 * DAY };
type Period = keyof typeof LENGTHS | "yesterday";

const PERIODS: [Period, string][] = [
  ["24 hours", "The last 24 hours"],
  ["yesterday", "Yesterday"],
  ["7 days", "The last 7 days"],
  ["30 days", "The last 30 days"],
];

interface TrialProps {
  application: string;
  draft: RuleDraft;
  actions: readonly Named[] | undefined;
}

/** Runs a rule over the recorded history. An outcome is shown only while the rule still says the same. */
export function Trial({ application, draft, actions }: TrialProps) {
  const [period, setPeriod] = useState<Period>("24 hours");
  const [last, setLast] = useState<{ subject: string; period: Period; outcome: RuleTrial }>();
  const task = useTask();
  const { space, pattern, inputs, bindings, zone, owner } = draft;
  // A paused rule is tried as it would be once it runs.
  const schedule = draft.state === "active" ? [] : draft.schedule;
  const tried = {
    space,
    pattern,
    inputs,
    bindings,
    zone,
    owner,
    schedule,
    state: schedule.length > 0 ? "scheduled" : "active",
  };
  const subject = JSON.stringify(tried);
  const run = async () => {
    setLast(undefined);
    const options = { query: queryFor(period), patience: PATIENCE };
    const route = `${applicationRoute(application)}/rule-trial`;
    setLast({
      subject,
      period,
      outcome: await sendJson("POST", route, { ...tried, id: draft.id, template: draft.template }, options),
    });
  };
  const shown = last?.subject === subject ? last : undefined;
  return (
    <div class="stack trial">
      <div class="toolbar">
        <Select bare label="Period of the trial" value={period} options={PERIODS} onChange={setPeriod} />
        <button type="button" class="button" aria-busy={task.busy} onClick={() => task.run(run)}>
          Try it
        </button>
        <span class="muted">Nothing is sent to anyone.</span>
      </div>
      <Failure of={task.failure} lead="The trial did not run" />
      <output class="trial-verdict">{task.busy ? "Trying…" : shown && verdict(shown.outcome, shown.period)}</output>
      {shown && <Outcome outcome={shown.outcome} actions={actions} />}
    </div>
  );
}

function Outcome({ outcome, actions }: { outcome: RuleTrial; actions: TrialProps["actions"] }) {
  const { from, to, shortened, examples, problems } = outcome;
  return (
    <>
      <p class="muted small">
        From {formatMoment(from)} to {formatMoment(to)} UTC.
        {shortened && " The period held too many events, so its oldest were left out."}
        {examples.length < outcome.actions &&
          ` These are the first ${examples.length} of its ${outcome.actions} actions.`}
      </p>
      {problems.map((problem) => (
        <p class="banner warning">{sentence(problem)}</p>
      ))}
      <Firings of={examples} actions={actions} />
    </>
  );
}

function queryFor(period: Period): Query {
  if (period !== "yesterday") {
    return { length: LENGTHS[period] };
  }
  const now = new Date();
  const midnight = (back: number) => new Date(now.getFullYear(), now.getMonth(), now.getDate() - back).getTime() / 1000;
  return { from: midnight(1), to: midnight(0) };
}

function verdict({ to, events, firings }: RuleTrial, period: Period): string {
  const fresh = Math.abs(Date.now() / 1000 - to) < FRESH;
  const when = period === "yesterday" ? period : `in the last ${period}${fresh ? "" : " on record"}`;
  if (firings > 0) {
    return `This would have fired ${firings === 1 ? "once" : formatCount(firings, "time")} ${when}.`;
  }
  return events === 0
    ? `Nothing that this rule looks at was recorded ${when}, so the trial cannot tell.`
    : `This would not have fired ${when}.`;
}
