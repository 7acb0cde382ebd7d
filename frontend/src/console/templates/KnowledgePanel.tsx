import { Notice } from "../../views/Page";
import { formatBytes } from "../HealthPage";
import { Failure } from "../parts/Failure";
import { Loaded, Panel } from "../parts/Panel";
import { usePolled } from "../parts/polling";
import { type Column, Table } from "../parts/Table";
import { useTask } from "../parts/task";
import { connection } from "../server/connection";
import type { KnowledgePart } from "../server/payloads";
import { path, send } from "../server/request";
import { FileButton } from "./FileButton";

const PATIENCE = 600;

const COLUMNS: Column<KnowledgePart>[] = [
  { title: "Name", cell: ({ name }) => name },
  { title: "Size", kind: "number", cell: ({ bytes }) => formatBytes(bytes) },
];

export function KnowledgePanel({ onChange }: { onChange(): void }) {
  const parts = usePolled<KnowledgePart[]>("api/knowledge");
  const upload = useTask();
  const add = (file: File) =>
    upload.run(async () => {
      await send("PUT", path`api/knowledge/${file.name}`, { body: await file.arrayBuffer(), patience: PATIENCE });
      parts.refresh();
      onChange();
    });
  const empty = <Notice title="No knowledge yet">It names the nodes and their streams, as RDF or as a table.</Notice>;
  return (
    <Panel
      title="Knowledge"
      tools={connection.administrator && <FileButton label="Add or replace a file" busy={upload.busy} onChoose={add} />}
    >
      <Failure of={upload.failure} lead="The file was refused" />
      <Loaded from={parts}>{(rows) => <Table rows={rows} columns={COLUMNS} empty={empty} />}</Loaded>
    </Panel>
  );
}
