import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { t } from '../../../platform/language';
import { at, lookUp } from '../../../rules/common/lists';
import { heartsOf, type Monster, skillsOf, xpToNext } from '../../../rules/monstrinhomon';
import { flood } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { Bar } from '../../../ui/bar';
import { box, type Box, inset } from '../../../ui/box';
import { COLOURS } from '../../../ui/colours';
import type { Layer } from '../../../ui/layer';
import { across, atMost, cells, columns, REST, rows } from '../../../ui/layout';
import { STATS } from '../../battle/assets';
import { fitName, monsterName, skillName } from '../../battle/words';
import type { Page } from '../binder';
import { addKind, addPortrait, cheer, sheetArt } from '../../monstrinho';
import type { BinderOwner } from '../owner';

const SMALL = { size: 'small' } as const;
const MOST_SKILLS = 3;
const TALENT_HEIGHT = 46;
/** With this much room under the talent, the album's line shows too. */
const LORE_HEIGHT = 56;
const DESCRIBED = { width: 200, height: 33 };

export function talentWords({ talents }: BinderOwner, monster: Monster): string {
  return talents ? t(`road.${talents[monster.class]}`) : '';
}

/** All that the sheet shows in figures, for a screen reader. */
export function sheetWords(monster: Monster): string {
  const stats = STATS.map((stat) => `${stat.toUpperCase()} ${monster[stat]}`);
  const skills = skillsOf(monster, MONSTRINHOMON).map(({ skill, tier }) => skillName(skill, tier));
  const gauges = [`ENE ${monster.ene}/${monster.eneMax}`, `XP ${monster.xp}/${xpToNext(monster.level)}`];
  const hearts = monster.fondness ? [t('courtyard.hearts', { count: heartsOf(monster, MONSTRINHOMON) })] : [];
  return `${[...gauges, ...stats, ...skills, ...hearts].join(', ')}.`;
}

function addFigures(layer: Layer, area: Box, monster: Monster): void {
  const gauges = [
    ['hp', monster.hp, monster.hpMax, 'green'],
    ['ene', monster.ene, monster.eneMax, 'blue'],
    ['xp', monster.xp, xpToNext(monster.level), 'plum'],
  ] as const;
  const lines = cells(area, 1, gauges.length + 1).map((line) => atMost(line, { height: 10 }));
  gauges.forEach(([stat, now, most, colour], row) => {
    const [icon, name, bar, figure] = columns(at(lines, row), [15, 20, REST, 48], 1);
    layer.icon(icon.x + 7, icon.y + 5, `icons:stat/${stat}`);
    layer.label(name, stat.toUpperCase(), SMALL);
    layer.add(new Bar(layer.scene, { ...bar, y: bar.y + 2, height: 7 }, colour, now / most));
    layer.label(figure, `${now}/${most}`, { ...SMALL, align: 'right' });
  });
  for (const [stat, { x, y, width }] of across(at(lines, gauges.length), STATS)) {
    layer.icon(x + 7, y + 6, `icons:stat/${stat}`);
    layer.label(box(x + 16, y + 1, width - 14, 10), `${stat.toUpperCase()} ${monster[stat]}`, SMALL);
  }
}

/** Where there is room, each skill says what it does. */
function addSkills(layer: Layer, area: Box, monster: Monster): void {
  const lines = cells(area, 1, MOST_SKILLS);
  skillsOf(monster, MONSTRINHOMON).forEach(({ skill, tier, cost }, row) => {
    const { x, y, width, height } = at(lines, row);
    layer.icon(x + 7, y + 7, artFor(`icons:skill/${skill}`));
    const name = height >= 18 && width >= 160 ? box(x + 17, y, width - 41, 13) : box(x + 17, y + 2, width - 41, 10);
    layer.label(name, skillName(skill, tier), { colour: 'ink' });
    layer.icon(x + width - 18, y + 7, 'icons:stat/ene');
    layer.label(box(x + width - 12, y + 2, 12, 10), String(cost), { ...SMALL, colour: 'darkBlue' });
    if (height < DESCRIBED.height || width < DESCRIBED.width) return;
    const about = t(lookUp(MONSTRINHOMON.skills, skill).description);
    layer.label(box(x + 17, y + 13, width - 17, height - 13), about, { ...SMALL, colour: 'faded' });
  });
}

function addTalent({ layer, owner }: Page, slot: Box, monster: Monster): void {
  const walksAlong = owner.player.companion === monster.id;
  layer.panel(slot, 'slot');
  layer.icon(slot.x + 9, slot.y + 9, 'icons:companion');
  layer.label(
    box(slot.x + 17, slot.y + 3, slot.width - 20, 10),
    t(walksAlong ? 'courtyard.companion' : 'courtyard.talent'),
    { ...SMALL, colour: 'darkBlue' },
  );
  const room = box(slot.x + 5, slot.y + 15, slot.width - 9, slot.height - 18);
  layer.label(room, talentWords(owner, monster), { valign: 'middle' });
}

function addHearts(layer: Layer, { x, y }: Box, monster: Monster): void {
  MONSTRINHOMON.tuning.companion.heartsAt.forEach((_, index) => {
    const heart = layer.icon(x + 8 + index * 9, y + 8, 'icons:stat/hp');
    if (index >= heartsOf(monster, MONSTRINHOMON)) flood(heart, COLOURS.faded).setAlpha(0.35);
  });
}

/** Everything about one monstrinho, on a sheet of at least 276 by 146. */
export function drawMonsterSheet(page: Page, sheet: Box, monster: Monster, glad: boolean): void {
  const { scene, layer, owner } = page;
  const inner = inset(sheet, 9);
  const spare = inner.height - 128;
  const [top, bottom] = rows(inner, [80 + Math.floor(spare / 4), REST], 2 + Math.floor(spare / 16));
  const [portrait, facts] = columns(top, [{ share: 84 }, { share: 170 }], 4);
  const [title, kind, figures] = rows(inset(facts, 0, -1), [18, 16, REST]);
  const [skills, aside] = columns(bottom, [{ share: 141 }, { share: 114 }], 3);
  const [talent, lore] = rows(aside, [aside.height < TALENT_HEIGHT + LORE_HEIGHT ? aside.height : TALENT_HEIGHT, REST]);
  const [, name, level] = columns(title, [2, REST, 39, 2]);
  const standing = monster.hp > 0;
  layer.panel(sheet);
  addPortrait(scene, layer, portrait, sheetArt(monster, standing ? 'idle' : 'faint'), (sprite) => {
    if (glad && standing) cheer(sprite, monster);
  });
  fitName(layer.label(name, '', { size: 'title', colour: 'darkRed' }), monsterName(monster));
  layer.label(level, t('battle.level', { level: monster.level }), { align: 'right', valign: 'middle' });
  addKind(layer, kind.x, kind.y, monster);
  layer.label({ ...level, y: kind.y + 2, height: 10 }, `${t('courtyard.poder')} ${monster.poder}`, {
    ...SMALL,
    colour: 'faded',
    align: 'right',
  });
  addFigures(layer, { ...figures, width: figures.width - 2 }, monster);
  addSkills(layer, owner.talents ? skills : bottom, monster);
  if (!owner.talents) return;
  addHearts(layer, portrait, monster);
  addTalent(page, talent, monster);
  if (lore.height === 0) return;
  const { album } = lookUp(MONSTRINHOMON.species, monster.monsterId);
  layer.label(inset(lore, 3), t(album), { colour: 'faded', valign: 'middle' });
}
