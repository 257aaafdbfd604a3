import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, times, type Animation } from '../lib/pack';
import { INK, RAMPS, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { TILE } from './blob';

const { cream, earth, steel } = RAMPS;

export interface Fixtures {
  plank: (leftEnd: boolean, rightEnd: boolean) => Sheet;
  ladder: (part: 'top' | 'middle' | 'foot') => Sheet;
  spikes: () => Sheet;
  cracked: () => Sheet;
  post: (top: boolean) => Sheet;
  rope: (knot: boolean) => Sheet;
  bracket: () => Sheet;
}

export interface Water {
  surface: (variant: number) => Animation;
  /** Of four variants, the first is plain and the last is rare. */
  body: (variant: number) => Sheet;
}

/** Planks from a grid of 16×6, which may have more hanging under it. */
export function planks(text: string): Fixtures['plank'] {
  return (leftEnd, rightEnd) => {
    const sheet = grid(text);
    if (leftEnd) sheet.fill(0, 0, 1, 6, INK).erase(0, 0).erase(0, 5);
    if (rightEnd) sheet.fill(15, 0, 1, 6, INK).erase(15, 0).erase(15, 5);
    return new Sheet(TILE, TILE).stamp(sheet, 0, 0);
  };
}

function post(top: boolean): Sheet {
  const sheet = new Sheet(TILE, TILE).fill(
    6,
    top ? 6 : 0,
    4,
    TILE,
    (x, y) => earth[x === 9 || noise(x, y >> 2) > 0.8 ? 1 : x === 6 ? 3 : 2],
  );
  return top ? sheet.stamp(grid('dddddddddd .ed.dd.ed. ..eCCccd.. ...ccxx...'), 3, 6) : sheet;
}

function bracket(): Sheet {
  return new Sheet(TILE, TILE).fill(0, 6, 12, 10, (x, y) =>
    x < 2 ? earth[1] : [earth[3], earth[2], earth[1]][x + y - 15],
  );
}

function rope(knot: boolean): Sheet {
  const sheet = new Sheet(TILE, TILE).fill(7, 0, 2, TILE, (x, y) => cream[(x + y) % 4 < 2 ? 2 : 1]);
  return knot ? sheet.stamp(grid('.Ccx. .ccx. c...x c...x'), 6, 12) : sheet;
}

function ladder(part: 'top' | 'middle' | 'foot'): Sheet {
  const sheet = new Sheet(TILE, TILE);
  for (const y of [0, 8])
    sheet.stamp(grid('######## CCCCCJJJ EEEEEEEe ########'), 4, y + (part === 'top' && !y ? 0 : 1));
  for (const x of [1, 11]) {
    sheet.fill(x, 0, 4, TILE, (u, y) => [INK, y % 8 === 2 ? cream[4] : earth[4], earth[3], INK][u - x]);
    if (part !== 'middle') sheet.fill(x, part === 'top' ? 0 : 15, 4, 1, INK);
  }
  return sheet;
}

function spikes(): Sheet {
  const spike = grid(`...#.... ..#w#... ..#w#... .#w42#.. .#w42#.. .#432#.. #w4321#. #43321#q qrrqqQQq`);
  return new Sheet(TILE, TILE).stamp(spike, 0, 7).stamp(spike, 8, 7);
}

function cracked(): Sheet {
  return grid(`
    .######..######. #WWCCCC##CWCCCc# #WCCCCc#WCCCccx# #CCCccx#Ccccccx# #CCccx#Cccccx### #Cccccx#Cccx#Cc# ###cccx##xx#Ccx#
    #WC##x#####Cccx# #CCCC###WC#xccx# #CccccC#CccC#xx# #Cccccx#Cccc##X# #ccccx#Cccccx### #cccx#Ccccccx#c# #xccxx#cccxxX#x#
    #XxxXX#xxxXX#XX# .#####.########.`);
}

function waterSurface(ramp: Ramp, variant: number): Animation {
  const frames = times(4, (frame) => {
    const sheet = Sheet.of(TILE, TILE, (x, y) => {
      const depth = y - Math.round(2 + Math.sin(((x + frame * 4) * Math.PI) / 8) * 0.9);
      if (depth < 0) return null;
      if (depth < 2) return depth ? ramp[4] : RAMPS.cloud[4];
      return ramp[y < 8 || (y < 11 && (x + y) & 1) ? 3 : 2];
    });
    const length = [2, 4, 5, 3][(frame + variant) % 4]!;
    return sheet.fill(3 + variant * 5, 6, length, 1, ramp[4]).fill(9 - variant * 7, 13, 7 - length, 1, ramp[3]);
  });
  return loop(5, frames);
}

function waterBody(ramp: Ramp, variant: number): Sheet {
  if (variant === 3)
    return Sheet.of(TILE, TILE, ramp[2]).stamp(
      grid('v..vvv.. vvvvvBv. vvvvvvvv v..vvv..', { v: ramp[1], B: ramp[3] }),
      4,
      6,
    );
  return Sheet.of(TILE, TILE, ramp[2])
    .fill(2 + variant * 3, 3 + variant * 4, variant * 2, 1, ramp[3])
    .fill(9 - variant * 3, 12 - variant * 5, variant * 3, 1, ramp[1]);
}

export function pebbles(): Sheet {
  return grid('..343....... .34332...... 2332221..33. 2222111.3221').map((colour) =>
    colour === steel[4] ? cream[3] : colour,
  );
}

export const CARPENTRY: Fixtures = {
  plank: planks(
    `################ CCCCCCCCJCCCCCCe JJJJJJJJJJEEJJJe J1JEEEJJJJJJJ1Je EEEEEEEEEEEEEEEd ################`,
  ),
  ladder,
  spikes,
  cracked,
  post,
  rope,
  bracket,
};

export function pond(ramp: Ramp): Water {
  return { surface: (variant) => waterSurface(ramp, variant), body: (variant) => waterBody(ramp, variant) };
}
