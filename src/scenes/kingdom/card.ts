import { MONSTRINHOMON } from '../../content/monstrinhomon';
import { timeWords } from '../../platform/clock-words';
import { local, t } from '../../platform/language';
import { at, lookUp } from '../../rules/common/lists';
import type { Art } from '../../ui/art';
import { box, type Box } from '../../ui/box';
import type { Layer } from '../../ui/layer';
import { smallArt } from '../../views/battle/assets';
import { addCreature, silhouette } from '../../views/monstrinho';
import type { GameScene } from '../../views/scene/game-scene';

import type { Stop } from '../../views/kingdom/stops';

const BOSS_WIDTH = 50;

function titleOf({ index, open, title }: Stop): string {
  return open
    ? t('kingdom.titled', { number: index + 1, title: local(title) })
    : t('morning.numbered', { number: index + 1 });
}

function bossName(species: string): string {
  return local(at(lookUp(MONSTRINHOMON.species, species).names, 0));
}

function bossWords({ boss }: Stop): string {
  return boss ? t('kingdom.boss', { name: bossName(boss) }) : '';
}

/** All that the card shows, for a screen reader. */
export function stopWords(stop: Stop): string {
  const { stars, change, ticks, secrets } = stop.record;
  if (!stop.open) return `${titleOf(stop)}. ${t('kingdom.closed', { number: stop.index })}`;
  const best = { stars: t('shell.stars', { count: stars }), change, time: timeWords(ticks) };
  return [
    `${titleOf(stop)}.`,
    stars > 0 ? t('kingdom.record', best) : t('kingdom.fresh'),
    t('kingdom.secrets', { found: secrets.length, all: stop.secrets }),
    bossWords(stop),
  ].join(' ');
}

/** A morning's title and its best run. */
export function drawCard(scene: GameScene, layer: Layer, area: Box, stop: Stop): void {
  const { stars, change, ticks, secrets, bosses } = stop.record;
  const [left, row] = [area.x + 10, area.y + 32];
  const width = area.width - 20 - (stop.boss ? BOSS_WIDTH : 0);
  layer.panel(area);
  layer.label(box(left, area.y + 7, width, 16), titleOf(stop), { size: 'title', colour: 'ink', valign: 'middle' });
  if (stop.boss) {
    const art = smallArt({ monsterId: stop.boss });
    const x = area.x + area.width - BOSS_WIDTH / 2 - 9;
    const beaten = stars > 0 || bosses.length > 0;
    layer.add(
      addCreature(scene, x, area.y + 31, art, (sprite) =>
        beaten ? sprite.setFlipX(true) : silhouette(sprite.setFlipX(true)),
      ),
    );
    const name = stop.open ? bossName(stop.boss) : '???';
    layer.label(box(x - 28, area.y + 31, 56, 10), name, { size: 'small', colour: 'darkRed', align: 'centre' });
  }
  if (!stop.open) {
    layer.label(box(left, row - 7, width, 14), t('kingdom.closed', { number: stop.index }), { colour: 'faded' });
    return;
  }

  const figure = (x: number, icon: Art, words: string): void => {
    layer.icon(left + x, row, icon);
    layer.label(box(left + x + 8, row - 7, 34, 14), words);
  };
  if (stars === 0) layer.label(box(left, row - 7, 112, 14), t('kingdom.fresh'), { colour: 'darkRed' });
  figure(stars === 0 ? 124 : 74, 'ui:secret', `${secrets.length}/${stop.secrets}`);
  if (stars === 0) return;
  for (let star = 0; star < 5; star++)
    layer.icon(left + 6 + star * 12, row, star < stars ? 'ui:star/full' : 'ui:star/empty');
  figure(118, 'ui:purse', String(change));
  if (ticks > 0) figure(160, 'kingdom:clock', timeWords(ticks));
}
