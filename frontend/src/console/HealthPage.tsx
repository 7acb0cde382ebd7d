import { formatDuration, formatMoment, formatNumber } from "../model/format";
import { Figures, Loaded, Panel } from "./parts/Panel";
import { type Polled, usePolled, useRepeated } from "./parts/polling";
import { type Column, Table } from "./parts/Table";
import type { Health, Level, Statistics } from "./server/payloads";
import { send } from "./server/request";

const LEVELS = { down: ["bad", "✕"], degraded: ["warning", "!"], ok: ["good", "✓"] } as const;
const WORST_FIRST = Object.keys(LEVELS);

const FINDINGS: Column<Health["checks"][number]>[] = [
  { title: "Component", cell: ({ part }) => part },
  { title: "Status", cell: ({ status }) => <LevelChip level={status} /> },
  { title: "Finding", kind: "prose", cell: ({ message }) => message },
];

const RECEIVERS: Column<[string, number]>[] = [
  { title: "Receiver", cell: ([name]) => name },
  { title: "Lines not yet delivered", kind: "number", cell: ([, lines]) => formatNumber(lines) },
];

export function useHealth(): Polled<Health> {
  return useRepeated("health", () => send<Health>("GET", "health", { accept: 503, patience: 10 }), 2);
}

export function LevelChip({ level }: { level: Level }) {
  const [tone, sign] = LEVELS[level];
  return (
    <span class={`chip ${tone}`}>
      <span aria-hidden="true">{sign}</span> {level}
    </span>
  );
}

export function formatBytes(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${["B", "kB", "MB", "GB", "TB"][power]}`;
}

export function HealthPage() {
  const health = useHealth();
  const statistics = usePolled<Statistics>("api/statistics");
  const receivers = Object.entries(statistics.value?.undelivered ?? {});
  return (
    <div class="sheet">
      <Loaded from={statistics}>{(value) => <Figures of={figures(value)} />}</Loaded>
      <Panel title="Components">
        <Loaded from={health}>
          {({ checks }) => (
            <Table
              rows={checks.toSorted((a, b) => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status))}
              columns={FINDINGS}
              empty="No component has reported."
            />
          )}
        </Loaded>
      </Panel>
      {receivers.length > 0 && (
        <Panel title="Delivery">
          <Table rows={receivers} columns={RECEIVERS} empty="" />
        </Panel>
      )}
    </div>
  );
}

function figures({ watermark, processed, backlog, liveSituations, iterations, storeBytes }: Statistics) {
  return {
    "Event time (UTC)": watermark === undefined ? "no event yet" : formatMoment(watermark),
    "Processing lag": formatDuration(Math.max(0, (watermark ?? 0) - (processed ?? watermark ?? 0))),
    "Events waiting": backlog,
    "Live situations": liveSituations,
    Iterations: iterations,
    Store: formatBytes(storeBytes),
  };
}
