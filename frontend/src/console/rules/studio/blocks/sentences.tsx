/** The forms of the two building blocks that are sentences themselves. */
import { useState } from "preact/hooks";
import { named, Select, TextField } from "../../../parts/fields";
import { byId } from "../../desk";
import type { Body, PreparedBinding, RuleTemplate } from "../../payloads";
import type { Assembly } from "../../sentence/assembly";
import { BlockClause } from "../../sentence/BlockClause";
import { openPaths } from "../../sentence/body";
import { SentenceEditor } from "../../sentence/SentenceEditor";
import { checkSentence } from "../../wizard/check";
import { blankDraft } from "../../wizard/choosing";
import { type FormProps, ItemForm } from "./ItemForm";
import { freshId } from "./saving";

export function TemplateForm(props: FormProps<RuleTemplate>) {
  const { catalog, blocks, item } = props;
  const [template, setTemplate] = useState(
    item ?? { id: "", name: "", pattern: catalog.patterns[0]?.id ?? "", bindings: [] },
  );
  const change = (changed: Partial<RuleTemplate>) => setTemplate({ ...template, ...changed });
  const assembly = assemblyOf(props, template, change);
  const after = {
    ...template,
    id: item?.id ?? freshId(template.name, blocks.templates),
    open: openPaths(template, catalog),
  };
  const fields = (
    <>
      <div class="pair">
        <TextField label="Name" required value={template.name} onInput={(name) => change({ name })} />
        <TextField
          label="Description (optional)"
          value={template.description}
          onInput={(description) => change({ description })}
        />
      </div>
      <Select
        label="Pattern"
        value={template.pattern}
        options={named(catalog.patterns)}
        onChange={(pattern) => change({ pattern, inputs: {} })}
      />
      <p class="muted">What you fill in is locked. A dashed blank is left to those who use the template.</p>
    </>
  );
  return (
    <ItemForm {...props} noun="rule template" fields={fields} change={{ kind: "templates", before: item, after }}>
      {assembly && <SentenceEditor assembly={assembly} />}
    </ItemForm>
  );
}

export function PreparedForm(props: FormProps<PreparedBinding>) {
  const { catalog, blocks, item } = props;
  const free = (pattern: string) =>
    catalog.actions.filter(
      ({ id }) =>
        (item?.pattern === pattern && item.action === id) ||
        !blocks.prepared.some((other) => other.pattern === pattern && other.action === id),
    );
  const firstFor = (pattern: string) => ({ pattern, action: free(pattern)[0]?.id ?? "" });
  const patterns = catalog.patterns.filter(({ id }) => free(id).length > 0);
  const [prepared, setPrepared] = useState<PreparedBinding>(item ?? firstFor(patterns[0]?.id ?? ""));
  const { pattern, action, inputs } = prepared;
  const assembly = assemblyOf(props, { pattern, bindings: [{ action, inputs }] }, ({ bindings }) =>
    setPrepared({ ...prepared, inputs: bindings[0]?.inputs }),
  );
  const block = byId(catalog.actions, action);
  const fields = (
    <>
      <div class="pair">
        <Select
          label="Pattern"
          value={pattern}
          options={named(patterns)}
          onChange={(id) => setPrepared(firstFor(id))}
        />
        <Select
          label="Action"
          value={action}
          options={named(free(pattern))}
          onChange={(id) => setPrepared({ pattern, action: id })}
        />
      </div>
      <p class="muted">
        The action is suggested for the pattern, with what you fill in here. Operators can change that.
      </p>
    </>
  );
  return (
    <ItemForm
      {...props}
      noun="prepared binding"
      fields={fields}
      change={{ kind: "prepared", before: item, after: prepared }}
    >
      {assembly && block && (
        <div class="sentence">
          <BlockClause {...{ assembly, block }} prefix="bindings.0.inputs" given={inputs} />
        </div>
      )}
    </ItemForm>
  );
}

function assemblyOf({ application, catalog }: FormProps<unknown>, body: Body, onChange: Assembly["onChange"]) {
  const pattern = byId(catalog.patterns, body.pattern);
  const check = async (changed: Body) =>
    (await checkSentence(application.name, { ...blankDraft(catalog.space.id), ...changed })).problems;
  return pattern && ({ body, catalog, pattern, problems: [], template: true, check, onChange } satisfies Assembly);
}
