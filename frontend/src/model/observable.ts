/** Tells its listeners when it has changed. */
export class Observable {
  /** Grows with every change. */
  version = 0;
  private readonly listeners = new Set<() => void>();

  /** Returns the function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected changed(): void {
    this.version++;
    for (const listener of this.listeners) {
      listener();
    }
  }
}
