import { at, clamp } from "../../model/collections";
import { abridged, shortName } from "../../model/format";
import type { Link, NodeMap, Point } from "../../model/node-map";
import type { Camera } from "./camera";
import {
  addCircle,
  addLine,
  type Brush,
  type Emphasis,
  faded,
  fill,
  type Ground,
  stroke,
  strokeCased,
  write,
} from "./ground";
import { type Ramp, token } from "./palette";
import { Raster } from "./raster";

const MOST_STROKES = 3000;
const MOST_LABELS = 150;
const LANE_PIXELS = 7;
/** While points are closer than this, only those with a caption are named, if any has one. */
const ROOMY_PIXELS = 90;

/** Points as dots and links as lines. A port colours the half of its link that is nearer to its owner. */
export class Network implements Ground {
  readonly areasBelow = true;
  readonly margin: number;

  constructor(private readonly map: NodeMap) {
    this.margin = map.spacing.near * 0.45;
  }

  drawNodes(brush: Brush, reading: (node: number) => number, ramp: Ramp): void {
    const { camera } = brush;
    const points = this.visible(camera);
    const links = this.map.links.filter((link) => this.mayCross(camera, link));
    if (points.length + links.length > MOST_STROKES) {
      this.rasterise(brush, points, links, reading, ramp);
      return;
    }
    const radius = this.radius(camera);
    const line = token("--line-strong");
    stroke(
      brush,
      links.reduce((path, link) => addLine(path, this.ends(camera, link)), new Path2D()),
      line,
      radius / 6,
    );
    const stubs = points
      .flatMap((node) => this.map.portsOf.get(node) ?? [])
      .filter((port) => !this.map.ports.get(port)?.link);
    const lines = [...links.flatMap((link) => (link.node < 0 ? link.ports : [link.node, ...link.ports])), ...stubs];
    for (const node of lines.filter((each) => !Number.isNaN(reading(each)))) {
      const width = radius * (0.28 + 0.42 * ramp.strength(reading(node)));
      stroke(brush, addLine(new Path2D(), this.segment(camera, node)), ramp.colour(reading(node)), width);
    }
    for (const node of points) {
      const dot = addCircle(new Path2D(), camera.toScreen(this.map.point(node)), radius);
      fill(brush, dot, Number.isNaN(reading(node)) ? brush.surface : ramp.colour(reading(node)));
      stroke(brush, dot, token("--muted"), Math.min(1.5, radius / 3));
    }
  }

  drawArea(brush: Brush, nodes: readonly number[], emphasis: Emphasis, colour: string): void {
    const { camera } = brush;
    const radius = this.radius(camera);
    const path = new Path2D();
    for (const node of nodes) {
      const [from, to] = this.segment(camera, node);
      if (from === to) {
        addCircle(path, from, emphasis === "truth" ? radius + 9 : radius);
      } else if (emphasis === "truth") {
        addLine(path, shifted([from, to], radius + 2));
        addLine(path, shifted([from, to], -radius - 2));
      } else {
        addLine(path, [from, to]);
      }
    }
    if (emphasis === "truth") {
      stroke(brush, path, colour, 1.75, [0.1, 5]);
    } else {
      const [opacity, width] = emphasis === "focus" ? [0.14, 3.4] : emphasis === "locked" ? [0.42, 2] : [0.3, 2.6];
      faded(brush, opacity, () => stroke(brush, path, colour, Math.max(5, radius * width)));
    }
  }

  /** A port stands for its whole link, so that a set of ports reads as a path. */
  drawNamed(brush: Brush, nodes: readonly number[], colour: string, hollow: boolean): void {
    const { camera } = brush;
    const radius = this.radius(camera);
    const lines = new Path2D();
    const dots = new Path2D();
    for (const node of nodes) {
      const [from, to] = this.segment(camera, node);
      const link = this.map.ports.get(node)?.link;
      if (from === to) {
        addCircle(dots, from, radius);
      } else if (hollow) {
        addCircle(dots, between(from, to, 0.5), Math.max(2, radius * 0.45));
      } else {
        addLine(lines, link ? shortened(this.ends(camera, link), radius + 2) : shortened([from, to], radius / 2));
      }
    }
    strokeCased(brush, lines, colour, Math.max(2, radius * 0.4));
    fill(brush, dots, hollow ? brush.surface : colour);
    stroke(brush, dots, hollow ? colour : brush.surface, 1.5);
  }

  /** Each name stands where its point has no link, and is left out if it would run into another. */
  drawNames(brush: Brush, captions: ReadonlyMap<number, string>): void {
    const { camera, context } = brush;
    const visible = this.visible(camera);
    const taken: { x: number; y: number; half: number }[] = [];
    const colour = token("--muted");
    const crowded = captions.size > 0 && this.map.spacing.near * camera.scale < ROOMY_PIXELS;
    for (const node of new Set([...captions.keys(), ...(visible.length <= MOST_LABELS && !crowded ? visible : [])])) {
      const caption = captions.get(node);
      const text = abridged(shortName(at(this.map.names, node)), 24);
      const half = Math.max(context.measureText(text).width, context.measureText(caption ?? "").width) / 2 + 2;
      const angle = this.freeAngle(node);
      const gap = this.radius(camera) + 5;
      const centre = camera.toScreen(this.map.point(node));
      const beside = centre.x + gap * Math.cos(angle) + half * clamp(2 * Math.cos(angle), -1, 1);
      const x = camera.sees(centre.x, centre.y) ? clamp(beside, half, camera.size.width - half) : beside;
      const y = centre.y + 4 + (gap + (caption ? 13 : 6)) * Math.sin(angle);
      if (caption) {
        write(brush, caption, { x, y: y + 7 }, colour);
        write(brush, text, { x, y: y - 6 }, brush.ink);
        taken.push({ x, y: y - 6, half }, { x, y: y + 7, half });
      } else if (taken.every((other) => Math.abs(other.y - y) > 13 || Math.abs(other.x - x) > other.half + half)) {
        write(brush, text, { x, y }, colour);
        taken.push({ x, y, half });
      }
    }
  }

