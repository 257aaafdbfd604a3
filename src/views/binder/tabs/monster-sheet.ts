import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { t } from '../../../platform/language';
import { type Monster, skillsOf, xpToNext } from '../../../rules/monstrinhomon';
import { artFor } from '../../../ui/art-name';
import { Bar } from '../../../ui/bar';
import { box, type Box } from '../../../ui/box';
import type { Layer } from '../../../ui/layer';
import { STATS } from '../../battle/assets';
import { fitName, monsterName, skillName } from '../../battle/words';
import type { Page } from '../binder';
import { addKind, addPortrait, cheer, sheetArt } from '../../monstrinho';
import type { BinderOwner } from '../owner';

const SMALL = { size: 'small' } as const;

export function talentWords({ talents }: BinderOwner, monster: Monster): string {
  return talents ? t(`road.${talents[monster.class]}`) : '';
}

/** All that the sheet shows in figures, for a screen reader. */
export function sheetWords(monster: Monster): string {
  const stats = STATS.map((stat) => `${stat.toUpperCase()} ${monster[stat]}`);
  const skills = skillsOf(monster, MONSTRINHOMON).map(({ skill, tier }) => skillName(skill, tier));
  const gauges = [`ENE ${monster.ene}/${monster.eneMax}`, `XP ${monster.xp}/${xpToNext(monster.level)}`];
  return `${[...gauges, ...stats, ...skills].join(', ')}.`;
}

function addFigures(layer: Layer, x: number, y: number, monster: Monster): void {
  const gauges = [
    ['hp', monster.hp, monster.hpMax, 'green'],
    ['ene', monster.ene, monster.eneMax, 'blue'],
    ['xp', monster.xp, xpToNext(monster.level), 'plum'],
  ] as const;
  gauges.forEach(([stat, now, most, colour], row) => {
    const top = y + row * 11;
    layer.icon(x + 7, top + 5, `icons:stat/${stat}`);
    layer.label(box(x + 16, top, 22, 10), stat.toUpperCase(), SMALL);
    layer.add(new Bar(layer.scene, box(x + 37, top + 2, 82, 7), colour, now / most));
    layer.label(box(x + 120, top, 48, 10), `${now}/${most}`, { ...SMALL, align: 'right' });
  });
  STATS.forEach((stat, column) => {
    layer.icon(x + 7 + column * 56, y + 40, `icons:stat/${stat}`);
    layer.label(box(x + 16 + column * 56, y + 35, 42, 10), `${stat.toUpperCase()} ${monster[stat]}`, SMALL);
  });
}

function addSkills(layer: Layer, { x, y, width }: Box, monster: Monster): void {
  skillsOf(monster, MONSTRINHOMON).forEach(({ skill, tier, cost }, row) => {
    const top = y + row * 15;
    layer.icon(x + 7, top + 7, artFor(`icons:skill/${skill}`));
    layer.label(box(x + 17, top + 2, width - 41, 10), skillName(skill, tier), SMALL);
    layer.icon(x + width - 18, top + 7, 'icons:stat/ene');
    layer.label(box(x + width - 12, top + 2, 12, 10), String(cost), { ...SMALL, colour: 'darkBlue' });
  });
}

/** Everything about one monstrinho, on a sheet of 276 by 146. */
export function drawMonsterSheet({ scene, layer, host }: Page, sheet: Box, monster: Monster, glad: boolean): void {
  const { x, y, width } = sheet;
  const standing = monster.hp > 0;
  layer.panel(sheet);
  addPortrait(scene, layer, box(x + 9, y + 9, 84, 80), sheetArt(monster, standing ? 'idle' : 'faint'), (sprite) => {
    if (glad && standing) cheer(sprite, monster);
  });
  fitName(layer.label(box(x + 99, y + 8, 126, 16), '', { size: 'title', colour: 'darkRed' }), monsterName(monster));
  layer.label(box(x + 226, y + 10, 39, 13), t('battle.level', { level: monster.level }), { align: 'right' });
  addKind(layer, x + 97, y + 26, monster);
  addFigures(layer, x + 97, y + 42, monster);
  addSkills(layer, box(x + 10, y + 92, 140, 45), monster);
  layer.label(box(x + 226, y + 28, 39, 10), `${t('courtyard.poder')} ${monster.poder}`, {
    ...SMALL,
    colour: 'faded',
    align: 'right',
  });
  if (!host.talents) return;
  const slot = box(x + 153, y + 91, width - 162, 46);
  const walksAlong = host.player.companion === monster.id;
  layer.panel(slot, 'slot');
  layer.icon(slot.x + 9, slot.y + 9, 'icons:companion');
  layer.label(
    box(slot.x + 17, slot.y + 3, slot.width - 20, 10),
    t(walksAlong ? 'courtyard.companion' : 'courtyard.talent'),
    { ...SMALL, colour: 'darkBlue' },
  );
  layer.label(box(slot.x + 5, slot.y + 15, slot.width - 9, 28), talentWords(host, monster), { valign: 'middle' });
}
