import { REGIONS } from '../../../../src/content/regions';
import { grid, type Key } from '../lib/grid';
import { loop, times, type Animation } from '../lib/pack';
import type { Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { smoke } from './sketch';

// Small life has no outline and no gold, so that it is never taken for a foe or a coin.

/** Frames from grids, each stood on the bottom of one even size. */
export function flipbook(fps: number, pictures: readonly string[], key: Key = {}): Animation {
  const frames = pictures.map((text) => grid(text, key));
  const size = (side: 'w' | 'h'): number => (Math.max(...frames.map((frame) => frame[side])) + 1) & ~1;
  return loop(
    fps,
    frames.map((frame) => frame.padded(size('w'), size('h'))),
  );
}

const STANDING = '......aa.. .....aa#f. u...aann.. uuaajaat.. ..uujatt.. ...attt... ....f.f...';
const PECKING = 'u......... uuaaa..... .uajjan... ..uuatnaa. ...ttt.a#. ....f.f.f.';
const GLIDING = '......aa.. u.jjjaa#f. uuauuant.. ...tttt... .......... ..........';

/** A bird that pecks about (`name`) and flies off (`name` + `Flying`). */
export function bird(
  name: string,
  [dark, body, wing, neck, breast, beak]: readonly Colour[],
): Record<string, Animation> {
  const key = { u: dark!, a: body!, j: wing!, n: neck!, t: breast!, f: beak! };
  const up = '..j....... ..jj...... ..ujj.aa.. u..ujaa#f. uuaaaant.. ...tttt... .......... ..........';
  const down = '......aa.. u.aaaaa#f. uuujjjnt.. ..ujjtt... ..jj...... ..j.......';
  return {
    [name]: flipbook(5, [STANDING, STANDING, STANDING, PECKING, STANDING, PECKING, STANDING], key),
    [`${name}Flying`]: flipbook(14, [up, GLIDING, down, GLIDING], key),
  };
}

/** Something on the wing, far off. */
export function farWings(colour: Colour): Animation {
  const gliding = '.aa...aa. a..aaa..a ....a....';
  return flipbook(
    7,
    ['a.......a .aa...aa. ...aaa... ....a....', gliding, '...aaa... .aa.a.aa. a.......a', gliding, gliding, gliding],
    { a: colour },
  );
}

export function plume(tones: readonly Colour[]): Animation {
  return loop(
    5,
    times(6, (frame) => smoke(new Sheet(16, 34), [6, 32], 29, frame / 6, tones)),
  );
}

/** The chimneys that a region's smoke rises from, to stand behind the rest of its nearest band. */
export function smokestacks(layer: Sheet, region: string, [shade, body, lip]: readonly Colour[]): Sheet {
  for (const { x, y } of REGIONS[region]!.life.smokes)
    layer.fill(x - 5, y, 6, 70, (u) => (u > x - 2 ? shade : body)).fill(x - 6, y, 8, 2, lip);
  return layer;
}
