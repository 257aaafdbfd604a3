import type Phaser from 'phaser';
import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { t } from '../../../platform/language';
import { ROOM } from '../../../platform/view';
import { at, lookUp } from '../../../rules/common/lists';
import { type Monster, type NewsOf, seatSlot } from '../../../rules/monstrinhomon';
import { addIcon, show as showArt, type Art } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { box } from '../../../ui/box';
import { COLOURS } from '../../../ui/colours';
import { announce } from '../../../ui/html/announce';
import { between, OVER_THE_FIGURES } from '../flair';
import type { EventOf, Show } from '../show';
import { itemName, monsterName, sentences } from '../words';
import { Podium } from './podium';

type Sprite = Phaser.GameObjects.Sprite;

const SHAKES = 3;
const DUSK = 0.6;

/** The outcome is already settled, so the shakes are honest: the nearer the line, the more of them. */
function shakesOf({ success, hp, line }: EventOf<'orbThrown'>): number {
  if (success) return SHAKES;
  return hp <= line * 2 ? SHAKES - 1 : 1;
}

/** The field goes dark round the orb, and each shake lights a star. All three mean a catch. */
async function holdBreath({ flair, pace, scene }: Show, orb: Sprite, shaking: Art, shakes: number): Promise<void> {
  const dusk = scene.add.rectangle(0, 0, ROOM.width, ROOM.height, COLOURS.ink).setOrigin(0).setAlpha(0);
  dusk.setDepth(OVER_THE_FIGURES - 1);
  void pace.run(240, (share) => dusk.setAlpha(share * DUSK));
  const stars = Array.from({ length: SHAKES }, (_, index) =>
    addIcon(scene, orb.x + (index - 1) * 28, orb.y - (index === 1 ? 42 : 32), 'ui:star/bigEmpty').setDepth(orb.depth),
  );
  for (const [shake, star] of stars.slice(0, shakes).entries()) {
    await pace.wait(120 + shake * 60);
    flair.paced(showArt(orb, shaking, true));
    flair.sound('orbShake', { rate: 1 + shake * 0.12 });
    await pace.wait(480);
    flair.burst(showArt(star, 'ui:star/big'), 'battle:fx/twinkle');
  }
  await pace.wait(220);
  void pace
    .run(320, (share) => {
      dusk.setAlpha((1 - share) * DUSK);
      for (const star of stars) star.setAlpha(1 - share);
    })
    .then(() => [dusk, ...stars].forEach((part) => part.destroy()));
}

export async function throwOrb(show: Show, event: EventOf<'orbThrown'>): Promise<void> {
  const { arena, dock, flair, pace, scene } = show;
  const { seat, target, item, hp, line, success } = event;
  const art = (name: string): Art => artFor(`battle:orb/${item}/${name}`);
  const wild = arena.bring(target);
  const { home } = arena.bring(seatSlot(seat));
  const hover = { x: wild.home.x, y: wild.home.y - 44 };
  const ground = wild.home.y - 9;

  dock.closeTray();
  dock.tell(t('battle.orbThrown', { item: itemName(item) }));
  arena.knightDoes('give');
  flair.sound('orbThrow');
  const orb = addIcon(scene, home.x - 54, home.y - 24, art('fly'));
  await flair.toss(orb, hover, 56, 520);
  arena.knightDoes('idle');
  flair.paced(showArt(orb, art('open')));
  flair.sound('swap');
  await Promise.all([wild.vanish({ x: hover.x, y: hover.y + 20 }), pace.wait(480)]);
  showArt(orb, art('shake')).stop();
  await pace.run(380, (share) => orb.setY(between(hover.y, ground, share)), 'Bounce.easeOut');

  await holdBreath(show, orb, art('shake'), shakesOf(event));
  if (success) {
    showArt(orb, art('sealed'));
    flair.jingle('caught');
    flair.burst(orb, 'battle:fx/burst');
    flair.confetti(orb);
    arena.leave(target);
    arena.knightDoes('cheer');
    arena.figures.players.rest('cheer');
    dock.tell(t('battle.gotcha'), 'gold');
    return pace.wait(1000);
  }
  flair.burst(orb, art('break'));
  orb.destroy();
  flair.sound('orbBreak');
  dock.tell(t('battle.brokeFree', { hp, line }), 'salmon');
  await wild.appear(arena.card(target).monster);
  await pace.wait(1500);
}

function useWords({ source: { players, talents } }: Show, seat: number, monster: Monster): string {
  if (monster.class === at(players, seat).class) return t('battle.willFight');
  if (!talents) return t('battle.willWatch');
  return `${t('battle.willWatch')}\n${t('battle.talent', { talent: t(`road.${talents[monster.class]}`) })}`;
}

/** Introduces the catch, and says where it has gone and what it is good for. */
export async function welcome(show: Show, { seat, monster, home, newSpecies }: NewsOf<'caught'>): Promise<void> {
  const name = monsterName(monster);
  const podium = new Podium(show, monster, name, 'newcomer', 'battle:fx/burst');
  const { layer, page } = podium;
  const { x, y, width } = page;
  const kind = `${t(MONSTRINHOMON.classes[monster.class].name)} • ${t('battle.level', { level: monster.level })}`;
  const album = t(lookUp(MONSTRINHOMON.species, monster.monsterId).album);
  const went = t(home === 'box' ? 'battle.toBox' : 'battle.toTeam', { name });

  layer.icon(x + 7, y + 7, `icons:class/${monster.class}`);
  layer.label(box(x + 18, y, width - 18, 14), kind);
  layer.icon(x + 7, y + 22, `icons:rarity/${monster.rarity}`);
  layer.label(box(x + 18, y + 15, width - 18, 14), t(MONSTRINHOMON.rarities[monster.rarity]));
  layer.label(box(x, y + 32, width, 42), album, { valign: 'middle' });
  layer.panel(box(x - 2, y + 77, width + 4, 34), 'slot');
  layer.icon(x + 12, y + 94, `icons:menu/${home}`);
  layer.label(box(x + 24, y + 79, width - 26, 30), went, { valign: 'middle' });
  if (newSpecies) podium.tag(t('battle.newSpecies'));
  const use = useWords(show, seat, monster);
  podium.note(use);
  announce(sentences(went, newSpecies && t('battle.newSpecies'), album, use));
  show.flair.cry(monster);
  await podium.close();
}
