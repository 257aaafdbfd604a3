import type Phaser from 'phaser';
import { BEW } from '../../content/bew/bew';
import { t } from '../../platform/language';
import { raceOf } from '../../rules/bew';
import { addSprite } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { Figure } from '../bew/figure';

type Prize = 'bew' | 'card';

export const PRIZE_ATLAS = { bew: 'bews', card: 'bew-cards' };

export function prizeName(prize: Prize, item: string): string {
  const found = prize === 'bew' ? raceOf(item, BEW) : BEW.cards.find(({ id }) => id === item);
  return found ? t(found.name) : item;
}

export function addPrize(scene: Phaser.Scene, prize: Prize, item: string): Phaser.GameObjects.Sprite | Figure {
  return prize === 'bew' ? new Figure(scene, 0, 0, item) : addSprite(scene, 0, 0, artFor(`bew-cards:card/${item}`));
}
