import { byId } from "../desk";
import type { BusinessPattern, RuleDraft, RuleTemplate } from "../payloads";
import { filledIn } from "../sentence/body";
import { Choices } from "../sentence/Choices";
import { Preview, Wording } from "../sentence/Wording";
import type { StepProps } from "./steps";

/** An empty rule in a space. */
export function blankDraft(space: string): RuleDraft {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone || "UTC";
  return { space, pattern: "", bindings: [], state: "active", zone, schedule: [] };
}

export function SpaceStep({ application, draft, onChange }: Omit<StepProps, "catalog">) {
  return (
    <Choices
      of={application.spaces}
      chosen={draft.space}
      barred={({ usable }) => (usable ? undefined : "It has nothing to build a rule from.")}
      onChoose={({ id }) => onChange(id === draft.space ? draft : blankDraft(id))}
    />
  );
}

export function PatternStep({ catalog, draft, onChange }: StepProps) {
  const { patterns, prepared, space } = catalog;
  const suggested = ({ id }: BusinessPattern) => prepared.some(({ pattern }) => pattern === id);
  const choose = ({ id, inputs }: BusinessPattern) => {
    const kept = Object.entries(draft.inputs ?? {}).filter(([input]) => byId(inputs, input)?.editable);
    onChange({ ...draft, pattern: id, inputs: Object.fromEntries(kept) });
  };
  return (
    <Choices
      of={[...patterns.filter(suggested), ...patterns.filter((each) => !suggested(each) && !space.preparedOnly)]}
      chosen={draft.pattern}
      more={(pattern) => (
        <>
          <span class="wording">
            <Wording of={pattern} />
          </span>
          {pattern.outputs.length > 0 && (
            <span class="muted small">Finds: {pattern.outputs.map(({ name }) => name).join(", ")}</span>
          )}
        </>
      )}
      onChoose={choose}
    />
  );
}

export function TemplateStep({ catalog, draft, onChange }: StepProps) {
  const choose = (template: RuleTemplate) =>
    onChange(
      template.id === draft.template ? draft : { ...draft, ...filledIn(template, catalog), template: template.id },
    );
  return catalog.templates.length === 0 ? (
    <p class="muted">This space has no templates.</p>
  ) : (
    <Choices
      of={catalog.templates}
      chosen={draft.template}
      more={(template) => <Preview body={template} catalog={catalog} />}
      onChoose={choose}
    />
  );
}
