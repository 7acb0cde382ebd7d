/** A value in the browser's storage. Where that is full or forbidden, it lasts as long as the page. */
export class Kept<T> {
  private readonly key: string;
  private fallback: { value: T | undefined } | undefined;

  constructor(
    private readonly storage: "localStorage" | "sessionStorage",
    name: string,
  ) {
    this.key = `fovea-1 ${location.pathname} ${name}`;
  }

  get(): T | undefined {
    try {
      return this.fallback
        ? this.fallback.value
        : (JSON.parse(window[this.storage].getItem(this.key) ?? "null") ?? undefined);
    } catch {
      return undefined;
    }
  }

  set(value: T | undefined): void {
    try {
      if (value === undefined) {
        window[this.storage].removeItem(this.key);
      } else {
        window[this.storage].setItem(this.key, JSON.stringify(value));
      }
      this.fallback = undefined;
    } catch {
      this.fallback = { value };
    }
  }
}
