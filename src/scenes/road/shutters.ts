import type Phaser from 'phaser';
import { looks, view } from '../../platform/screen';
import { clamp } from '../../rules/common/lists';
import type { Point } from '../../rules/road/space';
import { DOOR_TICKS } from '../../rules/road/things/door';
import type { Box } from '../../tiled/box';
import { COLOURS } from '../../ui/colours';
import type { Frame, Sight } from '../../views/road/sight';
import { glanceBars } from '../../views/road/works/glance';
import type { Shot } from './director';

/** Over the map and its cover, and under words. */
const DEPTH = 280;
/** A shake looks a little beyond the view. */
const SHAKE = 8;
/** The wipe is shut for so many ticks either side of the cut, and takes so many to close or to open. */
const WIPE_TICKS = { shut: 2, moving: 16 };
const WIPE_STEP = 2;
/** Bars come in at the top and the foot while the view is away, to show that he is waiting. */
const BAR_HEIGHT = 16;

/** The dark round a Room that is smaller than the view, and the ring that closes on a Door. */
export class Shutters {
  private readonly leaves: Phaser.GameObjects.Rectangle[] = [];
  private used = 0;

  constructor(private readonly sight: Sight) {}

  draw(shot: Shot, { knight, share }: Frame): void {
    const { pause, freezeTicks } = this.sight.road;
    const all = {
      x: shot.x - SHAKE,
      y: shot.y - SHAKE,
      width: view.width + 2 * SHAKE,
      height: view.height + 2 * SHAKE,
    };
    this.used = 0;
    if (shot.opening) this.surround(shot.opening, all);

    const bar = SHAKE + Math.round(glanceBars(this.sight.road) * BAR_HEIGHT);
    if (bar > SHAKE) for (const y of [all.y, all.y + all.height - bar]) this.cover({ ...all, y, height: bar });

    const fromCut = Math.abs(freezeTicks + 1 - share - DOOR_TICKS / 2);
    const open = pause?.for === 'door' ? clamp((fromCut - WIPE_TICKS.shut) / WIPE_TICKS.moving, 0, 1) : 1;
    const darkness = looks.reducedMotion || open === 0 ? 1 - open : shot.darkness;
    if (darkness > 0) this.cover(all, COLOURS.ink, darkness);
    else if (open < 1) this.ring({ x: knight.x, y: knight.y - 16 }, open * open * view.width * 0.7 + 8, all);
    for (let index = this.used; index < this.leaves.length; index++) this.leaves[index]?.setVisible(false);
  }

  private surround({ x, y, width, height }: Box, all: Box): void {
    const [right, bottom] = [x + width, y + height];
    this.cover({ ...all, height: y - all.y });
    this.cover({ ...all, y: bottom, height: all.y + all.height - bottom });
    this.cover({ ...all, width: x - all.x });
    this.cover({ ...all, x: right, width: all.x + all.width - right });
    for (const top of [y - 3, bottom + 2]) this.cover({ x: x - 2, y: top, width: width + 4, height: 1 }, COLOURS.night);
    for (const left of [x - 3, right + 2])
      this.cover({ x: left, y: y - 2, width: 1, height: height + 4 }, COLOURS.night);
  }

  private ring(middle: Point, radius: number, all: Box): void {
    for (let y = all.y; y < all.y + all.height; y += WIPE_STEP) {
      const half = Math.round(Math.sqrt(Math.max(0, radius ** 2 - (y + WIPE_STEP / 2 - middle.y) ** 2)));
      this.cover({ x: all.x, y, width: middle.x - half - all.x, height: WIPE_STEP });
      this.cover({ x: middle.x + half, y, width: all.x + all.width - middle.x - half, height: WIPE_STEP });
    }
  }

  private cover({ x, y, width, height }: Box, colour: number = COLOURS.ink, alpha = 1): void {
    if (width <= 0 || height <= 0) return;
    const leaf = (this.leaves[this.used++] ??= this.sight.scene.add.rectangle(0, 0, 1, 1).setOrigin(0).setDepth(DEPTH));
    leaf.setFillStyle(colour, alpha).setPosition(x, y).setScale(width, height).setVisible(true);
  }
}
