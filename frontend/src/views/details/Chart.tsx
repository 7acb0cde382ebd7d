import { useMemo } from "preact/hooks";
import { at, countWhile, extent, sample } from "../../model/collections";
import type { IndicationLine } from "../../model/data";
import { formatClock, formatCompact, formatNumber } from "../../model/format";
import { formatReading, type Series } from "../../model/measurement";
import type { Situation } from "../../model/situation";
import type { ViewProps } from "../context";
import { useSize } from "../hooks";
import { tint } from "../marks";
import { ticksOf } from "../time/ticks";

interface ChartProps extends ViewProps {
  series: Series;
  node: number | undefined;
  indications: readonly IndicationLine[];
  situations: readonly Situation[];
}

const LEFT = 42;
const TOP = 16;
const BOTTOM = 114;

/** One stream over the scene's span, with its indications on top, and tinted while a situation locks its node. */
export function Chart({ scene, view, series, node, indications, situations }: ChartProps) {
  const [frame, { width }] = useSize<HTMLElement>();
  const [start, end] = extent([
    scene.span?.start ?? Number.NaN,
    scene.span?.end ?? Number.NaN,
    ...extent(series.times),
  ]);
  const [least, most] = useMemo(() => extent(series.values), [series]);
  const room = Math.max(1, width - LEFT - 4);
  const x = (time: number) => LEFT + (room * (time - start)) / (end - start || 1);
  const y = (value: number) =>
    most > least ? BOTTOM - ((BOTTOM - TOP) * (value - least)) / (most - least) : (TOP + BOTTOM) / 2;
  const line = useMemo(() => pathOf(series, x, y), [series, width, start, end]);
  const held = useMemo(
    () =>
      situations.map((situation) => ({
        situation,
        path: situation.iterations
          .filter(({ registration }) => registration?.locked.some((name) => scene.map.find(name) === node))
          .map(
            (each) =>
              `M${x(each.start)} ${TOP}H${Math.max(x(each.end), x(each.start) + 1)}V${BOTTOM}H${x(each.start)}Z`,
          )
          .join(""),
      })),
    [situations, width, start, end],
  );
  const time = view.timeIn(scene);
  const value = series.values[countWhile(series.times, (other) => other <= time) - 1] ?? Number.NaN;
  const distinct = formatCompact(least) !== formatCompact(most);
  const axis = (level: number) =>
    series.labels?.[level]?.slice(0, 7) ?? (distinct ? formatCompact : formatNumber)(level);
  const marked = [
    ...sample(indications, 150),
    ...indications.filter((each) => each.classification === "new").slice(0, 150),
  ];
  return (
    <figure ref={frame}>
      <figcaption class="row">
        <span class="grow clipped muted">{series.measurement}</span>
        <strong class="figures reading">{formatReading(value, series.labels)}</strong>
      </figcaption>
      <svg
        class="chart"
        role="img"
        aria-label={`${series.measurement}, from ${axis(least)} to ${axis(most)}`}
        onPointerDown={(event) =>
          view.moveTo(
            start + ((event.clientX - event.currentTarget.getBoundingClientRect().left - LEFT) / room) * (end - start),
          )
        }
      >
        {held.map(({ situation, path }) => (
          <path class="chart-held" style={tint(situation, scene)} d={path} />
        ))}
        {[...new Set([least, most])].map((level) => (
          <>
            <path class="chart-grid" d={`M${LEFT} ${y(level)}h${room}`} />
            <text x={LEFT - 5} y={y(level) + 3} text-anchor="end">
              {axis(level)}
            </text>
          </>
        ))}
        {ticksOf(start, end, room / 64)
          .filter((tick) => x(tick.time) < width - 20)
          .map((tick) => (
            <text x={x(tick.time)} y={BOTTOM + 15} text-anchor="middle">
              {tick.label}
            </text>
          ))}
        <path class="chart-line" d={line} />
        <path class="chart-cursor" d={`M${x(time)} ${TOP}V${BOTTOM}`} />
        {[...new Set(marked.toReversed())].toReversed().map(({ time: raised, classification }) => (
          <path class={`indication ${classification}`} d={`M${x(raised)} ${TOP - 3}l-4 -8h8z`}>
            <title>{`Indication at ${formatClock(raised)}: ${classification}`}</title>
          </path>
        ))}
      </svg>
    </figure>
  );
}

/** Texts hold until the next, so they are drawn in steps. */
function pathOf(series: Series, x: (time: number) => number, y: (value: number) => number): string {
  const stepped = (series.labels?.length ?? 0) > 0;
  const moves = series.times.map((time, index) => {
    const left = x(time).toFixed(1);
    const top = y(at(series.values, index)).toFixed(1);
    return index === 0 ? `M${left} ${top}` : stepped ? `H${left}V${top}` : `L${left} ${top}`;
  });
  return `${moves.join("")}h2`;
}
