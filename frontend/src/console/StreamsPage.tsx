import { useState } from "preact/hooks";
import { formatDuration, formatMoment, formatNumber } from "../model/format";
import { Notice } from "../views/Page";
import { NodeLink } from "./live/NodeLink";
import { DurationChoice, SearchField } from "./parts/controls";
import { Figures, Loaded, Panel } from "./parts/Panel";
import { usePolled, useSettled } from "./parts/polling";
import { type Column, Table } from "./parts/Table";
import type { SetAside, Source, Statistics, Stream } from "./server/payloads";

const ROWS = 50;
const SILENCES = [60, 300, 900, 3600, 86400];

const SOURCES: Column<Source>[] = [
  { title: "Source", cell: ({ connector, name }) => `${connector}/${name}` },
  {
    title: "State",
    cell: ({ idle }) => <span class={`chip ${idle ? "warning" : "good"}`}>{idle ? "idle" : "active"}</span>,
  },
  { title: "Newest event (UTC)", cell: ({ newest }) => (newest === undefined ? "none" : formatMoment(newest)) },
  { title: "Last heard", kind: "number", cell: ({ silent }) => `${formatDuration(Math.round(silent))} ago` },
];

const STREAMS: Column<Stream>[] = [
  { title: "Node", cell: ({ node }) => <NodeLink node={node} /> },
  { title: "Measurement", cell: ({ measurement }) => measurement },
  {
    title: "Newest event (UTC)",
    cell: ({ time }) => (time === undefined ? "none in the history" : formatMoment(time)),
  },
  { title: "Reading", kind: "number", cell: ({ value }) => value !== undefined && formatNumber(value) },
];

const SET_ASIDE: Column<SetAside>[] = [
  { title: "Received (UTC)", cell: ({ received }) => formatMoment(Date.parse(received) / 1000) },
  { title: "Source", cell: ({ source }) => source },
  { title: "Kind", cell: ({ kind }) => <span class={`chip ${kind === "late" ? "warning" : "bad"}`}>{kind}</span> },
  {
    title: "Reason",
    kind: "prose",
    cell: ({ reason, text }) => (
      <div>
        <p>{reason}</p>
        <code class="muted">{text}</code>
      </div>
    ),
  },
];

/** Who is sending, which streams have fallen silent, and what was not taken. */
export function StreamsPage() {
  const statistics = usePolled<Statistics>("api/statistics");
  const sources = usePolled<Source[]>("api/sources");
  const setAside = usePolled<SetAside[]>("api/set-aside", { newest: ROWS });
  const noSources = (
    <Notice title="Nothing is sending">
      Post events to <code>/api/events</code>, or send them by JMS, MQTT or STOMP.
    </Notice>
  );
  const nothingAside = <Notice title="Every event was taken">Late and rejected ones would be listed here.</Notice>;
  return (
    <div class="sheet">
      <Loaded from={statistics}>
        {({ accepted, setAside: { late, future, malformed } }) => (
          <Figures
            of={{
              "Accepted since the start": accepted,
              Late: late,
              "Rejected as malformed": malformed,
              "Rejected as future": future,
            }}
          />
        )}
      </Loaded>
      <Panel title="Sources">
        <Loaded from={sources}>{(rows) => <Table rows={rows} columns={SOURCES} empty={noSources} />}</Loaded>
      </Panel>
      <SilentStreams />
      <Panel title="Late and rejected events" tools={<span class="muted">Up to {ROWS}, newest first</span>}>
        <Loaded from={setAside}>
          {(rows) => <Table rows={rows.toReversed()} columns={SET_ASIDE} empty={nothingAside} />}
        </Loaded>
      </Panel>
    </div>
  );
}

function SilentStreams() {
  const [silent, setSilent] = useState(300);
  const [typed, setTyped] = useState("");
  const node = useSettled(typed.trim(), 0.2);
  const streams = usePolled<Stream[]>("api/streams", { silent, node, limit: ROWS + 1 }, 3);
  const tools = (
    <>
      <SearchField label="Search by node" value={typed} onInput={setTyped} />
      <DurationChoice label="Silent for" value={silent} choices={SILENCES} onChange={setSilent} />
    </>
  );
  const empty = (
    <Notice title={node ? "No such stream is silent" : "No stream is silent"}>
      Silence is measured in event time, which holds while no source is sending.
    </Notice>
  );
  return (
    <Panel title="Silent streams" tools={tools}>
      <Loaded from={streams}>
        {(rows) => (
          <>
            <Table rows={rows.slice(0, ROWS)} columns={STREAMS} empty={empty} />
            {rows.length > ROWS && <p class="muted">There are more than {ROWS}. Search to narrow them down.</p>}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
