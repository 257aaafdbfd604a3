import { mixer } from '../../platform/mixer';
import type { RoadEvent } from '../../rules/road/events';
import { terrainUnderfoot } from '../../rules/road/knight/collide';
import { Terrain } from '../../rules/road/level';
import { SUB } from '../../rules/road/space';
import type { ArtUnder } from '../../ui/art-name';
import { pixels } from '../glide';
import { DEPTH } from './depth';
import { footingAt } from './footing';
import { burst, type Sight } from './sight';

const FAST = 3 * SUB;
const EVERY_TICKS = { scrape: 7, grit: 3, rustle: 14, skid: 5 };
/** Bounces in a row climb a scale. */
const BOUNCE_RATES = [1, 9 / 8, 5 / 4, 4 / 3, 3 / 2];

/** The sparks, leaves, spray and sounds of the down-thrust, the ivy kick and the shield slide. */
export class Scuffs {
  private clingTicks = 0;
  private bounces = 0;
  private slideSpeed = 0;

  constructor(private readonly sight: Sight) {}

  beforeTick(): void {
    const { road, ground } = this.sight;
    const { body } = road.knight;
    if (road.freezeTicks > 0) return;
    if (body.grounded) this.bounces = 0;
    if (body.clinging && this.clingTicks % EVERY_TICKS.rustle === 0) {
      mixer.play('rustle', { vary: 0.15, volume: this.clingTicks === 0 ? 1 : 0.5 });
      this.shakeIvy(body.ivySide, 14);
    }
    this.clingTicks = body.clinging ? this.clingTicks + 1 : 0;

    if (this.slideSpeed >= FAST && body.vx === 0) this.crash();
    this.slideSpeed = body.sliding ? Math.abs(body.vx) : 0;
    if (!body.grounded || body.vx === 0) return;
    const onIce = terrainUnderfoot(ground, body) === Terrain.ice;
    if (body.sliding) this.scrape(onIce);
    else if (onIce && body.vx * body.facing < 0 && road.tick % EVERY_TICKS.skid === 0) this.throwBack('spray', 0);
  }

  react(event: RoadEvent): void {
    const { sight } = this;
    const { x, y } = pixels(sight.road.knight.body);
    if (event.type === 'thrust') mixer.play('thrust', { vary: 0.06 });
    if (event.type === 'thrustBounced') {
      mixer.play('thrustBounce', { rate: BOUNCE_RATES[Math.min(this.bounces++, BOUNCE_RATES.length - 1)] });
      burst(sight, x, y + 2, 'effects:fx/clash');
      sight.scene.pace.shake(1, 70);
    }
    if (event.type === 'kicked') {
      mixer.play('kick', { vary: 0.08 });
      this.shakeIvy(event.side, 2);
    }
    if (event.type === 'slid') mixer.play('shieldDown', { vary: 0.05 });
    if (event.type === 'beaten' && event.by === 'slide') mixer.play('skittles', { vary: 0.1 });
  }

  private scrape(onIce: boolean): void {
    const { tick } = this.sight.road;
    const share = this.slideSpeed / FAST;
    if (tick % EVERY_TICKS.scrape === 0)
      mixer.play(onIce ? 'glide' : 'scrape', { rate: 0.7 + share * 0.35, volume: Math.min(1, share), vary: 0.04 });
    if (tick % EVERY_TICKS.grit !== 0) return;
    this.throwBack(onIce ? 'spray' : 'dustRun', 6);
    if (!onIce && share >= 1) this.throwBack('sparks', 6);
  }

  private crash(): void {
    const { sight } = this;
    const { body } = sight.road.knight;
    const { x, y } = pixels(body);
    mixer.play('block');
    burst(sight, x + body.facing * 6, y - 6, 'effects:fx/hit');
    sight.scene.pace.shake(2, 110);
  }

  private throwBack(name: ArtUnder<'effects:fx/'>, behind: number): void {
    const { body } = this.sight.road.knight;
    const { x, y } = pixels(footingAt(this.sight.ground, body));
    burst(this.sight, x - body.facing * behind, y - 1, `effects:fx/${name}`)
      .setOrigin(0.5, 1)
      .setFlipX(body.facing < 0)
      .setDepth(DEPTH.knight - 1);
  }

  private shakeIvy(side: number, up: number): void {
    const { x, y } = pixels(this.sight.road.knight.body);
    burst(this.sight, x - side * 4, y - up + 3, 'effects:fx/leaves')
      .setFlipX(side < 0)
      .setDepth(DEPTH.knight - 1);
  }
}
