import { useMemo, useState } from "preact/hooks";
import type { LineSource, LinesData } from "../../model/data";
import { formatNumber } from "../../model/format";
import { More } from "../../views/marks";
import { ticksOf } from "../../views/time/ticks";

const PAGE = 12;
const HEIGHT = 20;
/** A label past this share of the axis would be cut off. */
const LABELLED = 0.92;

interface SourcesProps {
  data: LinesData;
  chosen: LineSource | undefined;
  onChoose: (source: LineSource | undefined) => void;
}

/** Each rule or output, the busiest first, with its count and its lines over time. */
export function Sources({ data, chosen, onChoose }: SourcesProps) {
  const [shown, setShown] = useState(PAGE);
  const ordered = useMemo(() => [...data.sources].sort((a, b) => b.count - a.count), [data]);
  const length = data.step * (ordered[0]?.bars.length ?? 1);
  return (
    <section class="card sources" aria-label="Rules and outputs">
      <table class="table">
        <thead>
          <tr>
            <th>Rule or output</th>
            <th class="program">Program</th>
            <th class="number">Lines</th>
            <th aria-label="Over time">
              <div class="axis">
                {ticksOf(data.start, data.start + LABELLED * length, 6).map(({ time, label }) => (
                  <span style={{ left: `${(100 * (time - data.start)) / length}%` }}>{label}</span>
                ))}
              </div>
            </th>
          </tr>
        </thead>
        <tbody>
          {ordered.slice(0, shown).map((source) => (
            <tr>
              <td>
                <button
                  type="button"
                  class="link"
                  aria-pressed={source === chosen}
                  onClick={() => onChoose(source === chosen ? undefined : source)}
                >
                  {nameOf(source)}
                </button>
              </td>
              <td class="program muted">{source.program}</td>
              <td class="number">{formatNumber(source.count)}</td>
              <td>
                <Bars counts={source.bars} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <More left={ordered.length - shown} onClick={() => setShown(shown + 10 * PAGE)} />
    </section>
  );
}

export function nameOf({ subject }: LineSource): string {
  return subject === null ? "All others" : subject || "Unnamed";
}

function Bars({ counts }: { counts: readonly number[] }) {
  const most = Math.max(...counts);
  const path = counts
    .map((count, bar) => (count > 0 ? `M${bar},${HEIGHT}v${-Math.max(2, (HEIGHT * count) / most)}h0.8V${HEIGHT}z` : ""))
    .join("");
  return (
    <svg class="bars" viewBox={`0 0 ${counts.length} ${HEIGHT}`} preserveAspectRatio="none" role="img">
      <title>The highest bar stands for {formatNumber(most)}</title>
      <path d={path} />
    </svg>
  );
}
