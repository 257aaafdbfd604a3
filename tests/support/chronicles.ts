import { CAMPAIGN } from '../../src/content/campaign';
import type { Chronicle } from '../../src/rules/campaign/chronicle';
import { CLASSES } from '../../src/rules/road/classes';

const DATE = Date.UTC(2026, 10, 28, 12);
const NAMES = ['João', 'WWWWWWWWWWWWWW', '<b>Ana</b> 🥐', '', 'Dona Manteiga', 'Lu', 'Sir Crumb'];

export function fullChronicle(): Chronicle {
  const run = (index) => ({ ticks: 9000 + index * 1700, date: DATE, assisted: index === 1 });
  return {
    games: NAMES.map((name, index) => ({
      ...run(index),
      ticks: 150_000 + index * 17_000,
      begunAt: index,
      name,
      score: 1200 - index * 130,
      stars: 60,
      perfect: true,
      ending: 'honours',
    })),
    mornings: Object.fromEntries(
      CAMPAIGN.mornings
        .slice(0, 5)
        .map((name, index) => [name, { ...run(index), stars: 5, change: 12 * index, trail: [], levelHash: '' }]),
    ),
    met: Object.keys(CLASSES),
  };
}
