import type Phaser from 'phaser';
import { t } from '../../../platform/language';
import type { Effect, Monster } from '../../../rules/monstrinhomon';
import { addIcon, type Art } from '../../../ui/art';
import { type Box, box, inset } from '../../../ui/box';
import type { ColourName } from '../../../ui/colours';
import { Label } from '../../../ui/label';
import type { Layer } from '../../../ui/layer';
import type { Pace } from '../../../ui/pace';
import { addFrame } from '../../../ui/panel';
import { effectIcon, portraitArt } from '../assets';
import { fitName, monsterName } from '../words';
import { Gauge } from './gauge';

type Container = Phaser.GameObjects.Container;

interface CardStyle {
  compact: boolean;
  /** Which way the middle of the field lies: 1 for right. */
  inward: 1 | -1;
  /** A compact card bears its owner's name and colour. */
  owner?: { name: string; colour: ColourName };
}

const SMALL = { size: 'small', outlined: true } as const;
const BADGE = { width: 19, height: 12 };

/** One fighter's name, HP, ENE and effects, as they were at the moment being shown. */
export class Card {
  readonly hp: Gauge;
  readonly ene: Gauge;
  private readonly body: Container;
  private readonly heading: Container;
  private readonly badges: Container;
  private readonly tag: Container;
  private readonly ring: Phaser.GameObjects.NineSlice;
  private readonly veil: Phaser.GameObjects.NineSlice;
  private readonly scene: Phaser.Scene;

  constructor(
    layer: Layer,
    readonly area: Box,
    private readonly style: CardStyle,
    public monster: Monster,
  ) {
    const { scene } = layer;
    const { x, y, width } = area;
    this.scene = scene;
    this.body = layer.add(
      scene.add.container(0, 0, [addFrame(scene, area, style.compact ? 'panel/darkSlot' : 'panel/dark')]),
    );
    if (style.compact) {
      this.hp = new Gauge(scene, box(x + 27, y + 12, width - 30, 6), 'hp');
      this.ene = new Gauge(scene, box(x + 27, y + 17, width - 66, 4), 'ene', false);
    } else {
      this.hp = new Gauge(scene, box(x + 19, y + 21, width - 26, 8), 'hp');
      this.ene = new Gauge(scene, box(x + 19, y + 32, width - 26, 6), 'ene');
      this.body.add([
        addIcon(scene, x + 12, y + 25, 'icons:stat/hp'),
        addIcon(scene, x + 12, y + 35, 'icons:stat/ene'),
      ]);
    }
    this.heading = scene.add.container();
    this.badges = scene.add.container();
    this.tag = scene.add.container();
    this.ring = addFrame(scene, inset(area, -1), 'focus').setVisible(false);
    this.veil = addFrame(scene, area, 'panel/darkSlot').setAlpha(0.6).setVisible(false);
    this.body.add([this.ene, this.hp, this.ring, this.heading, this.badges, this.tag, this.veil]);
    this.set(monster);
  }

  set(monster: Monster): void {
    this.monster = { ...monster };
    this.hp.set(monster.hp, monster.hpMax);
    this.ene.set(monster.ene, monster.eneMax);
    this.setEffects(monster.activeEffects);
    this.heading.removeAll(true).add(this.style.compact ? this.compactHeading() : this.fullHeading());
  }

  setHp(pace: Pace, hp: number): Promise<void> {
    this.monster.hp = hp;
    return this.hp.slide(pace, hp);
  }

  setEne(pace: Pace, ene: number): Promise<void> {
    this.monster.ene = ene;
    return this.ene.slide(pace, ene);
  }

  /** Each icon bears the turns that are left after this one. */
  setEffects(effects: readonly Effect[]): void {
    const { scene, area, style } = this;
    this.badges.removeAll(true);
    effects.forEach((effect, index) => {
      const along = index * (BADGE.width + 1);
      const start = style.inward > 0 ? area.x + area.width + 2 : area.x - 2 - BADGE.width;
      const x = style.compact ? start + along * style.inward : area.x + 2 + along;
      const y = style.compact ? area.y + 6 : area.y + area.height + 1;
      const turns = 'turns' in effect && effect.turns > 0 ? String(effect.turns) : '';
      this.badges.add([
        addFrame(scene, { x, y, ...BADGE }, 'panel/darkSlot'),
        addIcon(scene, x + (turns ? 6 : 9), y + 6, effectIcon(effect)),
        new Label(scene, box(x + 11, y, 8, 11), turns, SMALL),
      ]);
    });
  }

  /** For a species that has never been caught. */
  tagAsNew(): void {
    const { scene, area } = this;
    const [x, y] = [area.x + area.width - 54, area.y + area.height + 1];
    const style = { outlined: true, colour: 'gold', align: 'centre', valign: 'middle' } as const;
    this.tag.add([
      addFrame(scene, box(x, y, 54, 18), 'panel/ribbon'),
      addIcon(scene, x + 11, y + 9, 'icons:caught'),
      new Label(scene, box(x + 18, y + 2, 32, 14), t('battle.uncaught'), style),
    ]);
  }

  /** One that has yet to enter is hidden, and one that has left is dimmed. */
  setPresence(presence: 'waiting' | 'here' | 'gone'): void {
    this.body.setVisible(presence !== 'waiting');
    this.veil.setVisible(presence === 'gone');
    this.tag.setVisible(presence === 'here');
  }

  setOutFront(outFront: boolean): void {
    this.ring.setVisible(outFront && this.style.compact);
  }

  slideIn(pace: Pace): Promise<void> {
    this.setPresence('here');
    const place = (share: number): unknown =>
      this.body.setX(Math.round((1 - share) * 40 * this.style.inward)).setAlpha(share);
    place(0);
    return pace.run(300, place, 'Cubic.easeOut');
  }

  private icon(across: number, down: number, art: Art): Phaser.GameObjects.Sprite {
    return addIcon(this.scene, this.area.x + across, this.area.y + down, art);
  }

  private fullHeading(): Phaser.GameObjects.GameObject[] {
    const { scene, monster } = this;
    const { x, y, width } = this.area;
    const level = t('battle.level', { level: monster.level });
    const levelLabel = new Label(scene, box(x + width - 39, y + 7, 32, 11), level, {
      ...SMALL,
      colour: 'gold',
      align: 'right',
    });
    return [
      this.icon(12, 12, `icons:class/${monster.class}`),
      fitName(new Label(scene, box(x + 22, y + 5, 78, 14), '', { outlined: true }), monsterName(monster)),
      this.icon(levelLabel.x - x - 7, 12, `icons:rarity/${monster.rarity}`),
      levelLabel,
    ];
  }

  private compactHeading(): Phaser.GameObjects.GameObject[] {
    const { scene, monster, style } = this;
    const { x, y, width } = this.area;
    const label = new Label(scene, box(x + 27, y, width - 41, 11), '', { ...SMALL, colour: style.owner?.colour });
    return [
      this.icon(13, 10, portraitArt(monster)).setFlipX(style.inward < 0),
      fitName(label, style.owner?.name ?? monsterName(monster)),
      this.icon(width - 7, 4, `icons:class/${monster.class}`),
    ];
  }
}
