import { remembered } from "./collections";
import type { Value, Values } from "./data";
import type { NodeMap, Position } from "./node-map";

/** What a set of published values has that can be drawn. Nothing here knows a scenario. */
export interface Shapes {
  /** Values that are a node or a list of nodes. */
  groups: { name: string; nodes: number[]; single: boolean }[];
  /** Lists of lists of nodes, and lists whose name says that they are a path or a route. */
  paths: number[][];
  /** Nodes that are named deeper within a value, as in a forecast. */
  mentioned: number[];
  position: Position | undefined;
  /** Degrees clockwise from north. */
  heading: number | undefined;
}

const LATITUDE = /^(.*?)lat(?:itude)?$/i;
const LONGITUDE = /^(.*?)(?:lon|lng|long|longitude)$/i;
export const HEADING = /(heading|bearing|course)$/i;
const PATH = /(path|route)s?$/i;

export function isRecord(value: Value | undefined): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const known = new WeakMap<Values, { map: NodeMap; shapes: Shapes }>();

export function shapesOf(values: Values, map: NodeMap): Shapes {
  const cached = known.get(values);
  if (cached?.map === map) {
    return cached.shapes;
  }
  const shapes: Shapes = { groups: [], paths: [], mentioned: [], position: positionIn(values), heading: undefined };
  for (const [name, value] of Object.entries(values)) {
    const nodes = nodesOf(value, map);
    if (typeof value === "number" && HEADING.test(name)) {
      shapes.heading ??= value;
    } else if (nodes && PATH.test(name)) {
      shapes.paths.push(nodes);
    } else if (nodes) {
      shapes.groups.push({ name, nodes, single: !Array.isArray(value) });
    } else if (Array.isArray(value) && value.every((member) => Array.isArray(member) && nodesOf(member, map))) {
      shapes.paths.push(...value.map((member) => nodesOf(member, map) ?? []));
    } else {
      mention(value, map, shapes.mentioned);
    }
  }
  known.set(values, { map, shapes });
  return shapes;
}

export const allNodes = remembered((shapes: Shapes) => [
  ...new Set([...shapes.groups.flatMap((group) => group.nodes), ...shapes.paths.flat()]),
]);

/** A latitude and a longitude with the same stem, such as resLat and resLon: among the values, or within one. */
export function positionIn(values: Values): Position | undefined {
  return [values, ...Object.values(values).filter(isRecord)].map(ownPosition).find((position) => position);
}

export function ownPosition(values: Values): Position | undefined {
  const numbers = Object.entries(values).filter((entry): entry is [string, number] => typeof entry[1] === "number");
  for (const [name, lat] of numbers) {
    const stem = LATITUDE.exec(name)?.[1];
    const lon = stem === undefined ? undefined : numbers.find(([other]) => LONGITUDE.exec(other)?.[1] === stem)?.[1];
    if (lon !== undefined && Math.abs(lat) <= 90 && Math.abs(lon) <= 360) {
      return { lat, lon };
    }
  }
  return undefined;
}

function nodesOf(value: Value, map: NodeMap): number[] | undefined {
  const members = Array.isArray(value) ? value : [value];
  const nodes = members.every((member) => typeof member === "string") ? map.findAll(members) : [];
  return nodes.length > 0 ? nodes : undefined;
}

function mention(value: Value, map: NodeMap, found: number[]): void {
  const node = typeof value === "string" ? map.find(value) : undefined;
  if (node !== undefined) {
    found.push(node);
  }
  for (const member of Array.isArray(value) ? value : isRecord(value) ? Object.entries(value).flat() : []) {
    mention(member, map, found);
  }
}
