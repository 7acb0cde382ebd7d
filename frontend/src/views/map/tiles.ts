import { at, clamp } from "../../model/collections";
import { shortName } from "../../model/format";
import type { NodeMap, Point } from "../../model/node-map";
import type { Camera } from "./camera";
import { Cells } from "./cells";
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
import { LEVELS, type Ramp, token } from "./palette";
import { Raster } from "./raster";

const MOST_POLYGONS = 3000;

/** Nodes without links: each colours the ground that is nearest to it. */
export class Tiles implements Ground {
  readonly areasBelow = false;
  readonly margin: number;
  private readonly cells: Cells;

  constructor(private readonly map: NodeMap) {
    this.cells = new Cells(map);
    this.margin = this.cells.reach * (map.points.length < 30 ? 1.5 : 0.7);
  }

  drawNodes(brush: Brush, reading: (node: number) => number, ramp: Ramp): void {
    const { camera } = brush;
    const visible = this.visible(camera, this.map.points);
    if (visible.length > MOST_POLYGONS) {
      this.rasterise(brush, visible, reading, ramp);
      return;
    }
    const spacing = this.map.spacing.near * camera.scale;
    const all = new Path2D();
    const dots = new Path2D();
    for (const node of visible) {
      const tile = this.addTile(new Path2D(), camera, node);
      fill(brush, tile, ramp.colour(reading(node)));
      all.addPath(tile);
      addCircle(dots, camera.toScreen(this.map.point(node)), 1.2);
    }
    if (spacing > 7) {
      stroke(brush, all, token("--page"), clamp(spacing / 24, 0.6, 2));
    }
    if (spacing > 18) {
      faded(brush, 0.45, () => fill(brush, dots, token("--situation-false")));
    }
    for (const node of spacing > 90 ? visible : []) {
      const { x, y } = camera.toScreen(this.map.point(node));
      write(brush, shortName(at(this.map.names, node)).slice(0, spacing / 7), { x, y: y + 20 }, brush.ink);
    }
  }

  drawArea(brush: Brush, nodes: readonly number[], emphasis: Emphasis, colour: string): void {
    const outline = this.outline(brush.camera, nodes);
    const weight = clamp((this.map.spacing.near * brush.camera.scale) / 14, 0.5, 1);
    if (emphasis === "focus") {
      const area = this.visible(brush.camera, nodes).reduce(
        (path, node) => this.addTile(path, brush.camera, node),
        new Path2D(),
      );
      faded(brush, 0.16, () => fill(brush, area, colour));
      stroke(brush, outline, colour, 1.25 * weight);
    } else if (emphasis === "truth") {
      strokeCased(brush, outline, colour, 1.75, [0.1, 5]);
    } else {
      strokeCased(brush, outline, colour, 3 * weight);
    }
  }

  drawNamed(brush: Brush, nodes: readonly number[], colour: string, hollow: boolean): void {
    const { camera } = brush;
    const radius = Math.min(4, this.map.spacing.near * camera.scale * 0.16);
    if (radius >= 1.2) {
      const dots = this.visible(camera, nodes).reduce(
        (path, node) => addCircle(path, camera.toScreen(this.map.point(node)), radius),
        new Path2D(),
      );
      fill(brush, dots, hollow ? brush.surface : colour);
      stroke(brush, dots, hollow ? colour : brush.surface, hollow ? 1.25 : 0.75);
    }
  }

  find(camera: Camera, pixel: Point): number | undefined {
    const place = camera.toMap(pixel);
    const distance = (node: number) => Math.hypot(at(this.map.x, node) - place.x, at(this.map.y, node) - place.y);
    return this.cells
      .around(place)
      .filter((node) => distance(node) <= Math.max(this.cells.reach, 4 / camera.scale))
      .sort((a, b) => distance(a) - distance(b))[0];
  }

  /** The unusual is drawn last, so that it is not lost where nodes share a pixel. */
  private rasterise(brush: Brush, nodes: number[], reading: (node: number) => number, ramp: Ramp): void {
    const { camera } = brush;
    const raster = Raster.blank(camera.size);
    const half = this.cells.reach * camera.scale * 0.68;
    const levels = nodes.map((node) => ramp.level(reading(node)));
    const usual = levels.find((level) => level < LEVELS) ?? 0;
    for (const unusual of [false, true]) {
      nodes.forEach((node, index) => {
        const level = at(levels, index);
        if (unusual === (level < LEVELS && Math.abs(level - usual) > LEVELS / 4)) {
          raster.rectangle(
            camera.x(at(this.map.x, node)),
            camera.y(at(this.map.y, node)),
            half,
            half,
            at(ramp.pixels, level),
          );
        }
      });
    }
    raster.drawOn(brush.context);
  }

  private visible(camera: Camera, nodes: readonly number[]): number[] {
    const margin = this.cells.reach * camera.scale;
    return nodes.filter((node) => camera.sees(camera.x(at(this.map.x, node)), camera.y(at(this.map.y, node)), margin));
  }

  private addTile(path: Path2D, camera: Camera, node: number): Path2D {
    addLine(
      path,
      this.cells.of(node).map((corner) => camera.toScreen(corner)),
    ).closePath();
    return path;
  }

  /** The edges that part the nodes from the rest, joined up so that a dash can run along them. */
  private outline(camera: Camera, nodes: readonly number[]): Path2D {
    const members = new Set(nodes);
    const path = new Path2D();
    for (const node of this.visible(camera, nodes)) {
      const corners = this.cells.of(node);
      let joined = false;
      corners.forEach((corner, index) => {
        const next = at(corners, (index + 1) % corners.length);
        // Cells of a grid touch their diagonal neighbours in a point.
        const drawn =
          !members.has(corner.across) && Math.hypot(next.x - corner.x, next.y - corner.y) > this.cells.reach / 50;
        if (drawn && !joined) {
          path.moveTo(camera.x(corner.x), camera.y(corner.y));
        }
        if (drawn) {
          path.lineTo(camera.x(next.x), camera.y(next.y));
        }
        joined = drawn;
      });
    }
    return path;
  }
}
