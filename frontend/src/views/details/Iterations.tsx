import { useState } from "preact/hooks";
import { clamp } from "../../model/collections";
import { formatClock } from "../../model/format";
import type { Iteration, Situation } from "../../model/situation";
import type { ViewProps } from "../context";
import { IconButton } from "../Icon";

const AROUND = 7;

/** The iterations around the one that is shown. */
export function Iterations({ view, situation, current }: ViewProps & { situation: Situation; current?: Iteration }) {
  const [rows, setRows] = useState(AROUND);
  const all = situation.stretches.flatMap((stretch) => stretch.iterations);
  const place = current ? all.indexOf(current) : -1;
  const from = clamp(place - (rows >> 1), 0, Math.max(0, all.length - rows));
  const step = (label: string, icon: "left" | "right", target: Iteration | undefined) => (
    <IconButton
      {...{ icon, label }}
      kind="quiet"
      disabled={!target}
      onClick={() => target && view.chooseIteration(situation, target)}
    />
  );
  return (
    <section aria-label="Iterations">
      <div class="row">
        <h3 class="grow">Iterations</h3>
        {step("Previous iteration", "left", all[place - 1])}
        {step("Next iteration", "right", all[place + 1])}
      </div>
      <table class="table">
        <thead>
          <tr>
            <th>No.</th>
            <th>Frame</th>
            <th class="number">Locked</th>
            <th class="number">Focus</th>
            <th>Result</th>
          </tr>
        </thead>
        <tbody>
          {all.slice(from, from + rows).map((iteration) => (
            <tr key={iteration.number} aria-current={iteration === current}>
              <td>
                <button
                  type="button"
                  class="link"
                  aria-label={`Iteration ${iteration.number}`}
                  onClick={() => view.chooseIteration(situation, iteration)}
                >
                  {iteration.number}
                </button>
              </td>
              <td title={`Until ${formatClock(iteration.end)}`}>{formatClock(iteration.start)}</td>
              <td class="number">{iteration.registration?.locked.length}</td>
              <td class="number">{iteration.registration?.focus.length}</td>
              <td class="muted">{iteration.results.at(-1)?.type}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {all.length > rows && (
        <button type="button" class="link small" onClick={() => setRows(rows + 200)}>
          Show more of the {all.length}
        </button>
      )}
    </section>
  );
}
