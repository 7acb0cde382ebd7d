import { at, sample } from "../../model/collections";
import type { NodeMap, Point } from "../../model/node-map";
import type { Scene } from "../../model/scene";
import { allNodes, shapesOf } from "../../model/shapes";
import { truthAt } from "../../model/truth";
import type { ViewState } from "../../model/view-state";
import { colourOf } from "../marks";
import type { Camera } from "./camera";
import { type Figure, trackOf } from "./figures";
import { addCircle, addLine, type Brush, faded, fill, type Ground, stroke, strokeCased } from "./ground";
import type { KeptLayer } from "./layer";
import { Ramp, token } from "./palette";

const ARROW_PIXELS = 64;
const LEAST_TRACK_PIXELS = 8;
const MOST_CAPTIONS = 6;
/** Past this many situations, only the chosen one has its areas drawn. */
const MOST_AREAS = 150;

export interface Picture {
  scene: Scene;
  view: ViewState;
  ground: Ground;
  camera: Camera;
  figures: readonly Figure[];
  /** The nodes change far less often than the time does. */
  nodes: KeptLayer;
}

/** Draws the whole map, from the ground up. */
export function paint(canvas: HTMLCanvasElement, picture: Picture): void {
  const { scene, view, ground, camera } = picture;
  const brush = prepare(canvas, camera);
  if (!brush) {
    return;
  }
  const { hidden, measurement: name } = view.choices;
  const measurement = scene.measurement(name);
  const time = view.timeIn(scene);
  const scale = measurement ? scene.scaleOf(measurement) : ({ low: 0, high: 1, usual: "low" } as const);
  const seen = [ground, camera.centre, camera.scale, camera.size, devicePixelRatio, brush.surface];
  const nodes = () =>
    picture.nodes.drawOn(brush.context, [...seen, scene.version, measurement, measurement?.rowAt(time)], (layer) =>
      ground.drawNodes(
        prepare(layer, camera) ?? brush,
        measurement?.at(time, scene.map) ?? (() => Number.NaN),
        new Ramp(scale, scene.map.network),
      ),
    );
  const areas = () => paintAreas(brush, picture);
  for (const layer of ground.areasBelow ? [areas, nodes] : [nodes, areas]) {
    layer();
  }
  if (!hidden.includes("truth")) {
    paintTruth(brush, picture);
  }
  if (!hidden.includes("tracks")) {
    paintCourses(brush, picture);
  }
  ground.drawNames(brush, captionsOf(hidden.includes("tracks") ? [] : picture.figures, scene.map));
}

function prepare(canvas: HTMLCanvasElement, camera: Camera): Brush | undefined {
  const context = canvas.getContext("2d");
  const width = Math.round(camera.size.width * devicePixelRatio);
  const height = Math.round(camera.size.height * devicePixelRatio);
  if (!context || width === 0 || height === 0) {
    return undefined;
  }
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
  }
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, camera.size.width, camera.size.height);
  Object.assign(context, {
    lineCap: "round",
    lineJoin: "round",
    textAlign: "center",
    font: `500 11px ${token("--font")}`,
  });
  return { context, camera, ink: token("--ink"), surface: token("--surface") };
}

/** On a network, situations share their links. Only one at a time shows its focus and all that it mentions. */
function inFull({ situation }: Figure, { scene, view, figures }: Picture): boolean {
  return !scene.map.network || figures.length === 1 || situation.key === view.choices.situation;
}

function paintAreas(brush: Brush, picture: Picture): void {
  const { scene, view, ground, figures } = picture;
  const near = figures.filter(
    ({ focus, locked }) => inSight(brush, scene.map, focus) || inSight(brush, scene.map, locked),
  );
  const drawn = view.choices.hidden.includes("areas") ? [] : near.slice(near.length > MOST_AREAS ? -1 : 0);
  for (const emphasis of ["focus", "locked"] as const) {
    for (const figure of drawn.filter((each) => emphasis === "locked" || inFull(each, picture))) {
      ground.drawArea(brush, figure[emphasis], emphasis, token(colourOf(figure.situation, scene)));
    }
  }
  ground.drawArea(
    brush,
    scene.map.findAll(view.choices.node === undefined ? [] : [view.choices.node]),
    "chosen",
    brush.ink,
  );
}

function paintTruth(brush: Brush, { scene, view, ground }: Picture): void {
  const states = scene.truth.map((truth) => truthAt(truth, view.timeIn(scene))).filter((state) => state !== undefined);
  const areas = states.map((values) => allNodes(shapesOf(values, scene.map)));
  for (const nodes of areas.filter((each) => inSight(brush, scene.map, each)).slice(0, MOST_AREAS)) {
    ground.drawArea(brush, nodes, "truth", brush.ink);
  }
}

function inSight({ camera }: Brush, map: NodeMap, nodes: readonly number[]): boolean {
  const box = map.boxOf(nodes);
  return box !== undefined && camera.meets(box, 2 * map.spacing.far);
}

