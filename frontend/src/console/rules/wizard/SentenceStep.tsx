import { useState } from "preact/hooks";
import { DialogButton } from "../../parts/DialogButton";
import { Failure, sentence } from "../../parts/Failure";
import { useTask } from "../../parts/task";
import { byId } from "../desk";
import type { RuleProblem } from "../payloads";
import type { Assembly } from "../sentence/assembly";
import { Mark } from "../sentence/BlockClause";
import { aboutSentence, filledIn, within } from "../sentence/body";
import { SentenceEditor } from "../sentence/SentenceEditor";
import { checkSentence, useSentenceCheck } from "./check";
import { Footer, type FooterProps } from "./Footer";
import type { StepProps } from "./steps";

export function SentenceStep({ onNext, ...props }: StepProps & FooterProps & { onNext(): void }) {
  const { application, catalog, draft, onChange } = props;
  const problems = useSentenceCheck(application.name, draft)?.problems.filter(aboutSentence) ?? [];
  const [refused, setRefused] = useState(false);
  const task = useTask();
  const pattern = byId(catalog.patterns, draft.pattern);
  if (!pattern) {
    return (
      <>
        <p class="banner bad" role="alert">
          The pattern that this rule watches for no longer exists.
        </p>
        <Footer {...props} />
      </>
    );
  }
  const check: Assembly["check"] = async (body) =>
    (await checkSentence(application.name, { ...draft, ...body })).problems;
  const next = async () => {
    const ready = draft.bindings.length > 0 && !(await check(draft)).some(aboutSentence);
    setRefused(!ready);
    if (ready) {
      onNext();
    }
  };
  const assembly: Assembly = {
    body: draft,
    catalog,
    pattern,
    problems,
    open: draft.template === undefined ? undefined : (byId(catalog.templates, draft.template)?.open ?? []),
    strict: refused || draft.version !== undefined,
    check,
    onChange: (body) => onChange({ ...draft, ...body }),
  };
  const general = problems.filter(
    ({ path }) => path === "pattern" || (path === "bindings" && draft.bindings.length > 0),
  );
  return (
    <>
      {draft.template !== undefined && <TemplateNote {...props} problems={problems} />}
      <p class="muted">Choose a highlighted word to change it.</p>
      <SentenceEditor assembly={assembly} />
      {general.map(({ message }) => (
        <p class="banner bad">{sentence(message)}</p>
      ))}
      {refused && (draft.bindings.length === 0 || problems.length > 0) && (
        <p class="banner bad" role="alert">
          {draft.bindings.length === 0 ? "Choose at least one action first." : "See to what is marked first."}
        </p>
      )}
      <Failure of={task.failure} />
      <Footer {...props}>
        <button type="button" class="button primary" aria-busy={task.busy} onClick={() => task.run(next)}>
          Next
        </button>
      </Footer>
    </>
  );
}

function TemplateNote({ catalog, draft, onChange, problems }: StepProps & { problems: RuleProblem[] }) {
  const template = byId(catalog.templates, draft.template);
  // A locked clause cannot be mended by hand.
  const locked = ({ path }: RuleProblem) => !template?.open?.some((outer) => within(path, outer));
  const mismatch = problems.find(({ path }) => within(path, "template")) ?? problems.find(locked);
  return (
    <div class="stack template-note">
      <div class="toolbar">
        <span class="grow">
          <span class="chip info">template</span>{" "}
          {template ? `This rule follows “${template.name}”, so only its blanks can change.` : "Its template is gone."}
        </span>
        {(catalog.space.editableTemplates || !template) && (
          <DialogButton
            label="Unlock"
            title="Unlock the rule"
            verb="Unlock"
            action={async () => onChange({ ...draft, template: undefined })}
          >
            <p>You can then change all of it. Once it is saved, it has no tie to the template any more.</p>
          </DialogButton>
        )}
      </div>
      {mismatch && template && (
        <Mark verb="change" message={mismatch.message}>
          <button
            type="button"
            class="button"
            onClick={() => onChange({ ...draft, ...filledIn(template, catalog, draft) })}
          >
            Rebuild from the template
          </button>
        </Mark>
      )}
    </div>
  );
}
