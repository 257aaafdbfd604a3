import Phaser from 'phaser';
import { t } from '../../../platform/language';
import { ROOM } from '../../../platform/view';
import type { NewsOf } from '../../../rules/monstrinhomon';
import { flood, show as showArt } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { box, centred } from '../../../ui/box';
import { COLOURS } from '../../../ui/colours';
import { announce } from '../../../ui/html/announce';
import { signed } from '../../../ui/lettering';
import { poseArt } from '../assets';
import { between } from '../flair';
import type { Limelight, Show } from '../show';
import { fighterName, monsterName, type Named, skillName } from '../words';
import { addRays, nightfall, Podium } from './podium';

const STAT_ROWS = [
  ['hpMax', 'hp'],
  ['eneMax', 'ene'],
  ['atk', 'atk'],
  ['def', 'def'],
  ['spd', 'spd'],
] as const;
const ROW_HEIGHT = 22;
/** When the evolution's jingle blooms. */
const BLOOM_MS = 1950;
const FLICKERS = 16;

export async function levelUp(show: Show, { seat, monster: before, level, from, to }: NewsOf<'grew'>): Promise<void> {
  const { flair, source, pace } = show;
  const name = fighterName(source.players, seat, before);
  const podium = new Podium(show, before, t('battle.levelUp', { level }), 'level', 'battle:fx/levelUp');
  const { layer, page } = podium;
  podium.tag(name);
  const rows = STAT_ROWS.map(([stat, icon], index) => {
    const y = page.y + index * ROW_HEIGHT;
    layer.panel(box(page.x, y, page.width, ROW_HEIGHT - 2), 'slot');
    layer.icon(page.x + 12, y + 10, `icons:stat/${icon}`);
    layer.label(box(page.x + 24, y + 3, 40, 14), icon.toUpperCase());
    const value = layer.label(box(page.x + 70, y + 1, 46, 17), String(from[stat]), { size: 'title', align: 'right' });
    return { stat, y, value };
  });
  announce(t('battle.grewTo', { name, level }));
  flair.jingle('levelUp');

  await pace.skippable(async () => {
    await pace.wait(400);
    for (const { stat, y, value } of rows.filter((row) => to[row.stat] > from[row.stat])) {
      layer.icon(page.x + 130, y + 10, 'icons:advantage/up');
      layer.label(box(page.x + 138, y + 1, 38, 17), signed(to[stat] - from[stat]), {
        size: 'title',
        colour: 'darkGreen',
      });
      await flair.count(220, (share) => value.setWords(String(between(from[stat], to[stat], share))));
    }
  });
  await podium.close();
}

async function transform(show: Limelight, before: Named, after: Named): Promise<void> {
  const { flair, pace } = show;
  const layer = nightfall(show);
  const feet = { x: ROOM.centreX, y: 204 };
  const rays = addRays(show, layer, feet, 'evolution').setScale(0);
  const halo = layer.icon(feet.x, feet.y - 34, 'battle:fx/evolve').setVisible(false);
  const figure = layer.sprite(feet.x, feet.y, poseArt(before, 'idle'));
  const words = t('battle.evolving', { name: monsterName(before) });
  const caption = layer.label(centred(feet.x, 244, 380, 30), words, { size: 'title', outlined: true, align: 'centre' });
  announce(words);
  await pace.wait(700);

  flair.jingle('evolve');
  let flickers = 0;
  // The jingle does not hurry with the battle's speed, so neither does this.
  await pace.run(BLOOM_MS * show.speed(), (share) => {
    rays.setScale(share ** 4);
    halo.setVisible(!flair.gentle && share > 0.15);
    flood(figure, share < 0.15 ? COLOURS.white : COLOURS.night);
    const due = Math.floor(share * share * FLICKERS);
    if (due === flickers) return;
    flickers = due;
    showArt(figure, poseArt((flair.gentle ? due > FLICKERS / 2 : due % 2 === 1) ? after : before, 'idle'));
    const spot = { x: feet.x + Phaser.Math.Between(-90, 90), y: feet.y + Phaser.Math.Between(-110, 20) };
    layer.add(flair.burst(spot, 'battle:fx/twinkle'));
  });
  showArt(flood(figure, null), poseArt(after, 'cheer'));
  halo.destroy();
  caption.setWords(t('shell.exclaimed', { words: monsterName(after) })).setColour('gold');
  layer.container.moveBelow(layer.add(flair.burst(rays, 'battle:fx/burst')), figure);
  flair.flash(figure);
  flair.shake(3, 240);
  flair.confetti(rays, layer);
  flair.cry(after);
  await pace.wait(1000);
  layer.destroy();
}

export async function evolve(show: Limelight, { monster: before, level, skills }: NewsOf<'evolved'>): Promise<void> {
  const after = { ...before, level };
  await show.pace.skippable(() => transform(show, before, after));

  const grown = monsterName({ ...after, name: '' });
  const keepsItsName = grown === monsterName({ ...before, name: '' });
  const words = t(keepsItsName ? 'battle.matured' : 'battle.evolved', {
    name: monsterName(before),
    grown,
  });
  const podium = new Podium(show, after, monsterName(after), 'evolution', 'battle:fx/levelUp');
  const { layer, page } = podium;
  layer.label(box(page.x, page.y, page.width, skills.length > 0 ? 28 : page.height), words, {
    align: 'centre',
    valign: 'middle',
  });
  if (skills.length > 0)
    layer.label(box(page.x, page.y + 32, page.width, 11), t('battle.newSkills'), { size: 'small', colour: 'faded' });
  skills.forEach(({ skill, tier }, index) => {
    const y = page.y + 44 + index * ROW_HEIGHT;
    layer.panel(box(page.x, y, page.width, ROW_HEIGHT - 2), 'slot');
    layer.icon(page.x + 12, y + 10, artFor(`icons:skill/${skill}`));
    layer.label(box(page.x + 24, y + 3, page.width - 28, 14), skillName(skill, tier));
  });
  announce([words, ...skills.map(({ skill, tier }) => skillName(skill, tier))].join(' '));
  await podium.close();
}
