import { formatNumber } from "../../../model/format";
import { DialogButton } from "../../parts/DialogButton";
import { Loaded, Panel } from "../../parts/Panel";
import { usePolled } from "../../parts/polling";
import { type Column, Table } from "../../parts/Table";
import { path, send } from "../../server/request";
import type { Channel } from "../payloads";

/** Where rules' actions go, and whether they get through. */
export function Channels() {
  const channels = usePolled<Channel[]>("api/desk/channels");
  const columns: Column<Channel>[] = [
    { title: "Channel", cell: ({ name }) => name },
    { title: "Kind", cell: ({ kind }) => kind ?? <span class="chip warning">not set up</span> },
    { title: "Waiting", kind: "number", cell: ({ waiting }) => formatNumber(waiting) },
    { title: "Last failure", kind: "prose", cell: ({ error }) => error },
    {
      title: "Actions",
      kind: "actions",
      cell: ({ name, waiting, error }) =>
        waiting > 0 &&
        error && (
          <DialogButton
            label="Give up"
            title={`Give up the next action of ${name}`}
            verb="Give up"
            action={() => send("DELETE", path`api/desk/channels/${name}/next`).finally(channels.refresh)}
          >
            <p>It is never delivered, and those behind it get their turn.</p>
          </DialogButton>
        ),
    },
  ];
  return (
    <Panel title="Channels">
      <Loaded from={channels}>
        {(rows) => (
          <Table
            {...{ rows, columns }}
            keyOf={({ name }) => name}
            empty={<p class="muted">No action has been sent.</p>}
          />
        )}
      </Loaded>
    </Panel>
  );
}
