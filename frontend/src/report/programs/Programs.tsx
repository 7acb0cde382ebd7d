import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { LineSource, LinesData } from "../../model/data";
import { formatCount, formatMoment, formatNumber } from "../../model/format";
import { More } from "../../views/marks";
import { Notice } from "../../views/Page";
import { type Line, readLines } from "./lines";
import { nameOf, Sources } from "./Sources";
import "./programs.css";

const PAGE = 100;

/** What the programs wrote. The children stand below the totals. */
export function Programs({ data, events, children }: { data: LinesData; events: number; children: ComponentChildren }) {
  const lines = useMemo(() => readLines(data), [data]);
  const [chosen, setChosen] = useState<LineSource>();
  const totals = [
    [events, "event", "events"],
    [total(data.sources.filter(({ log }) => log === "responses.jsonl")), "response", "responses"],
    [total(data.sources.filter(({ log }) => log === "matches.jsonl")), "match", "matches"],
  ] as const;
  return (
    <div class="programs">
      <ul class="totals row">
        {totals
          .filter(([count], place) => count > 0 || place === 0)
          .map(([count, one, several]) => (
            <li class="muted">
              <strong>{formatNumber(count)}</strong> {count === 1 ? one : several}
            </li>
          ))}
      </ul>
      {children}
      {data.sources.length === 0 ? (
        <Notice title="No responses or matches">No rule fired, and no output was written.</Notice>
      ) : (
        <>
          <Sources data={data} chosen={chosen} onChoose={setChosen} />
          <Table lines={lines} sources={data.sources} chosen={chosen} onClear={() => setChosen(undefined)} />
        </>
      )}
    </div>
  );
}

function total(sources: readonly LineSource[]): number {
  return sources.reduce((sum, source) => sum + source.count, 0);
}

interface TableProps {
  lines: readonly Line[];
  sources: readonly LineSource[];
  chosen: LineSource | undefined;
  onClear: () => void;
}

function Table({ lines, sources, chosen, onClear }: TableProps) {
  const [query, setQuery] = useState("");
  const [shown, setShown] = useState(PAGE);
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const held = chosen ? lines.filter((line) => line.source === chosen) : lines;
  const found = held.filter((line) => words.every((word) => line.words.includes(word)));
  const listed = chosen ? [chosen] : sources;
  return (
    <section class="card lines" aria-label="Lines">
      <div class="row">
        <input
          class="field"
          type="search"
          aria-label="Search the lines"
          placeholder="Search"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        {chosen && (
          <button type="button" class="chip info" title="Show all rules and outputs" onClick={onClear}>
            {nameOf(chosen)} ×
          </button>
        )}
        <span class="muted" role="status">
          {formatCount(found.length, "line")}
        </span>
      </div>
      {held.length < total(listed) && (
        <p class="thinned small">
          Thinned out: this table holds {formatNumber(held.length)} of {formatCount(total(listed), "line")}. All are in{" "}
          {[...new Set(listed.map(({ log }) => log))].join(" and ")}.
        </p>
      )}
      <table class="table">
        <thead>
          <tr>
            <th>Time (UTC)</th>
            <th class="program">Program</th>
            <th>Rule or output</th>
            <th>Message or value</th>
          </tr>
        </thead>
        <tbody>
          {found.slice(0, shown).map((line) => (
            <Row line={line} key={line} />
          ))}
        </tbody>
      </table>
      {found.length === 0 && <Notice title="No line matches">Search by any word or value of a line.</Notice>}
      <More left={found.length - shown} onClick={() => setShown(shown + 5 * PAGE)} />
    </section>
  );
}

function Row({ line }: { line: Line }) {
  const [open, setOpen] = useState(false);
  return (
    <tr>
      <td class="muted">{formatMoment(line.time)}</td>
      <td class="program muted">{line.source.program}</td>
      <td>{line.subject}</td>
      <td>
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>
            <strong>{line.lead}</strong>
            {line.facts.map(([name, value]) => (
              <span>
                {" "}
                <span class="muted">{name}</span> {value}
              </span>
            ))}
            {line.cut && (
              <span class="chip warning" title={`The whole line is in ${line.source.log}`}>
                cut
              </span>
            )}
          </summary>
          {open && <pre>{JSON.stringify(line.fields, null, 2)}</pre>}
        </details>
      </td>
    </tr>
  );
}
