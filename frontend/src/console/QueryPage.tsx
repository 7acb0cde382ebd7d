import { useEffect, useState } from "preact/hooks";
import { formatCount } from "../model/format";
import { Notice } from "../views/Page";
import { Editor } from "./editor/Editor";
import { sparql } from "./editor/languages";
import { CopyLink } from "./parts/controls";
import { Failure } from "./parts/Failure";
import { Kept } from "./parts/kept";
import { Panel } from "./parts/Panel";
import { Table } from "./parts/Table";
import { useTask } from "./parts/task";
import { link, type Place, useAddress } from "./place";
import type { Answer } from "./server/payloads";
import { send } from "./server/request";

const EXAMPLES = {
  Types: "SELECT ?type (COUNT(?node) AS ?nodes)\nWHERE { ?node a ?type }\nGROUP BY ?type\nORDER BY DESC(?nodes)",
  Streams: "?node fsp:providesMeasurement [ a ?measurement ]",
  Properties: "SELECT ?property (COUNT(*) AS ?uses)\nWHERE { ?node ?property ?value }\nGROUP BY ?property",
};

const lastQuery = new Kept<string>("sessionStorage", "query");

/** SPARQL on the knowledge in force. A link brings its query along, but leaves it to the reader to run it. */
export function QueryPage({ place }: { place: Place }) {
  const [text, setText] = useState(() => place.parameters.get("text") ?? lastQuery.get() ?? EXAMPLES.Types);
  const [asked, setAsked] = useState<string>();
  const [answer, setAnswer] = useState<Answer>();
  const task = useTask();
  const address = link("query", { text });
  useAddress(place, address);
  useEffect(() => lastQuery.set(text), [text]);
  const run = (query: string) =>
    task.run(async () => {
      setText(query);
      setAsked(query);
      setAnswer(undefined);
      setAnswer(await send<Answer>("POST", "api/query", { body: query }));
    });
  const diagnostics = task.failure?.problem.diagnostics;
  return (
    <div class="sheet">
      <Panel title="SPARQL query" tools={<CopyLink to={address} />}>
        <div class="query-editor">
          <Editor
            label="Query"
            language={sparql}
            text={text}
            marks={asked === undefined ? undefined : { text: asked, diagnostics: diagnostics ?? [] }}
            onChange={setText}
            onRun={run}
          />
        </div>
        <div class="toolbar">
          <button type="button" class="button primary" aria-busy={task.busy} onClick={() => run(text)}>
            Run
          </button>
          <span class="muted small grow">Ctrl+Enter. Write a SELECT or just a graph pattern.</span>
          <span class="wrap">
            <span class="muted small">Examples</span>
            {Object.entries(EXAMPLES).map(([name, query]) => (
              <button type="button" class="chip" onClick={() => run(query)}>
                {name}
              </button>
            ))}
          </span>
        </div>
        <Failure of={task.failure} />
      </Panel>
      {task.busy && <Notice kind="loading" title="Running the query" />}
      {answer && <Rows answer={answer} />}
    </div>
  );
}

function Rows({ answer: { columns, rows, more } }: { answer: Answer }) {
  const count = `${more ? "The first " : ""}${formatCount(rows.length, "row")}`;
  return (
    <Panel title="Answer" tools={<output class="muted">{count}</output>}>
      <Table<Answer["rows"][number]>
        rows={rows}
        columns={columns.map((title, index) => ({
          title,
          kind: rows.every((row) => typeof (row[index] ?? 0) === "number") ? "number" : "prose",
          cell: (row) => String(row[index] ?? ""),
        }))}
        empty={<Notice title="Nothing matches">The examples show which types and properties the knowledge has.</Notice>}
      />
    </Panel>
  );
}
