import { Notice } from "../../views/Page";
import { NodeLink } from "../live/NodeLink";
import { ActionButton } from "../parts/controls";
import { Loaded, Panel } from "../parts/Panel";
import { usePolled } from "../parts/polling";
import { type Column, Table } from "../parts/Table";
import { connection } from "../server/connection";
import type { Mute } from "../server/payloads";
import { describeMute, MuteNodes, Unmute, unmute } from "./actions";

export function Mutes() {
  const mutes = usePolled<Mute[]>("api/mutes");
  const columns: Column<Mute>[] = [
    { title: "Node", cell: ({ node }) => <NodeLink node={node} /> },
    { title: "Muted", cell: describeMute },
    { title: "Note", kind: "prose", cell: ({ note }) => note },
    {
      title: "Actions",
      kind: "actions",
      cell: ({ node }) => connection.administrator && <Unmute node={node} onDone={mutes.refresh} />,
    },
  ];
  const empty = (
    <Notice title="No node is muted">Mute one that is under repair, so that it starts no situations.</Notice>
  );
  const unmuteAll = async () => {
    for (const { node } of mutes.value ?? []) {
      await unmute(node);
    }
    mutes.refresh();
  };
  const tools = connection.administrator && (
    <>
      {(mutes.value?.length ?? 0) > 1 && <ActionButton label="Unmute all" action={unmuteAll} />}
      <MuteNodes onDone={mutes.refresh} />
    </>
  );
  return (
    <Panel title="Muted nodes" tools={tools}>
      <Loaded from={mutes}>{(rows) => <Table {...{ rows, columns, empty }} keyOf={({ node }) => node} />}</Loaded>
    </Panel>
  );
}
