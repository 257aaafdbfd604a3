import type Phaser from 'phaser';
import { t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { looks } from '../../platform/screen';
import type { RoadEvent } from '../../rules/road/events';
import { TILE } from '../../rules/road/level';
import { MAGNET_PIXELS } from '../../rules/road/loose/coins';
import { POTIONS, type Potion } from '../../rules/road/tuning';
import { addIcon, addSprite, flood, reveal } from '../../ui/art';
import { frameAt } from '../../ui/art-name';
import { COLOURS } from '../../ui/colours';
import { pixels } from '../glide';
import { DEPTH } from './depth';
import { burst, floatWords, type Frame, type Sight } from './sight';

type Sprite = Phaser.GameObjects.Sprite;

const POTION_ENDING_TICKS = 120;
const MOTES = 10;
const DRIP_TICKS = 70;

/** A potion blinks for its last two seconds. */
export function isLit(ticksLeft: number): boolean {
  return ticksLeft > POTION_ENDING_TICKS || ticksLeft % 20 > 9;
}

/** What shows on the knight: each potion, hiccups, and a soaking. */
export class Charms {
  private readonly shield: Sprite;
  private readonly motes: Sprite[];
  private plume: Sprite | undefined;
  private dryAtTick = 0;

  constructor(
    private readonly sight: Sight,
    private readonly figure: Sprite,
  ) {
    const { scene } = sight;
    this.shield = addSprite(scene, 0, 0, 'effects:fx/shield').setDepth(DEPTH.knight + 1);
    this.motes = Array.from({ length: MOTES }, () =>
      flood(addIcon(scene, 0, 0, frameAt('effects:fx/twinkle', 1)), COLOURS.gold).setDepth(DEPTH.companion),
    );
  }

  beforeTick(): void {
    const { tick, knight, freezeTicks } = this.sight.road;
    const { x, y } = pixels(knight.body);
    if (freezeTicks > 0 || knight.rescueTicks > 0) return;
    for (const potion of POTIONS) this.wearOff(potion);
    if (knight.potionTicks.speedPotion > 0 && isLit(knight.potionTicks.speedPotion) && tick % 4 === 0) this.streak();
    if (tick < this.dryAtTick && tick % 18 === 0) burst(this.sight, x, y - 22, 'effects:fx/sweat');
    if (knight.hiccupTicks > 0 && tick % 16 === 0) this.bubble(x + knight.body.facing * 5, y - 18);
  }

  react(event: RoadEvent): void {
    const { sight } = this;
    const { x, y } = pixels(sight.road.knight.body);
    if (event.type === 'hiccuped') {
      mixer.play('hiccup', { vary: 0.12 });
      floatWords(sight, { x, y }, t('road.hiccup'), 'lime');
    }
    if (event.type === 'fell' && event.into === 'water') {
      // All that stays afloat.
      const surface = Math.floor((y - 8) / TILE) * TILE + 8;
      this.plume = addSprite(sight.scene, x, surface, 'people:knight/plume').setDepth(DEPTH.knight);
    }
    if (event.type === 'rescued' && this.plume) {
      burst(sight, this.plume.x, this.plume.y - 5, 'effects:fx/ring');
      this.plume.destroy();
      this.plume = undefined;
      this.dryAtTick = sight.road.tick + DRIP_TICKS;
    }
  }

  draw({ knight: { x, y }, timeMs }: Frame): void {
    const { shieldPotion, magnetPotion } = this.sight.road.knight.potionTicks;
    if (reveal(this.shield, isLit(shieldPotion) && this.figure.visible)) this.shield.setPosition(x, y + 3);
    const pulls = isLit(magnetPotion) && this.figure.visible;
    if (!pulls && !this.motes[0]?.visible) return;
    // Sparks fall in from the edge of the magnet's reach.
    this.motes.forEach((mote, index) => {
      if (!reveal(mote, pulls)) return;
      const pull = (timeMs / 800 + index * 0.3) % 1;
      const [angle, far] = [(index / MOTES) * Math.PI * 2 + pull * 0.7, MAGNET_PIXELS * (1 - pull * pull * 0.85)];
      mote.setPosition(Math.round(x + Math.cos(angle) * far), Math.round(y - 11 + Math.sin(angle) * far));
      mote.setAlpha(Math.min(1, pull * 4));
    });
  }

  private wearOff(potion: Potion): void {
    const { body, potionTicks } = this.sight.road.knight;
    const { x, y } = pixels(body);
    if (potionTicks[potion] === POTION_ENDING_TICKS) mixer.loadBank('hazards');
    if (potionTicks[potion] !== 1) return;
    mixer.play('potionEnd');
    burst(this.sight, x, y - 11, 'effects:fx/poof');
  }

  private streak(): void {
    const { scene, road } = this.sight;
    const { figure } = this;
    const { vx, vy } = road.knight.body;
    if (looks.reducedMotion || (vx === 0 && vy === 0)) {
      if (road.tick % 16 === 0)
        burst(this.sight, figure.x + Math.random() * 14 - 7, figure.y - 3, 'effects:fx/twinkle');
      return;
    }
    const ghost = scene.add.sprite(figure.x, figure.y, figure.texture, figure.frame.name).setOrigin(0.5, 1);
    flood(ghost, COLOURS.amber).setFlipX(figure.flipX).setDepth(DEPTH.companion).setAlpha(0.7);
    scene.tweens.add({ targets: ghost, alpha: 0, duration: 240, onComplete: () => ghost.destroy() });
  }

  private bubble(x: number, y: number): void {
    const bubble = burst(this.sight, x, y, 'hazards:steam/bubble');
    this.sight.scene.tweens.add({ targets: bubble, y: y - 18, duration: 450 });
  }
}
