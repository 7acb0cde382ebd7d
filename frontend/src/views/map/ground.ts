import type { Point } from "../../model/node-map";
import type { Camera } from "./camera";
import type { Ramp } from "./palette";

/** What one drawing of the map works with. */
export interface Brush {
  context: CanvasRenderingContext2D;
  camera: Camera;
  ink: string;
  surface: string;
}

/** How a set of nodes is set off. */
export type Emphasis = "focus" | "locked" | "truth" | "chosen";

/** A way to draw the nodes: as tiles, or as a network. */
export interface Ground {
  /** Whether areas go below the nodes rather than over them. */
  readonly areasBelow: boolean;
  /** The room to leave around the outermost points, in the map's units. */
  readonly margin: number;
  drawNodes(brush: Brush, reading: (node: number) => number, ramp: Ramp): void;
  drawArea(brush: Brush, nodes: readonly number[], emphasis: Emphasis, colour: string): void;
  /** Marks the nodes that a value names; hollow if it only mentions them. */
  drawNamed(brush: Brush, nodes: readonly number[], colour: string, hollow: boolean): void;
  /** Writes the names that there is room for, and in any case those with a caption. */
  drawNames(brush: Brush, captions: ReadonlyMap<number, string>): void;
  /** The node at a pixel. */
  find(camera: Camera, pixel: Point): number | undefined;
}

export function stroke(brush: Brush, path: Path2D, colour: string, width: number, dashes: number[] = []): void {
  const { context } = brush;
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.stroke(path);
  context.setLineDash([]);
}

/** With a rim in the colour of the page, so that it shows on any reading. */
export function strokeCased(brush: Brush, path: Path2D, colour: string, width: number, dashes: number[] = []): void {
  stroke(brush, path, brush.surface, width + 2.5, dashes);
  stroke(brush, path, colour, width, dashes);
}

export function fill(brush: Brush, path: Path2D, colour: string): void {
  brush.context.fillStyle = colour;
  brush.context.fill(path);
}

export function faded(brush: Brush, opacity: number, draw: () => void): void {
  const before = brush.context.globalAlpha;
  brush.context.globalAlpha = before * opacity;
  draw();
  brush.context.globalAlpha = before;
}

export function addCircle(path: Path2D, { x, y }: Point, radius: number): Path2D {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function addLine(path: Path2D, points: readonly Point[]): Path2D {
  points.forEach(({ x, y }, index) => {
    if (index === 0) {
      path.moveTo(x, y);
    } else {
      path.lineTo(x, y);
    }
  });
  return path;
}

export function write(brush: Brush, text: string, { x, y }: Point, colour: string): void {
  const { context } = brush;
  context.strokeStyle = brush.surface;
  context.lineWidth = 3.5;
  context.strokeText(text, x, y);
  context.fillStyle = colour;
  context.fillText(text, x, y);
}
