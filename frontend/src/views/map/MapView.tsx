import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { at } from "../../model/collections";
import { formatCount, shortName } from "../../model/format";
import { formatReading } from "../../model/measurement";
import type { Point } from "../../model/node-map";
import type { ViewProps } from "../context";
import { useSize } from "../hooks";
import { IconButton } from "../Icon";
import { nameOf, tint } from "../marks";
import { Notice } from "../Page";
import { figuresOf } from "./figures";
import { Legend, ScaleBar } from "./Legend";
import { KeptLayer } from "./layer";
import { Network } from "./network";
import { paint } from "./paint";
import { DARK_SCHEME } from "./palette";
import { pixelOf, useSteering } from "./steering";
import { Tiles } from "./tiles";
import "./map.css";

const MOST_BADGES = 400;
/** More marks than this lose their numbers, which would hide the map. */
const MOST_NUMBERS = 24;

export function MapView({ scene, view }: ViewProps) {
  const { map } = scene;
  const [frame, size] = useSize<HTMLDivElement>();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [nodes] = useState(() => new KeptLayer());
  const ground = useMemo(() => (map.network ? new Network(map) : new Tiles(map)), [map]);
  const { camera, handlers, reveal, zoomIn, zoomOut, fit } = useSteering(map, ground.margin, size, (pixel) => {
    const node = ground.find(camera, pixel);
    view.set({ node: node === undefined ? undefined : at(map.names, node) });
  });
  const [pointer, setPointer] = useState<Point>();
  const figures = useMemo(() => figuresOf(scene, view), [scene, scene.version, view.version]);
  const dark = useDarkScheme();
  useLayoutEffect(() => {
    if (canvas.current) {
      paint(canvas.current, { scene, view, ground, camera, figures, nodes });
    }
  }, [figures, ground, camera.centre, camera.scale, size, dark]);

  const { situation, node } = view.choices;
  useLayoutEffect(() => {
    const chosen = figures.find((figure) => figure.situation.key === situation);
    const box = map.boxOf(node !== undefined ? map.findAll([node]) : (chosen?.locked ?? []));
    if (box && size.width > 0) {
      reveal(box);
    }
  }, [situation, node, size.width > 0, map.names.length > 0]);

  const badges = figures
    .flatMap(({ situation: owner, anchor }) => (anchor ? [{ owner, pixel: camera.toScreen(anchor) }] : []))
    .filter(({ pixel }) => camera.sees(pixel.x, pixel.y))
    .slice(-MOST_BADGES);
  const hovered = pointer && ground.find(camera, pointer);
  return (
    <section class="map" aria-label="Map">
      <div class="map-frame" ref={frame}>
        <canvas
          ref={canvas}
          tabIndex={0}
          class={hovered === undefined ? "" : "on-node"}
          aria-label={`Map of ${formatCount(map.names.length, "node")}. Arrow keys pan, plus and minus zoom, 0 shows all.`}
          {...handlers}
          onPointerMove={(event) => {
            handlers.onPointerMove(event);
            setPointer(event.buttons === 0 ? pixelOf(event) : undefined);
          }}
          onPointerLeave={() => setPointer(undefined)}
        />
        {badges.map(({ owner, pixel }) => (
          <button
            type="button"
            class={`map-badge${badges.length > MOST_NUMBERS && owner.key !== situation ? " bare" : ""}`}
            title={nameOf(owner, scene)}
            key={owner.key}
            tabIndex={-1}
            style={{ ...tint(owner, scene), left: `${pixel.x}px`, top: `${pixel.y}px` }}
            aria-label={nameOf(owner, scene)}
            aria-current={owner.key === situation}
            onClick={() => view.chooseSituation(owner, scene)}
          >
            {owner.number}
          </button>
        ))}
        {pointer && hovered !== undefined && (
          <Tip {...{ scene, view }} node={hovered} pixel={pointer} flipped={pointer.x > size.width / 2} />
        )}
        {map.names.length === 0 ? (
          <Notice title="No nodes to draw">The map shows the nodes that the knowledge declares.</Notice>
        ) : (
          <div class="map-tools">
            <IconButton icon="plus" label="Zoom in" onClick={zoomIn} />
            <IconButton icon="minus" label="Zoom out" onClick={zoomOut} />
            <IconButton icon="fit" label="Show the whole map" onClick={fit} />
          </div>
        )}
        <ScaleBar map={map} camera={camera} />
      </div>
      <Legend scene={scene} view={view} />
    </section>
  );
}

function Tip({ scene, view, node, pixel, flipped }: ViewProps & { node: number; pixel: Point; flipped: boolean }) {
  return (
    <div
      class={`map-tip${flipped ? " flipped" : ""}`}
      role="tooltip"
      style={{ left: `${pixel.x}px`, top: `${pixel.y}px` }}
    >
      <strong>{shortName(at(scene.map.names, node))}</strong>
      {scene.measurements
        .filter((measurement) => measurement.has(node, scene.map))
        .map((measurement) => (
          <p>
            <span class="muted">{measurement.name}</span>{" "}
            {formatReading(measurement.at(view.timeIn(scene), scene.map)(node), measurement.labels)}
          </p>
        ))}
    </div>
  );
}

function useDarkScheme(): boolean {
  const [dark, setDark] = useState(DARK_SCHEME.matches);
  useEffect(() => {
    const update = () => setDark(DARK_SCHEME.matches);
    DARK_SCHEME.addEventListener("change", update);
    return () => DARK_SCHEME.removeEventListener("change", update);
  }, []);
  return dark;
}
