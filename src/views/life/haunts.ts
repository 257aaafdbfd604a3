import type { Haunt } from '../../content/region-record';
import { ROOM } from '../../platform/view';
import type { Ground } from '../../rules/road/ground';
import { TILE } from '../../rules/road/level';
import type { Point } from '../../rules/road/space';
import { flee, homeIn, hover, MARGIN, perch, rise, type Pose } from './motion';

interface Creature extends Pose {
  flying: boolean;
}

interface Flock {
  stretch: number;
  home: Point | undefined;
  startled: { atMs: number; away: number } | undefined;
  members: Creature[];
}

const STARTLE_PIXELS = 52;
/** Each bird takes fright a little after the one before. */
const STAGGER_MS = 70;
const GONE_AFTER_MS = 4000;

/** All the creatures of one kind that live on the terrain: a few flocks, handed on from stretch to stretch. */
export class Haunts {
  readonly creatures: readonly Creature[];
  private readonly flocks: Flock[];

  constructor(
    private readonly kind: Haunt,
    private readonly ground: Ground,
  ) {
    const length = Math.ceil((ROOM.width + MARGIN * 2) / (kind.everyTiles * TILE)) + 1;
    this.flocks = Array.from({ length }, () => ({
      stretch: NaN,
      home: undefined,
      startled: undefined,
      members: Array.from({ length: kind.flock }, () => ({ x: 0, y: 0, leftwards: false, alpha: 0, flying: false })),
    }));
    this.creatures = this.flocks.flatMap(({ members }) => members);
  }

  update(scrollX: number, knight: Point, timeMs: number): void {
    const { flocks, kind } = this;
    const first = Math.max(0, Math.floor((scrollX - MARGIN) / (kind.everyTiles * TILE)));
    for (let stretch = first; stretch < first + flocks.length; stretch++) {
      const flock = flocks[stretch % flocks.length];
      if (!flock) continue;
      if (flock.stretch !== stretch)
        Object.assign(flock, { stretch, home: homeIn(this.ground, kind, stretch), startled: undefined });
      this.move(flock, knight, timeMs);
    }
  }

  private move(flock: Flock, knight: Point, timeMs: number): void {
    const { home, members } = flock;
    const { does } = this.kind;
    if (home && does === 'perch' && Math.hypot(knight.x - home.x, knight.y - home.y) < STARTLE_PIXELS)
      flock.startled ??= { atMs: timeMs, away: knight.x > home.x ? -1 : 1 };
    const { startled } = flock;
    members.forEach((creature, member) => {
      const flownMs = startled ? timeMs - startled.atMs - member * STAGGER_MS : 0;
      creature.alpha = home && flownMs < GONE_AFTER_MS ? 1 : 0;
      creature.flying = flownMs > 0;
      if (!home) return;
      if (does === 'hover') hover(creature, home, member, timeMs);
      else if (does === 'rise') rise(creature, home, member, members.length, timeMs);
      else perch(creature, home, member, members.length);
      if (startled && creature.flying) flee(creature, member, startled.away, flownMs);
    });
  }
}
