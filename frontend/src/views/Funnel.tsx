import type { Funnel as Figures } from "../model/data";
import { formatCount, formatNumber, formatShare } from "../model/format";

export function Funnel({ funnel }: { funnel: Figures }) {
  const { events, indications, situations, examined } = funnel;
  const stages = [
    [events, "event"],
    [indications, "indication"],
    [situations, "situation"],
  ] as const;
  const widest = Math.log(2 + Math.max(events, indications));
  return (
    <section class="funnel" aria-label="Funnel">
      <ol>
        {stages.map(([count, noun]) => (
          <li>
            <span class="muted">
              <strong style={{ color: "var(--ink)" }}>{formatNumber(count)}</strong> {noun}
              {count === 1 ? "" : "s"}
            </span>
            <span
              class="funnel-bar"
              title="On a logarithmic scale"
              style={{ width: `${(100 * Math.log1p(count)) / widest}%` }}
            />
          </li>
        ))}
      </ol>
      {examined !== undefined && events > 0 && (
        <p class="muted small" title={`${formatCount(examined, "event")} lay in a focus area`}>
          Phase 3 looked at <b style={{ color: "var(--ink)" }}>{formatShare(examined / events)}</b> of the events
        </p>
      )}
    </section>
  );
}
