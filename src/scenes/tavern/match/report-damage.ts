import { t } from '../../../platform/language';
import { reportOf, setupOf, Side, TEAM_SIZE, type EventLog } from '../../../rules/bew';
import { at } from '../../../rules/common/lists';
import { Bar } from '../../../ui/bar';
import { box, type Box } from '../../../ui/box';
import type { Layer } from '../../../ui/layer';
import { across, atMost, cells, REST, rows } from '../../../ui/layout';
import { cut, signed } from '../../../ui/lettering';
import { statArt, tokenOf } from '../../../views/bew/art-names';
import { bewName } from '../../../views/bew/words';
import type { Tips } from '../parts/tips';

const ROW = 22;
const LONGEST_NAME = 16;

/** What each bew dealt, and a sword for each knockout. A side's name tells of its luck. */
export function addDamage(layer: Layer, tips: Tips, area: Box, log: EventLog, names: [string, string]): void {
  const reports = reportOf(log);
  const most = Math.max(1, ...reports.flatMap(({ bews }) => bews.map(({ dealt }) => dealt)));
  for (const [side, column] of across(area, [...Side.values], 6)) {
    const { bews, luck, criticals, misses } = reports[side];
    const [heading, lines] = rows(column, [13, REST]);
    layer.label(heading, cut(names[side], LONGEST_NAME), { colour: side === 0 ? 'darkBlue' : 'darkRed' });
    tips.add(`luck-${side}`, heading, t('bew.luckNote', { amount: signed(luck), criticals, misses }));
    setupOf(log).sides[side].bews.forEach(({ bewId }, slot) => {
      const line = at(bews, slot);
      const row = atMost(at(cells(lines, 1, TEAM_SIZE), slot), { height: ROW });
      const { x, y, width } = row;
      layer.icon(x + 10, y + 11, tokenOf({ kind: 'bew', id: bewId }));
      layer.label(box(x + 23, y - 1, 24, 14), String(line.dealt));
      const pitch = Math.min(10, Math.floor((width - 48) / Math.max(1, line.knockouts)));
      for (let won = 0; won < line.knockouts; won++) layer.icon(x + width - 5 - won * pitch, y + 6, statArt('atk'));
      const bar = layer.add(
        new Bar(layer.scene, box(x + 23, y + 13, width - 23, 7), side === 0 ? 'blue' : 'salmon', 0),
      );
      const growth = { share: line.dealt / most, duration: 400, delay: slot * 60, ease: 'Quad.easeOut' };
      layer.scene.tweens.add({ targets: bar, ...growth });
      tips.add(`dealt-${side}-${slot}`, row, t('bew.bewLine', { name: bewName(bewId), ...line }));
    });
  }
}
