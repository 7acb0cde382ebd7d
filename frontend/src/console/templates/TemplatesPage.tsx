import { formatCount, formatMoment, formatNumber } from "../../model/format";
import { Notice } from "../../views/Page";
import { Loaded, Panel } from "../parts/Panel";
import { usePolled } from "../parts/polling";
import { type Column, Table } from "../parts/Table";
import { link, type Place } from "../place";
import { connection } from "../server/connection";
import type { Statistics, Template } from "../server/payloads";
import { KnowledgePanel } from "./KnowledgePanel";
import { RemoveTemplate, reasonFor, TemplateChip } from "./status";
import { TemplateEditor } from "./TemplateEditor";

const PROBLEMS: Column<Statistics["problems"][number]>[] = [
  { title: "Template", cell: ({ template }) => template },
  { title: "Phase", cell: ({ phase }) => phase },
  { title: "First at (UTC)", cell: ({ time }) => formatMoment(time) },
  { title: "Error", kind: "prose", cell: ({ message }) => message },
  { title: "Times", kind: "number", cell: ({ count }) => formatNumber(count) },
];

export function TemplatesPage({ place }: { place: Place }) {
  return place.item !== undefined || place.parameters.has("new") ? <TemplateEditor name={place.item} /> : <Overview />;
}

function Overview() {
  const templates = usePolled<Template[]>("api/templates");
  const problems = usePolled<Statistics>("api/statistics").value?.problems ?? [];
  const tools = connection.administrator && (
    <a class="button primary" href={link("templates", { new: "1" })}>
      New template
    </a>
  );
  const empty = (
    <Notice title="No templates yet">
      A template says what to look for.{" "}
      {connection.administrator ? "Write one here, or open one from a file." : "An administrator can deploy one."}
    </Notice>
  );
  return (
    <div class="sheet">
      <Panel title="Templates" tools={tools}>
        <Loaded from={templates}>
          {(rows) => (
            <Table rows={rows} columns={columns(templates.refresh)} keyOf={({ name }) => name} empty={empty} />
          )}
        </Loaded>
      </Panel>
      {problems.length > 0 && (
        <Panel title="Errors while running">
          <Table rows={problems} columns={PROBLEMS} empty="" />
        </Panel>
      )}
      <KnowledgePanel onChange={templates.refresh} />
    </div>
  );
}

function columns(onDone: () => void): Column<Template>[] {
  return [
    { title: "Name", cell: ({ name }) => <a href={link("templates", {}, name)}>{name}</a> },
    { title: "Status", cell: (template) => <TemplateChip template={template} /> },
    {
      title: "Reason",
      kind: "prose",
      cell: (template) => (
        <div>
          {reasonFor(template)}{" "}
          {template.warnings.length > 0 && (
            <span class="chip warning">{formatCount(template.warnings.length, "warning")}</span>
          )}
        </div>
      ),
    },
    {
      title: "Live situations",
      kind: "number",
      cell: ({ template, situations }) =>
        situations > 0 ? <a href={link("situations", { search: `live ${template}` })}>{situations}</a> : 0,
    },
    {
      title: "Actions",
      kind: "actions",
      cell: (template) => connection.administrator && <RemoveTemplate template={template} onDone={onDone} />,
    },
  ];
}
