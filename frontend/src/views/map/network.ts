import { at, clamp } from "../../model/collections";
import { shortName } from "../../model/format";
import type { Link, NodeMap, Point } from "../../model/node-map";
import type { Camera } from "./camera";
import { addCircle, addLine, type Brush, type Emphasis, faded, fill, type Ground, stroke, write } from "./ground";
import { LEVELS, type Ramp, token } from "./palette";
import { Raster } from "./raster";

const MOST_STROKES = 3000;
const MOST_LABELS = 150;
const LANE_PIXELS = 7;

/** Points as dots and links as lines. A port colours the half of its link that is nearer to its owner. */
export class Network implements Ground {
  readonly areasBelow = true;
  readonly margin: number;

  constructor(private readonly map: NodeMap) {
    this.margin = map.spacing.near * 0.3;
  }

  drawNodes(brush: Brush, reading: (node: number) => number, ramp: Ramp): void {
    const { camera } = brush;
    const points = this.map.points.filter((node) =>
      camera.sees(camera.x(at(this.map.x, node)), camera.y(at(this.map.y, node)), 20),
    );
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
      const strength = ramp.level(reading(node)) / LEVELS;
      const width = radius * (0.3 + 0.3 * strength);
      stroke(brush, addLine(new Path2D(), this.segment(camera, node)), ramp.colour(reading(node)), width);
    }
    for (const node of points) {
      const dot = addCircle(new Path2D(), camera.toScreen(this.map.point(node)), radius);
      fill(brush, dot, Number.isNaN(reading(node)) ? brush.surface : ramp.colour(reading(node)));
      stroke(brush, dot, token("--muted"), Math.min(1.5, radius / 3));
    }
    this.label(brush, points.length <= MOST_LABELS ? points : []);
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

  drawNamed(brush: Brush, nodes: readonly number[], colour: string, hollow: boolean): void {
    const radius = this.radius(brush.camera);
    for (const node of nodes) {
      const [from, to] = this.segment(brush.camera, node);
      if (from === to) {
        const dot = addCircle(new Path2D(), from, radius);
        fill(brush, dot, hollow ? brush.surface : colour);
        stroke(brush, dot, hollow ? colour : brush.surface, 1.5);
      } else {
        const middle = addCircle(
          new Path2D(),
          { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 },
          Math.max(2, radius * 0.5),
        );
        fill(brush, middle, hollow ? brush.surface : colour);
        stroke(brush, middle, hollow ? colour : brush.surface, 1.25);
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
      return port
        ? [port.owner === link.from ? from : to, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }]
        : [from, to];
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

  /** Names that would run into each other are left out. */
  private label(brush: Brush, points: readonly number[]): void {
    const taken: { x: number; y: number; half: number }[] = [];
    const colour = token("--muted");
    for (const node of points) {
      const text = shortName(at(this.map.names, node)).slice(0, 24);
      const { x, y } = brush.camera.toScreen(this.map.point(node));
      const half = brush.context.measureText(text).width / 2 + 3;
      if (taken.every((other) => Math.abs(other.y - y) > 13 || Math.abs(other.x - x) > other.half + half)) {
        taken.push({ x, y, half });
        write(brush, text, { x, y: y + this.radius(brush.camera) + 14 }, colour);
      }
    }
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
      const levels = nodes.map((node) => ramp.level(reading(node))).filter((level) => level < LEVELS);
      return at(ramp.pixels, Math.max(0, ...levels));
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
