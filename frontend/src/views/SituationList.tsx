import { useMemo, useState } from "preact/hooks";
import { formatClock, formatCount, formatDay, formatDuration } from "../model/format";
import type { Situation } from "../model/situation";
import type { Extensions, ViewProps } from "./context";
import { More, NodeLinks, nameOf, StatusChip, tint } from "./marks";
import { Notice } from "./Page";

interface ListProps extends ViewProps {
  listed: readonly Situation[];
  live: boolean;
  extensions: Extensions;
}

const PAGE = 60;
const DAY = 86400;

export function SituationList({ scene, view, listed, live, extensions }: ListProps) {
  const [shown, setShown] = useState(PAGE);
  const { query, status } = view.choices;
  const nodes = useMemo(() => {
    const part = query.trim().toLowerCase();
    return part ? scene.map.names.filter((name) => name.toLowerCase().includes(part)) : [];
  }, [scene.map, query]);
  const ordered = useMemo(() => (live ? listed.toSorted(byUrgency) : listed), [listed, live]);
  const statuses = useMemo(() => countStatuses(scene.situations, status), [listed]);
  return (
    <section class="situations" aria-label="Situations">
      <div class="row">
        <input
          class="field grow"
          type="search"
          aria-label="Search situations and nodes"
          placeholder="Search"
          value={query}
          onInput={(event) => view.set({ query: event.currentTarget.value })}
        />
        <select
          class="field"
          aria-label="Status"
          value={status ?? ""}
          onChange={(event) => view.set({ status: event.currentTarget.value || undefined })}
        >
          <option value="">All ({scene.situations.length})</option>
          {[...statuses].map(([name, count]) => (
            <option value={name}>
              {name} ({count})
            </option>
          ))}
        </select>
      </div>
      <div class="situations-scroll">
        {nodes.length > 0 && (
          <section class="found-nodes" aria-label="Nodes found">
            <h3>{formatCount(nodes.length, "node")}</h3>
            <NodeLinks names={nodes} view={view} key={query} />
          </section>
        )}
        <ul onKeyDown={moveFocus}>
          {ordered.slice(0, shown).map((situation) => (
            <li key={situation.key}>
              <Entry {...{ scene, view, situation, extensions }} />
            </li>
          ))}
        </ul>
        <More left={ordered.length - shown} onClick={() => setShown(shown + 4 * PAGE)} />
        {listed.length === 0 &&
          (scene.situations.length > 0 ? (
            <Notice title="No situation matches">Search by number, template, status or a node's name.</Notice>
          ) : (
            <Notice title={live ? "No situations yet" : "No situations"}>
              {extensions.emptyHint ??
                (scene.funnel?.indications
                  ? "There were indications, but none started a situation."
                  : "No rule of phase 1 raised an indication. Choose a node on the map to see its readings.")}
            </Notice>
          ))}
      </div>
    </section>
  );
}

function Entry({ scene, view, situation, extensions }: ViewProps & { situation: Situation; extensions: Extensions }) {
  const { start, end, ending } = situation;
  const long = scene.span && Math.floor(scene.span.end / DAY) > Math.floor(scene.span.start / DAY);
  return (
    <button
      type="button"
      class="situation-entry"
      aria-current={view.choices.situation === situation.key}
      onClick={() => view.chooseSituation(situation, scene)}
    >
      <span class="row">
        <span class="dot" style={tint(situation, scene)} />
        <strong class="grow clipped">{nameOf(situation, scene)}</strong>
        {extensions.situationTags?.(situation)}
        <StatusChip status={situation.status} />
      </span>
      <span class="small muted figures clipped">
        {long && `${formatDay(start).replace(/ \d+$/, "")}, `}
        {formatClock(start)} · {formatDuration(end - start)}
        {ending?.into !== undefined && ` · into ${ending.into}`}
      </span>
    </button>
  );
}

function byUrgency(a: Situation, b: Situation): number {
  return Number(b.status === "live") - Number(a.status === "live") || b.start - a.start;
}

function countStatuses(situations: readonly Situation[], chosen: string | undefined): Map<string, number> {
  const counts = new Map<string, number>(chosen === undefined ? [] : [[chosen, 0]]);
  for (const { status } of situations) {
    counts.set(status, (counts.get(status) ?? 0) + 1);
  }
  return new Map([...counts].sort());
}

function moveFocus(event: KeyboardEvent): void {
  const item = event.target instanceof Element ? event.target.closest("li") : null;
  const next = { ArrowDown: item?.nextElementSibling, ArrowUp: item?.previousElementSibling }[event.key];
  if (next) {
    event.preventDefault();
    next.querySelector("button")?.focus();
  }
}
