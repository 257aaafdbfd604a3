export type Unsubscribe = () => void;

export class Listeners<Arguments extends unknown[] = []> {
  private readonly listeners = new Set<(...values: Arguments) => void>();

  add(listener: (...values: Arguments) => void): Unsubscribe {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  tell(...values: Arguments): void {
    for (const listener of [...this.listeners]) listener(...values);
  }
}