/** Tracks, traced paths, named nodes and headings. */
function paintCourses(brush: Brush, picture: Picture): void {
  const { scene, view, ground, figures } = picture;
  const { map } = scene;
  const onScreen = (points: readonly Point[]) => points.map((point) => brush.camera.toScreen(point));
  const chosen = scene.situationByKey(view.choices.situation ?? "");
  for (const stretch of chosen?.stretches ?? []) {
    const whole = addLine(new Path2D(), onScreen(smoothed(trackOf(stretch.iterations, map))));
    faded(brush, 0.85, () => stroke(brush, whole, chosen ? token(colourOf(chosen, scene)) : "", 1.5, [4, 5]));
  }
  for (const figure of figures.slice(-4 * MOST_AREAS)) {
    const { situation, shapes, track, anchor } = figure;
    const colour = token(colourOf(situation, scene));
    const line = onScreen(smoothed(track));
    if (line.some(({ x, y }) => Math.hypot(x - at(line, 0).x, y - at(line, 0).y) > LEAST_TRACK_PIXELS)) {
      strokeCased(brush, addLine(new Path2D(), line), colour, 2.5);
      strokeCased(brush, addCircle(new Path2D(), at(line, 0), 2), colour, 4);
    }
    if (shapes && (shapes.mentioned.length > 0 || inSight(brush, map, allNodes(shapes)))) {
      // On tiles, only the first list is solid: a further one tends to be a forecast.
      const solid = map.network ? shapes.groups : shapes.groups.slice(0, 1);
      const others = shapes.groups.slice(solid.length).flatMap((group) => group.nodes);
      const named = new Set(solid.flatMap((group) => group.nodes));
      const hollow =
        (!chosen || chosen === situation) && inFull(figure, picture) ? [...shapes.mentioned, ...others] : [];
      // The dots go last, since a link's line would cut those of its ports to slivers.
      ground.drawNamed(brush, [...named], colour, false);
      ground.drawNamed(
        brush,
        hollow.filter((node) => !named.has(node)),
        colour,
        true,
      );
      for (const path of shapes.paths) {
        paintPath(brush, onScreen(path.map((node) => map.point(node))), colour);
      }
    }
    if (shapes?.heading !== undefined && anchor) {
      paintHeading(brush, brush.camera.toScreen(anchor), shapes.heading, colour);
    }
  }
}

/** Evens out the steps that come of a position jumping from node to node. The ends stay where they are. */
function smoothed(track: readonly Point[]): Point[] {
  const moved = track.filter((point, index) => point.x !== track[index - 1]?.x || point.y !== track[index - 1]?.y);
  const points = moved.length > 400 ? [...sample(moved, 400), ...moved.slice(-1)] : moved;
  return points.map((point, index) => {
    const before = points[index - 1];
    const after = points[index + 1];
    return before && after
      ? { x: (before.x + 2 * point.x + after.x) / 4, y: (before.y + 2 * point.y + after.y) / 4 }
      : point;
  });
}

function paintPath(brush: Brush, points: readonly Point[], colour: string): void {
  strokeCased(brush, addLine(new Path2D(), points), colour, 2.5);
  points.slice(1).forEach((to, index) => {
    const from = at(points, index);
    if (Math.hypot(to.x - from.x, to.y - from.y) > 28) {
      const angle = Math.atan2(to.y - from.y, to.x - from.x);
      paintArrowhead(
        brush,
        { x: (from.x + to.x) / 2 + 5 * Math.cos(angle), y: (from.y + to.y) / 2 + 5 * Math.sin(angle) },
        angle,
        colour,
      );
    }
  });
}

/** A value that names one node or a few points says what they are, such as a victim or an origin. */
function captionsOf(figures: readonly Figure[], map: NodeMap): Map<number, string> {
  const groups = figures.slice(-MOST_CAPTIONS).flatMap((figure) => figure.shapes?.groups ?? []);
  const telling = groups
    .filter(({ nodes }) => nodes.length <= MOST_CAPTIONS)
    .sort((a, b) => b.nodes.length - a.nodes.length);
  const captions = new Map<number, string>();
  for (const { name, nodes, single } of telling) {
    for (const node of nodes.filter((each) => single || !(map.ports.has(each) || map.linkOf.has(each)))) {
      captions.set(node, name);
    }
  }
  return captions;
}

function paintHeading(brush: Brush, from: Point, heading: number, colour: string): void {
  const angle = ((heading - 90) * Math.PI) / 180;
  const along = (length: number) => ({ x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) });
  strokeCased(brush, addLine(new Path2D(), [from, along(ARROW_PIXELS - 8)]), colour, 3);
  paintArrowhead(brush, along(ARROW_PIXELS), angle, colour);
}

function paintArrowhead(brush: Brush, tip: Point, angle: number, colour: string): void {
  const barb = (turn: number) => ({ x: tip.x - 13 * Math.cos(angle + turn), y: tip.y - 13 * Math.sin(angle + turn) });
  const head = addLine(new Path2D(), [tip, barb(0.48), barb(-0.48), tip]);
  stroke(brush, head, brush.surface, 2.5);
  fill(brush, head, colour);
}
