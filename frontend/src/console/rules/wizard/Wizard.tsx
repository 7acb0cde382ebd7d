import { useMemo, useState } from "preact/hooks";
import { at } from "../../../model/collections";
import { useFocus } from "../../parts/focus";
import { Kept } from "../../parts/kept";
import { Loaded } from "../../parts/Panel";
import { link } from "../../place";
import { Refusal, sendJson } from "../../server/request";
import { applicationRoute, byId, ruleRoute, useCatalog, useDesk } from "../desk";
import type { Application, Catalog, Rule, RuleDraft } from "../payloads";
import { ActivationStep } from "./ActivationStep";
import { Conflict } from "./Conflict";
import { blankDraft, PatternStep, SpaceStep, TemplateStep } from "./choosing";
import { Footer } from "./Footer";
import { SentenceStep } from "./SentenceStep";
import { QUESTIONS, type Step } from "./steps";

interface WizardProps {
  application: Application;
  /** How a new rule begins. */
  start?: "Pattern" | "Template";
  /** Or the rule that is edited, as it is stored now; null once it is gone. */
  edited?: { id: string; stored: Rule | null; refresh(): void };
}

interface Progress {
  step: Step;
  draft: RuleDraft;
}

/** Makes, edits or repairs a rule. What was entered stays in the browser's tab until it is saved or cancelled. */
export function Wizard({ application, start, edited }: WizardProps) {
  const { user } = useDesk().desk;
  const usable = application.spaces.filter((space) => space.usable);
  const [steps] = useState<Step[]>(() => [
    ...(start && usable.length !== 1 ? ["Space" as const] : []),
    ...(start ? [start] : []),
    "Sentence",
    "Activation",
  ]);
  const name = `rule ${user} ${application.name} ${start ?? `edit ${edited?.id}`}`;
  const kept = useMemo(() => new Kept<Progress>("sessionStorage", name), [name]);
  const fresh = () => ({
    step: at(steps, 0),
    draft: edited?.stored ?? blankDraft(usable.length === 1 ? at(usable, 0).id : ""),
  });
  const [resumed, setResumed] = useState(() => kept.get() !== undefined);
  const [{ step, draft }, setProgress] = useState<Progress>(() => kept.get() ?? fresh());
  const catalog = useCatalog(application, draft.space);
  const heading = useFocus<HTMLHeadingElement>(step);
  const index = steps.indexOf(step);
  const go = (progress: Progress) => {
    kept.set(progress);
    setProgress(progress);
    setResumed(false);
  };
  const onChange = (changed: RuleDraft) => go({ step, draft: changed });
  const advance = (changed: RuleDraft) => go({ step: at(steps, index + 1), draft: changed });
  const leave = (rule: string | undefined) => {
    kept.set(undefined);
    location.assign(link("rules", { application: application.name, ...(rule && { rule }) }));
  };
  const save = async () => {
    try {
      const saved = await (edited && draft.version !== undefined
        ? sendJson<Rule>("PUT", ruleRoute(application.name, edited.id), draft)
        : sendJson<Rule>("POST", `${applicationRoute(application.name)}/rules`, draft));
      leave(saved.id);
    } catch (thrown) {
      edited?.refresh();
      if (Refusal.of(thrown).problem.error !== "stale-version") {
        throw thrown;
      }
      heading.current?.focus();
      throw new Refusal(409, { message: "the rule has changed meanwhile. Choose above how to go on" });
    }
  };
  const footer = {
    onBack: index > 0 ? () => go({ step: at(steps, index - 1), draft }) : undefined,
    onCancel: () => leave(edited?.stored?.id),
  };
  const content = (loaded: Catalog) => {
    const props = { application, catalog: loaded, draft, onChange, ...footer };
    const suggested = (byId(loaded.templates, draft.template) ?? byId(loaded.patterns, draft.pattern))?.name;
    if (step === "Sentence") {
      return <SentenceStep {...props} onNext={() => advance({ ...draft, name: draft.name ?? suggested })} />;
    }
    if (step === "Activation") {
      return <ActivationStep {...props} onSave={save} />;
    }
    const Choice = step === "Pattern" ? PatternStep : TemplateStep;
    return [<Choice {...props} onChange={advance} />, <Footer {...footer} />];
  };
  const repairing = edited?.stored && edited.stored.consistency !== "ok";
  return (
    <div class="sheet narrow">
      <div class="toolbar">
        <h1 class="clipped grow">
          <a href={link("rules", { application: application.name })}>Rules</a> <span class="muted">/</span>{" "}
          {edited ? `${repairing ? "Repair" : "Edit"} “${edited.stored?.name ?? draft.name}”` : "New rule"}
        </h1>
        <ol class="steps" aria-label="Steps">
          {steps.map((each) => (
            <li aria-current={each === step ? "step" : undefined}>{each}</li>
          ))}
        </ol>
      </div>
      <section class="card stack roomy wizard">
        <h2 tabIndex={-1} ref={heading}>
          {QUESTIONS[step]}
        </h2>
        {resumed && edited?.stored !== null && (
          <p class="muted">
            This is where you left off.{" "}
            <button type="button" class="link" onClick={() => go(fresh())}>
              Start again
            </button>
          </p>
        )}
        {edited && draft.version !== undefined && (edited.stored?.version ?? Infinity) > draft.version && (
          <Conflict stored={edited.stored} {...{ draft, onChange }} />
        )}
        {step === "Space" ? (
          [<SpaceStep {...{ application, draft }} onChange={advance} />, <Footer {...footer} />]
        ) : (
          <>
            <Loaded from={catalog}>{content}</Loaded>
            {!catalog.value && <Footer {...footer} />}
          </>
        )}
      </section>
    </div>
  );
}
