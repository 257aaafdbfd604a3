import { grid } from '../lib/grid';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { rounded, shades } from '../rooms/materials';
import { lobes } from '../terrain/distance';
import { beads, cone, smoke } from '../terrain/sketch';

const { cloud, cream, red, earth, night, leaf, teal, gold, blue, steel } = RAMPS;

function mill(frame: number): Sheet {
  const sheet = new Sheet(30, 34)
    .fill(9, 14, 12, 20, (x, y) =>
      Math.abs(x - 14.5) < 3 + (y - 14) / 6 ? rounded(shades(cream, 3), (x - 9) / 12) : null,
    )
    .stamp(
      cone(10, 7, (x) => red[x < 5 ? 2 : 1]),
      10,
      8,
    )
    .fill(14, 30, 2, 4, earth[1])
    .outline(earth[0]);
  const sails = Sheet.of(28, 28, (x, y) => {
    for (let arm = 0; arm < 4; arm++) {
      const angle = ((arm + frame / 8) * Math.PI) / 2;
      const [dx, dy] = [x - 13.5, y - 13.5];
      const [along, aside] = [dx * Math.cos(angle) + dy * Math.sin(angle), dy * Math.cos(angle) - dx * Math.sin(angle)];
      if (along < 0 || along > 13) continue;
      if (Math.abs(aside) < 0.7) return earth[2];
      if (along > 4 && aside > 0 && aside < 4) return cloud[4];
    }
    return null;
  });
  return sheet.stamp(sails.outline(earth[1]), 1, 0);
}

function cauldron(frame: number): Sheet {
  const sheet = new Sheet(22, 30)
    .limb(night, beads('11,21,9'), { squash: 0.8 })
    .ellipse(11, 16, 9, 3, night[4])
    .ellipse(11, 16, 7.5, 2, leaf[4])
    .stamp(grid(frame & 1 ? '.R..G..R. RGR.YG.GR GYGGYYGYG' : '..R..R... .RG.RGR.R GYGGYYGYG'), 7, 27)
    .outline();
  for (const [x, lag] of beads('7,0,0 12,2,0 16,4,0'))
    sheet.stamp(grid('.M. M.L .L.'), x + (frame & 1), 14 - ((frame + lag) % 6) * 2.6);
  return sheet;
}

function serpent(frame: number): Sheet {
  const bob = (phase: number): number => Math.round(Math.sin(((frame + phase) / 6) * Math.PI * 2) * 1.4);
  const sheet = new Sheet(42, 20)
    .limb(teal, beads(`3,${13 + bob(4)},1 6,20,2`))
    .limb(teal, beads(`11,21,2.4 16,${13 + bob(2)},2.4 21,21,2.4`))
    .limb(teal, beads(`29,21,2.8 29,${9 + bob(0)},2.6 32,${6 + bob(0)},3.6 37,${7 + bob(0)},2.4`))
    .stamp(grid('ww w#'), 32, 4 + bob(0))
    .outline(teal[0]);
  return sheet.fill(3, 21, 34, 1, (x) => ((x + frame) % 6 < 4 ? cloud[4] : null));
}

/** What hides a morning that is still closed. */
function cover(seed: number): Sheet {
  const heap = seed
    ? '30,11,10 17,15,9 41,18,8 8,22,6 22,23,8 35,24,7'
    : '21,11,10 34,14,9 10,19,8 43,22,6 30,23,8 18,24,7';
  return lobes(new Sheet(50, 32), beads(heap), [cloud[2], cloud[3], cloud[4]]).outline(cloud[1]);
}

/** The stone that marks a stop. A boss's has horns. */
function marker(ramp: readonly Colour[], horned: boolean): Sheet {
  const sheet = new Sheet(26, 22);
  if (horned)
    sheet.limb(cream, beads('6,9,2.2 2.5,6,1.8 3,1.5,0.8')).limb(cream, beads('20,9,2.2 23.5,6,1.8 23,1.5,0.8'));
  return sheet
    .ellipse(13, 14.5, 10, 7.5, ramp[0])
    .ellipse(13, 12, 10, 7.5, ramp[3])
    .ellipse(13.4, 12.6, 9.2, 6.8, ramp[1])
    .ellipse(13, 12, 8.4, 6, ramp[2])
    .outline();
}

/** An errand's stone is smaller, and cut like a gem. */
function errandMarker(ramp: readonly Colour[], sign: string): Sheet {
  const gem = (top: number, size: number, colour: Colour): Sheet =>
    Sheet.of(20, 18, (x, y) => (Math.abs(x - 9.5) / 9 + Math.abs(y - top) / 7.4 < size ? colour : null));
  const face = gem(9.5, 1, ramp[0]!)
    .stamp(gem(7.5, 1, ramp[3]!), 0, 0)
    .stamp(gem(8, 0.84, ramp[2]!), 0, 0);
  const picture = grid(sign);
  return face.stamp(picture, 10 - picture.w / 2, 4).outline();
}

