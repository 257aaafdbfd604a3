import type Phaser from 'phaser';
import { MONSTRINHOMON } from '../content/monstrinhomon';
import { t } from '../platform/language';
import type { Monster } from '../rules/monstrinhomon';
import { addIcon, addSprite, type Art, flood, show } from '../ui/art';
import { atlasOf } from '../ui/art-name';
import { Bar } from '../ui/bar';
import { box, type Box, middle } from '../ui/box';
import type { ButtonOptions } from '../ui/button';
import { COLOURS } from '../ui/colours';
import { Label } from '../ui/label';
import type { Layer } from '../ui/layer';
import { atMost } from '../ui/layout';
import { isGiant, type Look, portraitArt, poseArt, smallArt } from './battle/assets';
import { fitName, healthWords, monsterName } from './battle/words';
import type { GameScene } from './scene/game-scene';

type Container = Phaser.GameObjects.Container;
type Sprite = Phaser.GameObjects.Sprite;
export type Kind = Pick<Monster, 'class' | 'rarity'>;

const CHEER_MS = 700;

/** A place for a sprite whose atlas may have yet to load. `dress` gets the sprite when it is there. */
export function addCreature(
  scene: GameScene,
  x: number,
  y: number,
  art: Art,
  dress?: (sprite: Sprite) => void,
): Container {
  const place = scene.add.container(x, y);
  const atlas = atlasOf(art);
  const fill = (): void => {
    if (!place.active) return;
    const sprite = addSprite(scene, 0, 0, art);
    place.add(sprite);
    dress?.(sprite);
  };
  if (scene.textures.exists(atlas)) fill();
  else void scene.fetchArt([atlas]).then(fill);
  return place;
}

export function silhouette(sprite: Sprite): void {
  flood(sprite, COLOURS.night).stop();
}

export function cheer(sprite: Sprite, look: Look): void {
  show(sprite, sheetArt(look, 'cheer'));
  sprite.scene.time.delayedCall(CHEER_MS, () => sprite.active && show(sprite, sheetArt(look, 'idle')));
}

/** The full-size figure in a slot. */
export function addPortrait(
  scene: GameScene,
  layer: Layer,
  slot: Box,
  art: Art,
  dress?: (sprite: Sprite) => void,
): void {
  layer.panel(slot, 'slot');
  layer.add(addCreature(scene, middle(slot).x, slot.y + slot.height - 4, art, dress));
}

/** A boss outgrows a sheet's slot, so it sits for its portrait in small. */
export function sheetArt(look: Look, pose: 'idle' | 'cheer' | 'faint'): Art {
  return isGiant(look) ? smallArt(look) : poseArt(look, pose);
}

/** The small figure, standing on a point. One that has fainted lies still and sleeps. */
export function addMiniature(scene: GameScene, x: number, y: number, monster: Monster): Container {
  if (monster.hp > 0) return addCreature(scene, x, y, portraitArt(monster));
  const place = addCreature(scene, x, y, portraitArt(monster), (sprite) => sprite.stop().setTint(COLOURS.grey));
  return scene.add.container(0, 0, [place, addIcon(scene, x + 6, y - 19, 'things:bubble/sleep')]);
}

export function addHealthBar(scene: GameScene, area: Box, { hp, hpMax }: Monster): Bar {
  return new Bar(scene, area, hp * 4 <= hpMax ? 'red' : hp * 2 <= hpMax ? 'gold' : 'green', hp / hpMax);
}

export function className({ class: classId }: Pick<Kind, 'class'>): string {
  return t(MONSTRINHOMON.classes[classId].name);
}

export function kindWords(kind: Kind): string {
  return `${className(kind)}, ${t(MONSTRINHOMON.rarities[kind.rarity])}.`;
}

export function monsterWords(monster: Monster): string {
  return `${healthWords(monster)} ${kindWords(monster)}`;
}

/** Class and rarity on one line, 130 pixels long. */
export function addKind(layer: Layer, x: number, y: number, kind: Kind): void {
  layer.icon(x + 7, y + 7, `icons:class/${kind.class}`);
  layer.label(box(x + 16, y + 2, 54, 10), className(kind), { size: 'small' });
  layer.icon(x + 76, y + 7, `icons:rarity/${kind.rarity}`);
  layer.label(box(x + 83, y + 2, 47, 10), t(MONSTRINHOMON.rarities[kind.rarity]), { size: 'small' });
}

export const TILE = { width: 54, height: 42 } as const;
export const LARGE_TILE = { width: 76, height: 53 } as const;

export function tileId({ id }: Monster): string {
  return `monster-${id}`;
}

export function tileOptions(monster: Monster, area: Box): ButtonOptions {
  return { id: tileId(monster), box: area, skin: 'card', spoken: monsterWords(monster) };
}

/** What a monstrinho's tile shows: its figure, class, rarity, level and health, and on a large tile its name. */
export function tileFace(scene: GameScene, tile: Box, monster: Monster): Phaser.GameObjects.GameObject[] {
  const level = t('battle.level', { level: monster.level });
  const isNamed = tile.height >= LARGE_TILE.height && tile.width > TILE.width + 8;
  const { x, y } = atMost(tile, { ...TILE, height: isNamed ? LARGE_TILE.height : TILE.height });
  const plate = box(tile.x + 3, y + 38, tile.width - 6, 11);
  const name = new Label(scene, plate, '', { size: 'small', colour: 'ink', align: 'centre' });
  return [
    addMiniature(scene, x + 18, y + 27, monster),
    addIcon(scene, x + 42, y + 10, `icons:class/${monster.class}`),
    addIcon(scene, x + 42, y + 23, `icons:rarity/${monster.rarity}`),
    new Label(scene, box(x + 4, y + 28, 30, 10), level, { size: 'small' }),
    addHealthBar(scene, box(x + 32, y + 30, 18, 6), monster),
    isNamed ? fitName(name, monsterName(monster)) : name,
  ];
}
