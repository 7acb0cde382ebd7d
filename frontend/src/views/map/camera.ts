import { clamp } from "../../model/collections";
import type { Box, NodeMap, Point } from "../../model/node-map";
import type { Size } from "../hooks";

/** Which part of the map is in sight. Immutable. */
export class Camera {
  constructor(
    readonly centre: Point,
    /** Pixels for one unit of the map. */
    readonly scale: number,
    readonly size: Size,
  ) {}

  /** Shows a box with this many of the map's units around it, and room for the controls. */
  static fit(box: Box, margin: number, size: Size): Camera {
    const room = (pixels: number, units: number) => Math.max(40, pixels - 56) / (units + 2 * margin);
    const scale = Math.min(room(size.width, box.right - box.left), room(size.height, box.bottom - box.top));
    return new Camera({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 }, scale, size);
  }

  x(mapX: number): number {
    return (mapX - this.centre.x) * this.scale + this.size.width / 2;
  }

  y(mapY: number): number {
    return (mapY - this.centre.y) * this.scale + this.size.height / 2;
  }

  toScreen(point: Point): Point {
    return { x: this.x(point.x), y: this.y(point.y) };
  }

  toMap(pixel: Point): Point {
    return {
      x: this.centre.x + (pixel.x - this.size.width / 2) / this.scale,
      y: this.centre.y + (pixel.y - this.size.height / 2) / this.scale,
    };
  }

  sees(x: number, y: number, margin = 0): boolean {
    return x >= -margin && y >= -margin && x <= this.size.width + margin && y <= this.size.height + margin;
  }

  /** Whether any of a box, or of a margin around it in the map's units, is in sight. */
  meets(box: Box, margin: number): boolean {
    const { width, height } = this.size;
    const across = this.x(box.right + margin) >= 0 && this.x(box.left - margin) <= width;
    return across && this.y(box.bottom + margin) >= 0 && this.y(box.top - margin) <= height;
  }

  /** Those of the nodes that are in sight, or at most this many pixels beyond. */
  visible(map: NodeMap, nodes: readonly number[], margin: number): number[] {
    const visible: number[] = [];
    for (const node of nodes) {
      if (this.sees(this.x(map.x[node] ?? 0), this.y(map.y[node] ?? 0), margin)) {
        visible.push(node);
      }
    }
    return visible;
  }

  panned(right: number, down: number): Camera {
    return new Camera(
      { x: this.centre.x - right / this.scale, y: this.centre.y - down / this.scale },
      this.scale,
      this.size,
    );
  }

  /** The pixel keeps showing the same place. */
  zoomed(factor: number, pixel: Point, least: number, most: number): Camera {
    const zoomed = new Camera(this.centre, clamp(this.scale * factor, least, most), this.size);
    const moved = zoomed.toScreen(this.toMap(pixel));
    return zoomed.panned(pixel.x - moved.x, pixel.y - moved.y);
  }
}
