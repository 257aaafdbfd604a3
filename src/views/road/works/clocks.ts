import type Phaser from 'phaser';
import { mixer } from '../../../platform/mixer';
import { looks } from '../../../platform/screen';
import type { Road } from '../../../rules/road/road';
import type { Point } from '../../../rules/road/space';
import { sightOf, targetOf } from '../../../rules/road/things/switch';
import { addIcon, show, type Art } from '../../../ui/art';
import { frameAt } from '../../../ui/art-name';
import { pixels } from '../../glide';
import { DEPTH } from '../depth';
import { burst, type Sight } from '../sight';
import { glanceBeat } from './glance';
import { makeOf } from './switch';
import { isBeat, ticksLeft, timersOf, type Timer } from './timers';

const FULL_FRAME = 16;
/** It hangs under a platform or a bridge, out of his way. */
const UNDER_DECK = 20;
const OVER_GATE = 24;

export function clockFace(timer: Timer, road: Road): Art {
  return frameAt('works:clock', Math.ceil((FULL_FRAME * ticksLeft(timer, road)) / timer.placed.properties.holdTicks));
}

/** How far a clock is lifted, in pixels: it hops on each beat. */
export function clockHop(timer: Timer, road: Road): number {
  const left = ticksLeft(timer, road);
  return !looks.reducedMotion && !timer.actor.touched && [0, 1, 2].some((ago) => isBeat(left + ago)) ? 2 : 0;
}

/** The clocks over a timed switch and over its target, their ticking, and the flourish of a glance. */
export class Clocks {
  private readonly clocks: { timer: Timer; faces: Phaser.GameObjects.Sprite[]; left: number }[];
  private beats = 0;

  constructor(private readonly sight: Sight) {
    const { scene, level, road } = sight;
    this.clocks = timersOf(level, road).map((timer) => ({
      timer,
      left: ticksLeft(timer, road),
      faces: [0, 1].map(() => addIcon(scene, 0, 0, clockFace(timer, road)).setDepth(DEPTH.signs)),
    }));
  }

  beforeTick(): void {
    const { road } = this.sight;
    this.flourish();
    let soonest = Infinity;
    for (const clock of this.clocks) {
      const left = ticksLeft(clock.timer, road);
      if (left === 0 && clock.left > 0) mixer.play('clockOut');
      if (left > 0 && left < clock.left) soonest = Math.min(soonest, left);
      clock.left = left;
    }
    // Two clocks at once would keep no beat, so only the more urgent is heard.
    if (soonest < Infinity && isBeat(soonest))
      mixer.play(this.beats++ % 2 ? 'clockTock' : 'clockTick', { rate: 1 + Math.max(0, 1 - soonest / 120) * 0.3 });
  }

  draw(): void {
    const { road } = this.sight;
    for (const { timer, faces } of this.clocks) {
      const isRunning = ticksLeft(timer, road) > 0;
      const places = isRunning ? this.placesOf(timer) : [];
      faces.forEach((face, index) => {
        const place = places[index];
        face.setVisible(place !== undefined);
        if (place) show(face, clockFace(timer, road)).setPosition(place.x, place.y - clockHop(timer, road));
      });
    }
  }

  private placesOf({ actor, placed }: Timer): Point[] {
    const own = pixels(actor);
    const over = { x: own.x, y: own.y - makeOf(placed).overhead };
    const target = targetOf(placed, this.sight);
    if (!target || target.kind === 'Hazard') return [over];
    const { x, y } = pixels(sightOf(target, this.sight));
    return [
      over,
      {
        x,
        y:
          target.kind === 'Gate'
            ? Math.max(target.y + 2, y - OVER_GATE)
            : y + (target.kind === 'Updraft' ? 0 : UNDER_DECK),
      },
    ];
  }

  private flourish(): void {
    const { road, level } = this.sight;
    const beat = glanceBeat(road);
    if (beat === 'leaves') mixer.play('glance');
    const target = beat === 'arrives' && level.placed.find(({ id }) => id === road.pause?.id);
    if (!target) return;
    const { x, y } = pixels(sightOf(target, this.sight));
    for (const aside of [-14, 0, 14]) burst(this.sight, x + aside, y - 10 + Math.abs(aside), 'effects:fx/sparkle');
  }
}
