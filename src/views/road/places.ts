import { REGIONS } from '../../content/regions';
import { local } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { lookUp } from '../../rules/common/lists';
import type { RoadEvent } from '../../rules/road/events';
import { show } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { pixels } from '../glide';
import { DEPTH } from './depth';
import { burst, type Frame } from './sight';
import type { Line } from './speech';
import { ActorView } from './view';

const READING_PIXELS = { across: 44, down: 56 };
const SMOKE_EVERY_MS = 650;

export class SignView extends ActorView<'Sign'> {
  private readonly post = this.sprite(pixels(this.actor), 'things:sign', DEPTH.things);

  override draw({ knight }: Frame): void {
    const { x, y } = this.post;
    const near =
      Math.abs(knight.x - x) < READING_PIXELS.across && knight.y <= y + 8 && y - knight.y < READING_PIXELS.down;
    if (near && local(this.placed.properties.words))
      this.sight.speech.offer(
        this,
        () => this.line(),
        () => ({ x, y: y - 46 }),
      );
  }

  private line(): Line {
    const { words, button } = this.placed.properties;
    return { words: local(words), button: button === 'none' ? undefined : button };
  }
}

export class FountainView extends ActorView<'Fountain'> {
  private readonly basin = this.sprite(pixels(this.actor), 'things:fountain/dry', DEPTH.things);

  override draw(): void {
    if (this.actor.flowing) show(this.basin, 'things:fountain/flowing');
  }

  override react(event: RoadEvent): void {
    if (event.type !== 'fountainReached') return;
    mixer.play('fountain');
    for (const [across, up] of [
      [-12, 20],
      [0, 36],
      [12, 24],
    ] as const) {
      burst(this.sight, this.basin.x + across, this.basin.y - up, 'effects:fx/sparkle');
    }
  }
}

export class BuildingView<Name extends 'Bakery' | 'Tavern'> extends ActorView<Name> {
  private readonly kind = this.placed.kind === 'Bakery' ? 'bakery' : 'tavern';
  private readonly region = this.sight.level.morning.region;
  protected readonly house = this.sprite(
    pixels(this.actor),
    artFor(`${this.region}:building/${this.kind}`),
    DEPTH.buildings,
  );
  private smokeMs = 0;

  override draw({ elapsedMs }: Frame): void {
    if ((this.smokeMs -= elapsedMs) > 0) return;
    this.smokeMs = SMOKE_EVERY_MS;
    const chimney = lookUp(REGIONS, this.region).chimneys[this.kind];
    burst(this.sight, this.house.x + chimney.x, this.house.y + chimney.y, 'effects:fx/smoke').setOrigin(0.5, 1);
  }
}