  find(camera: Camera, pixel: Point): number | undefined {
    const nearest = (nodes: Iterable<number>, within: number) => {
      let best: number | undefined;
      let least = within;
      for (const node of nodes) {
        const distance = distanceTo(pixel, this.segment(camera, node));
        if (distance < least) {
          best = node;
          least = distance;
        }
      }
      return best;
    };
    return (
      nearest(this.map.points, this.radius(camera) + 3) ??
      nearest(this.map.ports.keys(), 7) ??
      nearest(this.map.linkOf.keys(), 7)
    );
  }

  private radius(camera: Camera): number {
    return clamp(this.map.spacing.near * camera.scale * 0.2, this.map.points.length < 300 ? 4.5 : 2, 8);
  }

  /** A node on the screen. Both ends of a point are one object. */
  private segment(camera: Camera, node: number): [Point, Point] {
    const port = this.map.ports.get(node);
    const link = port?.link ?? this.map.linkOf.get(node);
    if (link) {
      const [from, to] = this.ends(camera, link);
      return port ? [port.owner === link.from ? from : to, between(from, to, 0.5)] : [from, to];
    }
    const point = camera.toScreen(this.map.point(node));
    const length = 3 * this.radius(camera);
    return [
      point,
      port ? { x: point.x + length * Math.cos(port.angle), y: point.y + length * Math.sin(port.angle) } : point,
    ];
  }

  private ends(camera: Camera, link: Link): [Point, Point] {
    const ends: [Point, Point] = [camera.toScreen(this.map.point(link.from)), camera.toScreen(this.map.point(link.to))];
    return link.lane === 0 ? ends : shifted(ends, link.lane * Math.min(LANE_PIXELS, this.radius(camera) * 0.7));
  }

  private mayCross(camera: Camera, { from, to }: Link): boolean {
    const { x, y } = this.map;
    const apart = (a: number, b: number, most: number) => (a < 0 && b < 0) || (a > most && b > most);
    return (
      !apart(camera.x(at(x, from)), camera.x(at(x, to)), camera.size.width) &&
      !apart(camera.y(at(y, from)), camera.y(at(y, to)), camera.size.height)
    );
  }

  private visible(camera: Camera): number[] {
    return camera.visible(this.map, this.map.points, 20);
  }

  /** The middle of the widest gap between a node's lines. */
  private freeAngle(node: number): number {
    const { map } = this;
    const toward = (from: number, to: number) =>
      Math.atan2(at(map.y, to) - at(map.y, from), at(map.x, to) - at(map.x, from));
    const link = map.ports.get(node)?.link ?? map.linkOf.get(node);
    const angles = link
      ? [toward(link.from, link.to), toward(link.to, link.from)]
      : (map.neighbours.get(node) ?? []).map((other) => toward(node, other));
    const gaps = angles
      .sort((a, b) => a - b)
      .map((from, index) => ({ from, width: (angles[index + 1] ?? at(angles, 0) + 2 * Math.PI) - from }));
    const widest = gaps.sort((a, b) => b.width - a.width)[0];
    return widest ? widest.from + widest.width / 2 : Math.PI / 2;
  }

  private rasterise(
    brush: Brush,
    points: number[],
    links: Link[],
    reading: (node: number) => number,
    ramp: Ramp,
  ): void {
    const { camera } = brush;
    const raster = Raster.blank(camera.size);
    const colour = (nodes: number[]) => {
      const values = nodes.map(reading).sort((a, b) => ramp.strength(b) - ramp.strength(a));
      return at(ramp.pixels, ramp.level(values.find(Number.isFinite) ?? ramp.usual));
    };
    for (const link of links) {
      raster.line(...this.ends(camera, link), colour([link.node, ...link.ports]));
    }
    const half = clamp(this.map.spacing.near * camera.scale * 0.25, 0.5, 2);
    for (const node of points) {
      raster.rectangle(camera.x(at(this.map.x, node)), camera.y(at(this.map.y, node)), half, half, colour([node]));
    }
    raster.drawOn(brush.context);
  }
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function shortened([from, to]: [Point, Point], pixels: number): [Point, Point] {
  const share = Math.min(0.3, pixels / Math.hypot(to.x - from.x, to.y - from.y));
  return [between(from, to, share), between(to, from, share)];
}

function shifted([from, to]: [Point, Point], sideways: number): [Point, Point] {
  const share = sideways / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  const move = ({ x, y }: Point) => ({ x: x + (from.y - to.y) * share, y: y + (to.x - from.x) * share });
  return [move(from), move(to)];
}

function distanceTo(pixel: Point, [from, to]: [Point, Point]): number {
  const right = to.x - from.x;
  const down = to.y - from.y;
  const along = clamp(
    ((pixel.x - from.x) * right + (pixel.y - from.y) * down) / (right * right + down * down || 1),
    0,
    1,
  );
  return Math.hypot(from.x + along * right - pixel.x, from.y + along * down - pixel.y);
}
