import { useMemo, useState } from "preact/hooks";
import { extent, sample } from "../../model/collections";
import type { ResultLine, Value } from "../../model/data";
import { formatClock, formatMoment, formatNumber } from "../../model/format";
import { HEADING, isRecord, ownPosition } from "../../model/shapes";
import type { Situation } from "../../model/situation";
import type { ViewProps } from "../context";
import { Icon } from "../Icon";
import { More, NodeLink, NodeLinks } from "../marks";

const FIRST = 3;
const COORDINATE = /(lat|latitude|lon|lng|longitude)$/i;

/** A result's values. A number comes with its course over the situation's life. */
export function ValueList({
  scene,
  view,
  situation,
  result,
}: ViewProps & { situation: Situation; result: ResultLine }) {
  const results = useMemo(() => sample(situation.results, 150), [situation, scene.version]);
  return (
    <dl class="facts">
      {Object.entries(result.values).map(([name, value]) => (
        <>
          <dt>{name}</dt>
          <dd class="row figures">
            <ValueText {...{ scene, view, name, value }} key={name} />
            {typeof value === "number" && <Sparkline {...{ results, name, value }} iteration={result.iteration} />}
          </dd>
        </>
      ))}
    </dl>
  );
}

function ValueText({ scene, view, name, value }: ViewProps & { name: string; value: Value }) {
  const [shown, setShown] = useState(FIRST);
  const isNode = (member: Value): member is string =>
    typeof member === "string" && scene.map.find(member) !== undefined;
  if (typeof value === "number") {
    return <NumberText {...{ scene, name, value }} />;
  }
  if (isNode(value)) {
    return <NodeLink name={value} view={view} />;
  }
  if (value === null || typeof value !== "object") {
    return <span class={value === null ? "muted" : ""}>{String(value ?? "none")}</span>;
  }
  const entries = Object.entries(value);
  const position = isRecord(value) && entries.length === 2 ? ownPosition(value) : undefined;
  if (position || entries.length === 0) {
    return (
      <span class={position ? "" : "muted"}>
        {position ? `${position.lat.toFixed(5)}, ${position.lon.toFixed(5)}` : "none"}
      </span>
    );
  }
  if (Array.isArray(value) && value.every(isNode)) {
    return <NodeLinks names={value} view={view} first={value.length > 6 ? FIRST : 6} />;
  }
  const visible = entries.length > 6 ? entries.slice(0, shown) : entries;
  return (
    <div class="values-list grow">
      {Array.isArray(value) ? (
        visible.map(([, member]) => <ValueText {...{ scene, view, name }} value={member} />)
      ) : (
        <dl class="facts">
          {visible.map(([key, member]) => (
            <>
              <dt>{isNode(key) ? <NodeLink name={key} view={view} /> : key}</dt>
              <dd>
                <ValueText {...{ scene, view }} name={key} value={member} />
              </dd>
            </>
          ))}
        </dl>
      )}
      <More left={entries.length - visible.length} onClick={() => setShown(shown + 100)} />
    </div>
  );
}

function NumberText({ scene, name, value }: Pick<ViewProps, "scene"> & { name: string; value: number }) {
  // Only a number this large, and within a day of the run, is surely a time.
  if (scene.span && value > 1e8 && value > scene.span.start - 86400 && value < scene.span.end + 86400) {
    return <span title={`${formatMoment(value)} UTC (${value})`}>{formatClock(value)}</span>;
  }
  return HEADING.test(name) ? (
    <span class="row" title={String(value)}>
      {Math.round(value)}° <Icon name="arrow" turn={value} />
    </span>
  ) : (
    <span title={String(value)}>
      {COORDINATE.test(name) && Math.abs(value) <= 360 ? Number(value.toFixed(5)) : formatNumber(value)}
    </span>
  );
}

interface SparklineProps {
  results: readonly ResultLine[];
  name: string;
  value: number;
  iteration: number;
}

function Sparkline({ results, name, value, iteration }: SparklineProps) {
  const width = 96;
  const height = 16;
  const points = results.flatMap((result) => {
    const number = result.values[name];
    return typeof number === "number" ? [[result.iteration, number] as const] : [];
  });
  const [first, last] = extent([iteration, ...points.map(([x]) => x)]);
  const [least, most] = extent([value, ...points.map(([, y]) => y)]);
  // Rounding errors are no course.
  const flat = most - least <= 1e-9 * Math.abs(most);
  const x = (number: number) => (width * (number - first)) / (last - first);
  const y = (number: number) => (flat ? height / 2 : (height * (most - number)) / (most - least));
  return points.length > 2 && last > first ? (
    <svg class="sparkline" width={width} height={height} role="img">
      <title>{`From ${formatNumber(least)} to ${formatNumber(most)} over all iterations`}</title>
      <path d={`M${points.map(([a, b]) => `${x(a).toFixed(1)} ${y(b).toFixed(1)}`).join("L")}`} />
      <circle cx={x(iteration)} cy={y(value)} r="2.5" />
    </svg>
  ) : null;
}
