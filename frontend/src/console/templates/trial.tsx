import { useState } from "preact/hooks";
import { formatCount, formatMoment } from "../../model/format";
import { Scene } from "../../model/scene";
import { ViewState } from "../../model/view-state";
import { Explorer } from "../../views/Explorer";
import { ExportMenu } from "../../views/ExportMenu";
import { Notice } from "../../views/Page";
import { ActionButton } from "../parts/controls";
import { sentence } from "../parts/Failure";
import { type Task, useTask } from "../parts/task";
import type { Diagnostic, Statistics, Trial } from "../server/payloads";
import { get, send } from "../server/request";
import { assignments, type Draft } from "./draft";

/** Longer than the server lets a trial run. */
const PATIENCE = 120;

interface Outcome {
  draft: Draft;
  trial: Trial;
  scene: Scene;
  view: ViewState;
}

export interface Trials extends Task {
  outcome: Outcome | undefined;
  /** On the last so many seconds of event time. */
  start(draft: Draft, name: string, seconds: number): void;
}

export function useTrials(): Trials {
  const task = useTask();
  const [outcome, setOutcome] = useState<Outcome>();
  const start = (draft: Draft, name: string, seconds: number) =>
    task.run(async () => {
      setOutcome(undefined);
      const { watermark = 0 } = await get<Statistics>("api/statistics");
      const query = { name, from: watermark - seconds, set: assignments(draft) };
      const trial = await send<Trial>("POST", "api/trial", { body: draft.text, query, patience: PATIENCE });
      const scene = Scene.of(trial.picture);
      const view = new ViewState();
      view.moveTo(scene.tellingTime);
      setOutcome({ draft, trial, scene, view });
    });
  return { ...task, outcome, start };
}

/** The errors that a draft made while it ran. */
export function errorsOf({ outcome, failure }: Trials, draft: Draft): Diagnostic[] {
  const found = outcome?.draft.text === draft.text ? outcome.trial.diagnostics : [];
  return failure ? [] : found.filter(({ severity }) => severity === "error");
}

export function TrialView({ trials: { busy, failure, outcome }, draft }: { trials: Trials; draft: Draft }) {
  if (busy) {
    return (
      <div class="stack centred">
        <Notice kind="loading" title="Running on the recorded events">
          Nothing live is touched. A trial may take up to a minute.
        </Notice>
        <ActionButton label="Stop" action={() => send("DELETE", "api/trial")} />
      </div>
    );
  }
  if (!outcome) {
    const line = failure?.problem.diagnostics?.[0]?.line;
    return failure ? (
      <Notice kind="error" title="The trial gave no results">
        {sentence((line ? `line ${line}: ` : "") + failure.message)}
      </Notice>
    ) : (
      <Notice title="No trial yet">
        A trial runs the text in the editor on the events that the server has kept, and shows what it would have found.
      </Notice>
    );
  }
  const { trial, scene, view } = outcome;
  return (
    <>
      <div class="toolbar strip">
        <output class="grow">
          Trial on {formatCount(trial.events, "event")} from {formatMoment(trial.from)} UTC
          {trial.shortened && ", since the whole span has too many"}.{" "}
          {(outcome.draft.text !== draft.text || outcome.draft.overrides !== draft.overrides) && (
            <span class="chip warning">edited since</span>
          )}
        </output>
        <ExportMenu scene={scene} />
      </div>
      <div class="fill">
        <Explorer scene={scene} view={view} />
      </div>
    </>
  );
}