function medal(ramp: readonly Colour[]): Sheet {
  return new Sheet(12, 12)
    .ellipse(6, 6, 5, 5, ramp[0])
    .ellipse(5.6, 5.6, 4.4, 4.4, ramp[2])
    .ellipse(6, 6, 3, 3, ramp[1])
    .outline();
}

const HOURGLASS = 'wwwwww .w..w. ..ww.. ..ww.. .wwww. wwwwww';
const UNKNOWN = '.www.. w...w. ...w.. ..w... ...... ..w...';

function errandSprites(): Record<string, Sheet> {
  return {
    'errand/closed': errandMarker(steel, `...... ${UNKNOWN}`),
    'errand/fresh': errandMarker(red, `...... ${HOURGLASS}`),
    'errand/done': errandMarker(blue, `...... ${HOURGLASS}`),
    'errand/perfect': errandMarker(gold, `...... ${HOURGLASS}`),
    'pip/lit': grid('.####. #YYGg# #YGGg# #GGgg# #gggg# .####.'),
    'pip/unlit': grid('.####. #1111# #1111# #1111# #1111# .####.'),
    'medal/bronze': medal(RAMPS.amber.slice(0, 3)),
    'medal/silver': medal(steel.slice(2)),
    'medal/gold': medal(gold.slice(2)),
    'medal/unwon': new Sheet(12, 12).ellipse(6, 6, 5.4, 5.4, cream[1]).ellipse(6, 6, 4.4, 4.4, cream[2]),
    'path/stone': grid('.ddd. dWWCd dWCCd .ddd.').padded(6, 4),
    'path/edge': new Sheet(8, 8).ellipse(4, 4, 4, 3.7, earth[2]),
    'path/road': new Sheet(6, 6).ellipse(3, 3, 3, 2.6, cream[4]),
  };
}

const frames = (fps: number, ...pictures: string[]): Animation =>
  loop(
    fps,
    pictures.map((picture) => {
      const sheet = grid(picture).outline(steel[0]);
      return sheet.padded(sheet.w + (sheet.w & 1), sheet.h + (sheet.h & 1));
    }),
  );

const SHIP =
  '......drr... ......d..... ...wwwdwww.. ..wwrrwwww4. ..wwrrwwww4. ..wwwwwww44. ...444d444.. J.....d....J EJJJJJJJJJEe .eEEEEEEEee. ..eeeeeeee..';

export function mapSprites(): Record<string, Sheet | Animation> {
  const markers = Object.entries({ fresh: red, done: blue, perfect: gold }).flatMap(
    ([name, ramp]): [string, Sheet][] => [
      [`stop/${name}`, marker(ramp, false)],
      [`boss/${name}`, marker(ramp, true)],
    ],
  );
  const star = grid('..Y.. YYGGg .GGg. .G.g.');
  const stars = times(5, (earned): [string, Sheet] => {
    const row = new Sheet(30, 4);
    for (let i = 0; i < 5; i++) row.stamp(i <= earned ? star : star.map(() => night[4]), i * 6, 0);
    return [
      `stars/${earned + 1}`,
      new Sheet(32, 6).fill(0, 1, 31, 4, night[0]).fill(1, 0, 29, 6, night[0]).stamp(row, 1, 1),
    ];
  });
  return {
    ...Object.fromEntries([...markers, ...stars]),
    ...errandSprites(),
    cover0: cover(0),
    cover1: cover(1),
    clock: grid('..wwww.. .www#ww. wwww#ww4 wwww#ww4 ww###ww4 wwwwww44 .wwww44. ..4444..').outline(),
    mill: loop(7, times(8, mill)),
    cauldron: loop(7, times(6, cauldron)),
    serpent: loop(5, times(6, serpent)),
    smoke: loop(
      6,
      times(8, (frame) => smoke(new Sheet(18, 26), [7, 24], 20, frame / 8)),
    ),
    ship: frames(2, `${SHIP} ............`, `............ ${SHIP}`),
    sheep: frames(
      2,
      '.www.11 wwwww11 ww444.. .1..1..',
      '.www... wwwww.. ww44411 .1..111',
      '.www... wwwww11 ww44411 .1..1..',
    ),
    flag: frames(4, 'JGGG.. JGGggg J...g. J.....', 'JG..Gg JGGGgg J.gg.. J.....'),
    witch: frames(
      5,
      '....p..... ....pp.... ...pppp... ....LL.... G..ppp.... GGeeppeeee G...o.....',
      '...p...... ....pp.... ...pppp... ....LL.... ..pppp.... GGeeppeeee GG..o.....',
    ),
    gull: loop(4, [grid('w....w .w..w. ..ww.. ......'), grid('...... .wwww. w.ww.w ......')]),
    wave: loop(
      3,
      ['........ ...II...', '..Iww... .I...II.', '.Iw..wI. I......I', '........ ........', '........ ........'].map(
        (text) => grid(text),
      ),
    ),
    fog: Sheet.of(64, 10, (x, y) =>
      Math.hypot((x - 24) / 24, (y - 3) / 3) < 1 || Math.hypot((x - 40) / 24, (y - 7) / 2.6) < 1
        ? `${teal[4]}66`
        : null,
    ),
  };
}
