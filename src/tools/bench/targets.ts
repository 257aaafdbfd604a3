import { describeTarget, isMet, type Target } from '../balance/target';

type Range = Pick<Target, 'min' | 'max'>;

const atMost = (max: number): Range => ({ min: null, max });
const atLeast = (min: number): Range => ({ min, max: null });
const ONLY_TOLD: Range = { min: null, max: null };

/** What each figure is held to. `docs/reference/performance.md` says what it means. */
export const TARGETS: Readonly<Record<string, Range>> = {
  frameRatio: atMost(1),
  hitchRatio: atMost(1.5),
  startRatio: atMost(1.5),
  leakedObjects: atMost(0),
  heapGrowthPercent: ONLY_TOLD,
  decodedAudioMb: atMost(90),
  firstPlayKb: atMost(1200),
  totalKb: atMost(25_000),
  roadTicksPerSecond: atLeast(100_000),
  crowdRatio: atMost(2),
  monstrinhomonTurnsPerSecond: atLeast(150_000),
  bewBattlesPerSecond: atLeast(10_000),
  bewReportMs: atMost(200),
  tableSaveMs: atMost(50),
  mapCheckSeconds: atMost(30),
  puzzleCheckSeconds: atMost(60),
  mapReloadMs: atMost(1000),
  mapReadMs: ONLY_TOLD,
  mapReadTenfoldRatio: atMost(12),
  mapRefusalMs: atMost(1000),
  packOpenRatio: atMost(2),
  packRefusalMs: atMost(1000),
};

/** A line for each figure that is outside its range. */
export function missesOf(figures: Readonly<Record<string, number>>): string[] {
  return Object.entries(figures).flatMap(([name, value]) => {
    const range = TARGETS[name];
    if (!range) throw new Error(`The bench has no target for ${name}`);
    const target = { name, value, ...range };
    return isMet(target) ? [] : describeTarget(target);
  });
}
