import type { Point } from "../../model/node-map";
import type { Size } from "../hooks";

/** Sets pixels directly, which is far quicker than canvas paths for tens of thousands of marks. */
export class Raster {
  private readonly canvas: OffscreenCanvas;
  private readonly image: ImageData;
  private readonly pixels: Uint32Array;

  constructor(readonly size: Size) {
    this.canvas = new OffscreenCanvas(size.width, size.height);
    this.image = new ImageData(size.width, size.height);
    this.pixels = new Uint32Array(this.image.data.buffer);
  }

  private static last: Raster | undefined;

  /** An empty one, which is reused by the next call. */
  static blank(size: Size): Raster {
    if (Raster.last?.size !== size) {
      Raster.last = new Raster(size);
    }
    Raster.last.pixels.fill(0);
    return Raster.last;
  }

  rectangle(x: number, y: number, halfWidth: number, halfHeight: number, colour: number): void {
    const { width, height } = this.size;
    const left = Math.max(0, Math.round(x - halfWidth));
    const right = Math.min(width, Math.max(Math.round(x - halfWidth) + 1, Math.round(x + halfWidth)));
    const bottom = Math.min(height, Math.max(Math.round(y - halfHeight) + 1, Math.round(y + halfHeight)));
    for (let row = Math.max(0, Math.round(y - halfHeight)); row < bottom; row++) {
      for (let column = left; column < right; column++) {
        this.pixels[row * width + column] = colour;
      }
    }
  }

  /** A long line is dotted, so that each costs about the same. */
  line(from: Point, to: Point, colour: number): void {
    const steps = Math.min(48, Math.ceil(Math.abs(to.x - from.x) + Math.abs(to.y - from.y)) + 1);
    for (let step = 0; step < steps; step++) {
      this.rectangle(
        from.x + ((to.x - from.x) * step) / steps,
        from.y + ((to.y - from.y) * step) / steps,
        0,
        0,
        colour,
      );
    }
  }

  drawOn(context: CanvasRenderingContext2D): void {
    this.canvas.getContext("2d")?.putImageData(this.image, 0, 0);
    context.drawImage(this.canvas, 0, 0);
  }
}
