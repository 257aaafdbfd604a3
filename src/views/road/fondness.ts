import type Phaser from 'phaser';
import { MONSTRINHOMON } from '../../content/monstrinhomon';
import { t } from '../../platform/language';
import { looks } from '../../platform/screen';
import { heartsOf, type Monster } from '../../rules/monstrinhomon';
import type { RoadEvent } from '../../rules/road/events';
import type { Point } from '../../rules/road/space';
import { addIcon } from '../../ui/art';
import { DEPTH } from './depth';
import { burst, floatWords, playAt, type Sight } from './sight';

const HOP = { milliseconds: 320, pixels: 7 };
/** With one heart it waits this long beside him before it shows it, and less with more. */
const PATIENCE_MS = 4800;

/** How the companion shows that it is fond of him: a heart, and a hop for each that it has. */
export class Fondness {
  private readonly heart: Phaser.GameObjects.Sprite;
  private restedMs = 0;
  private gladMs = 0;

  constructor(
    private readonly sight: Sight,
    private readonly monster: Monster,
  ) {
    this.heart = addIcon(sight.scene, 0, 0, 'things:bubble/heart').setDepth(DEPTH.companion).setVisible(false);
  }

  private get hearts(): number {
    return heartsOf(this.monster, MONSTRINHOMON);
  }

  cheer({ xp, level }: Extract<RoadEvent, { type: 'companionCheered' }>, { x, y }: Point): void {
    this.gladden();
    floatWords(
      this.sight,
      { x, y: y - 12 },
      level ? t('battle.levelUp', { level }) : t('battle.xp', { amount: xp }),
      'rose',
    );
    if (!level) return;
    burst(this.sight, x, y - 10, 'effects:fx/ring');
    playAt(this.sight, x, 'star');
  }

  /** Gives how far off the ground it is. */
  draw({ x, y }: Point, isResting: boolean, elapsedMs: number): number {
    this.restedMs = isResting ? this.restedMs + elapsedMs : 0;
    this.gladMs = Math.max(0, this.gladMs - elapsedMs);
    if (this.restedMs * this.hearts > PATIENCE_MS) this.gladden();
    const lift = looks.reducedMotion
      ? 0
      : Math.round(HOP.pixels * Math.abs(Math.sin((this.gladMs / HOP.milliseconds) * Math.PI)));
    this.heart.setVisible(this.gladMs > 0).setPosition(x, y - 29 - lift);
    return lift;
  }

  private gladden(): void {
    this.gladMs = HOP.milliseconds * (1 + this.hearts);
    this.restedMs = -this.gladMs;
  }
}
