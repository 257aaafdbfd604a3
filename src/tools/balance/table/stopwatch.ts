/** A sitting's time, and how long each child goes without a part in it. It does not ask the rules. */
export class Stopwatch {
  seconds = 0;
  longestWait = 0;
  private readonly lastParts: Map<string, number>;

  constructor(children: readonly string[]) {
    this.lastParts = new Map(children.map((child) => [child, 0]));
  }

  /** Something takes this long, and these children do it. */
  spend(seconds: number, doers: readonly string[] = []): void {
    for (const child of doers) {
      this.longestWait = Math.max(this.longestWait, this.seconds - (this.lastParts.get(child) ?? 0));
      this.lastParts.set(child, this.seconds + seconds);
    }
    this.seconds += seconds;
  }

  allSpend(seconds: number): void {
    this.spend(seconds, [...this.lastParts.keys()]);
  }
}
