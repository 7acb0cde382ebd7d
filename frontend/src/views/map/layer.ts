/** A picture that is kept, and drawn anew only when something that it depends on has changed. */
export class KeptLayer {
  private readonly canvas = document.createElement("canvas");
  private dependencies: readonly unknown[] = [];

  drawOn(
    target: CanvasRenderingContext2D,
    dependencies: readonly unknown[],
    draw: (canvas: HTMLCanvasElement) => void,
  ): void {
    if (dependencies.some((each, index) => each !== this.dependencies[index])) {
      this.dependencies = dependencies;
      draw(this.canvas);
    }
    target.save();
    target.resetTransform();
    target.drawImage(this.canvas, 0, 0);
    target.restore();
  }
}
