import { at, clamp, remembered } from "../../model/collections";
import { abridged, shortName } from "../../model/format";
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
import { type Ramp, token } from "./palette";
import { Raster } from "./raster";

const MOST_MESHED = 80;
const MOST_POLYGONS = 3000;

/** Nodes without links: each colours the ground that is nearest to it. */
export class Tiles implements Ground {
  readonly areasBelow = false;
  readonly margin: number;
  private readonly cells: Cells;

  private readonly edges = remembered((nodes: readonly number[]) => this.cells.outline(nodes));

  constructor(private readonly map: NodeMap) {
    this.cells = new Cells(map);
    this.margin = this.cells.reach * (map.points.length < 30 ? 1.3 : 0.6);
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
    if (spacing > 26) {
      faded(brush, 0.45, () => fill(brush, dots, token("--situation-false")));
    }
  }

  drawNames(brush: Brush): void {
    const { camera } = brush;
    const spacing = this.map.spacing.near * camera.scale;
    // On a grid, only its name tells which node a tile is.
    const least = this.map.geographic ? 90 : 60;
    for (const node of spacing > least ? this.visible(camera, this.map.points) : []) {
      const { x, y } = camera.toScreen(this.map.point(node));
      write(brush, abridged(shortName(at(this.map.names, node)), spacing / 7), { x, y: y + 26 }, brush.ink);
    }
  }

  drawArea(brush: Brush, nodes: readonly number[], emphasis: Emphasis, colour: string): void {
    const side = this.cells.reach * brush.camera.scale * Math.sqrt(nodes.length);
    // From afar, the situation's mark covers such an area anyway.
    if (emphasis !== "chosen" && (side < 10 || (emphasis !== "locked" && this.cells.reach * brush.camera.scale < 3))) {
      return;
    }
    const outline = this.outline(brush.camera, nodes);
    const weight = clamp((this.map.spacing.near * brush.camera.scale) / 14, 0.5, 1);
    if (emphasis === "focus") {
      // A tint would falsify the readings' colours, so a small area shows as a mesh.
      const mesh = this.visible(brush.camera, weight < 1 || nodes.length > MOST_MESHED ? [] : nodes).reduce(
        (path, node) => this.addTile(path, brush.camera, node),
        new Path2D(),
      );
      faded(brush, 0.45, () => stroke(brush, mesh, colour, 1));
      stroke(brush, outline, colour, 1.5 * weight);
    } else if (emphasis === "truth") {
      stroke(brush, outline, brush.surface, 3.25, [0.1, 7]);
      stroke(brush, outline, colour, 2.25, [0.1, 7]);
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
      .filter((node) => distance(node) <= Math.max(1.1 * this.cells.reach, 4 / camera.scale))
      .sort((a, b) => distance(a) - distance(b))[0];
  }

  /** The unusual is drawn last, so that it is not lost where nodes share a pixel. */
  private rasterise(brush: Brush, nodes: number[], reading: (node: number) => number, ramp: Ramp): void {
    const { camera } = brush;
    const raster = Raster.blank(camera.size);
    const half = this.cells.reach * camera.scale * 0.63;
    const { x, y } = this.map;
    const draw = (node: number, value: number) =>
      raster.rectangle(camera.x(x[node] ?? 0), camera.y(y[node] ?? 0), half, half, ramp.pixels[ramp.level(value)] ?? 0);
    const unusual: number[] = [];
    for (const node of nodes) {
      const value = reading(node);
      if (ramp.isUnusual(value)) {
        unusual.push(node);
      } else {
        draw(node, value);
      }
    }
    for (const node of unusual) {
      draw(node, reading(node));
    }
    raster.drawOn(brush.context);
  }

  private visible(camera: Camera, nodes: readonly number[]): number[] {
    return camera.visible(this.map, nodes, this.cells.reach * camera.scale);
  }

  private addTile(path: Path2D, camera: Camera, node: number): Path2D {
    addLine(
      path,
      this.cells.of(node).map((corner) => camera.toScreen(corner)),
    ).closePath();
    return path;
  }

  private outline(camera: Camera, nodes: readonly number[]): Path2D {
    const path = new Path2D();
    for (const edge of this.edges(nodes)) {
      addLine(
        path,
        edge.map((end) => camera.toScreen(end)),
      );
    }
    return path;
  }
}
