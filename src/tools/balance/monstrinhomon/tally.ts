import type { Report } from '../../../bots/monstrinhomon';

/** The sums of many battles of one sort. */
export class Tally {
  battles = 0;
  rounds = 0;
  blows = 0;
  hits = 0;
  results = { won: 0, caught: 0, lost: 0, fled: 0 };

  add({ result, rounds, blows, hits }: Report): void {
    this.battles++;
    this.rounds += rounds;
    this.blows += blows;
    this.hits += hits;
    this.results[result]++;
  }

  get meanRounds(): number {
    return this.rounds / this.battles;
  }

  percent(result: Report['result']): number {
    return (100 * this.results[result]) / this.battles;
  }
}
