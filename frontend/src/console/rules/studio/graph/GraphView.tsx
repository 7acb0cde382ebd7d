import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { at } from "../../../../model/collections";
import { useSize } from "../../../../views/hooks";
import type { Graph } from "../../payloads";
import { Component, type Library, portKey } from "./Component";
import { gapKey, layersOf, type Slot } from "./layers";

/** A decision graph, from top to bottom. The browser lays out the rows, and the edges are drawn to where they fell. */
export function GraphView({ graph, library }: { graph: Graph; library: Library }) {
  const [frame, size] = useSize<HTMLDivElement>();
  const layers = useMemo(() => layersOf(graph), [graph]);
  const [paths, setPaths] = useState<string[]>([]);
  useLayoutEffect(() => setPaths(frame.current ? trace(graph, layers, frame.current) : []), [layers, size]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide graph is scrolled with the arrow keys.
    <figure class="graph" aria-label="Decision graph" tabIndex={0}>
      <div class="layers" ref={frame}>
        <svg aria-hidden="true">
          {paths.map((path) => (
            <path class="edge" d={path} />
          ))}
        </svg>
        {layers.map((row) => (
          <div class="layer">
            {row.map(({ key, node }) =>
              node ? (
                <Component key={key} {...{ node, graph, library }} />
              ) : (
                <span key={key} class="passage" data-key={key} />
              ),
            )}
          </div>
        ))}
      </div>
    </figure>
  );
}

/** An edge runs straight within a row, and bends only between rows, so it crosses no box. */
function trace({ edges }: Graph, layers: Slot[][], frame: HTMLElement): string[] {
  const origin = frame.getBoundingClientRect();
  const parts = new Map([...frame.querySelectorAll<HTMLElement>("[data-key]")].map((part) => [part.dataset.key, part]));
  const boxOf = (part: Element | null | undefined) => {
    const { left, right, top, bottom } = part?.getBoundingClientRect() ?? origin;
    return { x: (left + right) / 2 - origin.left, top: top - origin.top, bottom: bottom - origin.top };
  };
  return edges.map(({ from, output, to, input }, index) => {
    const start = parts.get(portKey(from, "out", output));
    const gaps = layers.flatMap((_, row) => parts.get(gapKey(index, row)) ?? []).map(boxOf);
    const port = boxOf(start);
    const end = boxOf(parts.get(portKey(to, "in", input)));
    const stops = [{ ...port, bottom: Math.max(port.bottom, boxOf(start?.closest(".layer")).bottom) }, ...gaps, end];
    const bends = stops.slice(1).map((stop, place) => {
      const { x, bottom } = at(stops, place);
      const middle = (bottom + stop.top) / 2;
      return `V${bottom}C${x} ${middle} ${stop.x} ${middle} ${stop.x} ${stop.top}`;
    });
    return `M${port.x} ${port.bottom}${bends.join("")}m-4 -6l4 6l4 -6`;
  });
}
