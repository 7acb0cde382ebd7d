import { append, at } from "../../../../model/collections";
import type { Graph, GraphNode } from "../../payloads";

/** A place in a row: a component, or a gap through which an edge passes on its way to a lower row. */
export interface Slot {
  key: string;
  node?: GraphNode;
  /** The slots above that lead to it, each with how far to the right its port lies, from 0 to 1. */
  sources: { key: string; offset: number }[];
}

export function gapKey(edge: number, row: number): string {
  return `gap ${edge} ${row}`;
}

export function nodeKey(id: string): string {
  return `node ${id}`;
}

/** Sets each component one row below its lowest predecessor, and orders a row by where its edges come from. */
export function layersOf({ nodes, edges }: Graph): Slot[][] {
  const depths = new Map<string, number>();
  const depth = (id: string) => depths.get(id) ?? 0;
  for (const { id } of nodes) {
    depths.set(id, Math.max(0, ...edges.filter(({ to }) => to === id).map(({ from }) => depth(from) + 1)));
  }
  const rows = new Map<number, Slot[]>();
  const slots = new Map(nodes.map((node): [string, Slot] => [node.id, { key: nodeKey(node.id), node, sources: [] }]));
  slots.forEach((slot, id) => {
    append(rows, depth(id), slot);
  });
  edges.forEach(({ from, output, to }, index) => {
    const outputs = slots.get(from)?.node?.outputs ?? [];
    let source = { key: nodeKey(from), offset: (outputs.indexOf(output) + 0.5) / (outputs.length || 1) };
    for (let row = depth(from) + 1; row < depth(to); row++) {
      append(rows, row, { key: gapKey(index, row), sources: [source] });
      source = { key: gapKey(index, row), offset: 0.5 };
    }
    slots.get(to)?.sources.push(source);
  });
  const layers = Array.from({ length: rows.size }, (_, row) => rows.get(row) ?? []);
  for (let row = 1; row < layers.length; row++) {
    const above = at(layers, row - 1).map(({ key }) => key);
    const centre = ({ sources }: Slot) =>
      sources.reduce((sum, { key, offset }) => sum + above.indexOf(key) + offset, 0) / sources.length;
    at(layers, row).sort((a, b) => centre(a) - centre(b));
  }
  return layers;
}
