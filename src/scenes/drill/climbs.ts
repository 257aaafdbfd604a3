import { t } from '../../platform/language';
import { at } from '../../rules/common/lists';
import type { NewsOf } from '../../rules/monstrinhomon';
import { box, type Box } from '../../ui/box';
import { announce } from '../../ui/html/announce';
import { portraitArt } from '../../views/battle/assets';
import { between } from '../../views/battle/flair';
import type { Limelight } from '../../views/battle/show';
import { Podium } from '../../views/battle/story/podium';
import { fitName, monsterName, sentences } from '../../views/battle/words';

const ROW_HEIGHT = 19;
const COUNT_MS = 600;

/** The whole team's new levels on one page, so that six of them take one press. */
export async function showClimbs(limelight: Limelight, { climbs }: NewsOf<'drilled'>): Promise<void> {
  const { flair, pace } = limelight;
  const podium = new Podium(limelight, at(climbs, 0).monster, t('battle.drill'), 'level', 'battle:fx/levelUp');
  const { layer, page } = podium;
  const top = page.y + Math.floor((page.height - climbs.length * ROW_HEIGHT) / 2);
  const counters = climbs.map(({ monster, level }, index) => {
    const y = top + index * ROW_HEIGHT;
    const column = (x: number, width: number): Box => box(page.x + x, y + 2, width, 14);
    layer.panel(box(page.x, y, page.width, ROW_HEIGHT - 1), 'slot');
    layer.icon(page.x + 12, y + 7, portraitArt(monster));
    fitName(layer.label(column(26, 78), ''), monsterName(monster));
    layer.label(column(104, 38), t('battle.level', { level: monster.level }), { align: 'right' });
    layer.icon(page.x + 151, y + 9, 'icons:advantage/up');
    const reached = layer.label(column(159, 20), String(monster.level), { colour: 'darkGreen' });
    return (share: number) => reached.setWords(String(between(monster.level, level, share)));
  });
  podium.note(t('battle.drillWhy'));
  const grown = climbs.map(({ monster, level }) => t('battle.grewTo', { name: monsterName(monster), level }));
  announce(sentences(t('battle.drillWhy'), ...grown));
  flair.jingle('levelUp');
  await pace.skippable(() => flair.count(COUNT_MS, (share) => counters.forEach((draw) => draw(share))));
  await podium.close();
}
