/** Results as files for other tools. `fovea export` writes the same, and a browser test holds the two together. */
import { append } from "./collections";
import type { ResultLine, Value, Values } from "./data";
import { formatIso } from "./format";
import type { NodeMap, Position } from "./node-map";
import { positionIn, shapesOf } from "./shapes";
import { situationKey } from "./situation";

const FIELDS = ["id", "template", "situation", "type", "iteration", "start", "end", "into", "splitFrom", "reason"];
const FORMULA = /^\s*[=+\-@]|^[\t\r\n]/;
const BYTE_ORDER_MARK = "\uFEFF";

export function toCsv(results: readonly ResultLine[]): string {
  const names = [...new Set(results.flatMap((result) => Object.keys(result.values)))].sort();
  const rows = results.map((result) => {
    const fields = fieldsOf(result);
    const position = positionIn(result.values);
    const values = new Map(Object.entries(result.values));
    return [
      ...FIELDS.map((name) => fields[name]),
      position?.lat,
      position?.lon,
      ...names.map((name) => values.get(name)),
    ];
  });
  const header = [...FIELDS, "lat", "lon", ...names.map((name) => `values.${name}`)];
  return BYTE_ORDER_MARK + [header, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("");
}

export function toGeoJson(results: readonly ResultLine[], map: NodeMap): string {
  const tracks = new Map<string, { result: ResultLine; position: Position }[]>();
  const features: Values[] = results.map((result) => {
    const position = positionIn(result.values);
    if (position) {
      append(tracks, situationKey(result.template, result.situation), { result, position });
    }
    return feature(geometryOf(result.values, map), { ...fieldsOf(result), values: result.values });
  });
  for (const [id, track] of tracks) {
    if (track[0] && track.length > 1) {
      const { template, situation } = track[0].result;
      const coordinates = track.map(({ position }) => coordinatesOf(position));
      features.push(feature({ type: "LineString", coordinates }, { id, template, situation, type: "track" }));
    }
  }
  return JSON.stringify({ type: "FeatureCollection", features });
}

function fieldsOf(result: ResultLine): Values {
  const line: Record<string, unknown> = { ...result, start: formatIso(result.start), end: formatIso(result.end) };
  return Object.fromEntries(
    FIELDS.filter((name) => line[name] !== undefined).map((name) => [name, line[name] as Value]),
  );
}

function cell(value: Value | undefined): string {
  if (value == null || typeof value === "number" || typeof value === "boolean") {
    return String(value ?? "");
  }
  const texts = Array.isArray(value) ? value : [value];
  const text = texts.every((member) => typeof member === "string") ? texts.join("; ") : JSON.stringify(value);
  return `"${FORMULA.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

function geometryOf(values: Values, map: NodeMap): Value {
  const shapes = shapesOf(values, map);
  const placed = (nodes: number[]) => nodes.flatMap((node) => map.position(node) ?? []).map(coordinatesOf);
  const lines = shapes.paths.map(placed).filter((line) => line.length > 1);
  const points = placed([...new Set(shapes.groups.flatMap((group) => group.nodes))]);
  if (shapes.position) {
    return { type: "Point", coordinates: coordinatesOf(shapes.position) };
  }
  if (lines.length > 0) {
    return { type: "MultiLineString", coordinates: lines };
  }
  return points.length > 0 ? { type: "MultiPoint", coordinates: points } : null;
}

function coordinatesOf({ lat, lon }: Position): number[] {
  return [lon, lat];
}

function feature(geometry: Value, properties: Values): Values {
  return { type: "Feature", geometry, properties };
}
