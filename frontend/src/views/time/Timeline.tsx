import { useMemo } from "preact/hooks";
import { at, clamp, countWhile } from "../../model/collections";
import { formatMoment } from "../../model/format";
import type { Scene } from "../../model/scene";
import type { Situation } from "../../model/situation";
import type { ViewProps } from "../context";
import { useSize } from "../hooks";
import { Controls } from "./Controls";
import { Lanes } from "./Lanes";
import { ticksOf } from "./ticks";
import "./time.css";

/** Where times lie along the slider and the lanes. */
export interface Axis {
  width: number;
  x: (time: number) => number;
}

const BAR_PITCH = 4;
const BAR_HEIGHT = 18;

interface TimelineProps extends ViewProps {
  listed: readonly Situation[];
  live: boolean;
  stalled: boolean;
}

/** The slider, over the indications' density, and below it the situations' lanes. */
export function Timeline({ scene, view, listed, live, stalled }: TimelineProps) {
  const [track, { width }] = useSize<HTMLDivElement>();
  const { start, end } = scene.span ?? { start: 0, end: 0 };
  const axis: Axis = useMemo(
    () => ({ width, x: (time) => width * clamp((time - start) / (end - start || 1), 0, 1) }),
    [width, start, end],
  );
  const density = useMemo(() => densityOf(scene, axis), [scene, scene.version, axis]);
  const time = view.timeIn(scene);
  const onKeyDown = (event: KeyboardEvent) => {
    const times = scene.measurement(view.choices.measurement)?.times ?? [];
    const later = times[countWhile(times, (other) => other <= time)] ?? time + (end - start) / 200;
    const earlier = times[countWhile(times, (other) => other < time) - 1] ?? time - (end - start) / 200;
    const target = { ArrowRight: later, ArrowUp: later, ArrowLeft: earlier, ArrowDown: earlier }[event.key];
    if (target !== undefined) {
      event.preventDefault();
      view.moveTo(clamp(target, start, end));
    }
  };
  return (
    <section class="timeline" aria-label="Timeline">
      <div class="timeline-row">
        <Controls {...{ scene, view, live, stalled }} />
        <div class="timeline-track" ref={track}>
          <svg class="timeline-axis" aria-hidden="true">
            <path class="timeline-density" d={density} />
            <path class="timeline-rail" d={`M0 24H${width}`} />
            <path class="timeline-rail played" d={`M0 24H${axis.x(time)}`} />
            {scene.span &&
              ticksOf(start, end, width / 80).map((tick) => (
                <text
                  x={axis.x(tick.time)}
                  y="43"
                  text-anchor={axis.x(tick.time) < 14 ? "start" : axis.x(tick.time) > width - 14 ? "end" : "middle"}
                >
                  {tick.label}
                </text>
              ))}
          </svg>
          <input
            type="range"
            aria-label="Time"
            title="The bars show when indications were raised"
            aria-valuetext={formatMoment(time)}
            min={start}
            max={end}
            step="any"
            value={time}
            disabled={start === end}
            onKeyDown={onKeyDown}
            onInput={(event) => view.moveTo(event.currentTarget.valueAsNumber)}
          />
        </div>
      </div>
      <Lanes {...{ scene, view, listed, axis }} />
    </section>
  );
}

function densityOf(scene: Scene, axis: Axis): string {
  const counts = new Int32Array(Math.floor(axis.width / BAR_PITCH) + 1);
  for (const { time } of scene.indications) {
    const bar = Math.floor(axis.x(time) / BAR_PITCH);
    counts[bar] = at(counts, bar) + 1;
  }
  const most = Math.max(4, ...counts);
  return [...counts]
    .map((count, bar) =>
      count > 0 ? `M${bar * BAR_PITCH} 21v${-(2 + (BAR_HEIGHT - 2) * Math.sqrt(count / most)).toFixed(1)}` : "",
    )
    .join("");
}
