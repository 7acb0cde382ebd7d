import { append, at, extent } from "../../model/collections";
import type { Series } from "../../model/measurement";
import type { Reading, Scene } from "../../model/scene";
import type { Readings, StreamReadings } from "../server/payloads";
import { get } from "../server/request";

const CHART_POINTS = 2000;

/** Adds readings as about this many rows, each at the time of its newest. */
export function addRows(scene: Scene, series: readonly StreamReadings[], rows: number): void {
  const [first, last] = extent(series.flatMap(({ times }) => extent(times)));
  const width = (last - first + 0.001) / rows;
  const parts = new Map<number, (Reading & { time: number })[]>();
  for (const { node, measurement, times, values } of series) {
    values.forEach((value, index) => {
      const time = at(times, index);
      if (value !== null) {
        append(parts, Math.floor((time - first) / width), { node, measurement, value, time });
      }
    });
  }
  for (const [, readings] of [...parts].sort(([a], [b]) => a - b)) {
    scene.addReadings(extent(readings.map(({ time }) => time))[1], readings);
  }
}

/** One node's readings over a scene's span, in more detail than the map has them. */
export async function loadSeries(node: string, scene: Scene): Promise<Series[]> {
  const { start, end } = scene.span ?? { start: 0, end: 0 };
  const { series } = await get<Readings>("api/readings", { node, from: start, to: end + 0.001, points: CHART_POINTS });
  return series.map(({ measurement, times, values }) => {
    const labels = [...new Set(values.filter((value) => typeof value === "string"))];
    const numbers = values.map((value) => (typeof value === "string" ? labels.indexOf(value) : value));
    return {
      measurement,
      times: times.filter((_, index) => numbers[index] !== null),
      values: numbers.filter((value) => value !== null),
      labels,
    };
  });
}
