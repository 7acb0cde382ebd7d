import { useState } from "preact/hooks";
import { formatMoment, shortName } from "../../model/format";
import { StatusChip } from "../../views/marks";
import { Notice } from "../../views/Page";
import { CopyLink, SearchField } from "../parts/controls";
import { Loaded, Panel } from "../parts/Panel";
import { usePolled, useSettled } from "../parts/polling";
import { type Column, Table } from "../parts/Table";
import { link, type Place, useAddress } from "../place";
import { connection } from "../server/connection";
import type { SituationRecord } from "../server/payloads";
import { Acknowledge, keyOf } from "./actions";
import { Mutes } from "./Mutes";

const PAGE = 25;
const NODES_NAMED = 3;

/** Every situation that the server has ever had, and not only those of the span on the live page. */
export function SituationsPage({ place }: { place: Place }) {
  const [typed, setTyped] = useState(place.parameters.get("search") ?? "");
  const [offset, setOffset] = useState(0);
  const search = useSettled(typed.trim(), 0.2);
  const found = usePolled<SituationRecord[]>("api/situations", {
    search: search || undefined,
    offset,
    limit: PAGE + 1,
  });
  const address = link("situations", search ? { search } : {});
  useAddress(place, address);
  const type = (text: string) => {
    setTyped(text);
    setOffset(0);
  };
  const tools = (
    <>
      <SearchField label="Search by number, template, status or node" value={typed} onInput={type} />
      <CopyLink to={address} />
    </>
  );
  const empty = search ? (
    <Notice title="No situation matches">
      Try a number, a template, a node that first indicated it, or a word such as live, final or unacknowledged.
    </Notice>
  ) : (
    <Notice title="No situations yet">They appear here as soon as a template finds one.</Notice>
  );
  return (
    <div class="sheet">
      <Panel title="Situations" tools={tools}>
        <Loaded from={found}>
          {(rows) => (
            <>
              <Table rows={rows.slice(0, PAGE)} columns={columns(found.refresh)} keyOf={keyOf} empty={empty} />
              {(offset > 0 || rows.length > PAGE) && (
                <div class="row">
                  <button type="button" class="button" disabled={offset === 0} onClick={() => setOffset(offset - PAGE)}>
                    Newer
                  </button>
                  <button
                    type="button"
                    class="button"
                    disabled={rows.length <= PAGE}
                    onClick={() => setOffset(offset + PAGE)}
                  >
                    Older
                  </button>
                </div>
              )}
            </>
          )}
        </Loaded>
      </Panel>
      <Mutes />
    </div>
  );
}

function columns(onDone: () => void): Column<SituationRecord>[] {
  return [
    {
      title: "Situation",
      cell: (record) => (
        <a href={link("live", { situation: keyOf(record) })}>
          {record.template} {record.situation}
        </a>
      ),
    },
    { title: "Status", cell: ({ ending }) => <StatusChip status={ending ?? "live"} /> },
    { title: "Indicated (UTC)", cell: ({ started }) => formatMoment(started) },
    {
      title: "Indicated by",
      kind: "prose",
      cell: ({ nodes }) =>
        nodes.slice(0, NODES_NAMED).map(shortName).join(", ") +
        (nodes.length > NODES_NAMED ? ` and ${nodes.length - NODES_NAMED} more` : ""),
    },
    { title: "Iterations", kind: "number", cell: ({ iteration }) => iteration },
    {
      title: "Acknowledged",
      cell: (record) =>
        record.acknowledgedBy ? (
          `by ${record.acknowledgedBy}`
        ) : connection.administrator ? (
          <Acknowledge record={record} onDone={onDone} />
        ) : (
          <span class="muted">no</span>
        ),
    },
  ];
}
