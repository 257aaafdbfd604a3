import { executionerSprites } from '../court/executioner';
import { heroSprites } from '../court/hero';
import { kingSprites } from '../court/king';
import { head } from '../court/king-head';
import { grid } from '../lib/grid';
import { loop, times, type Animation } from '../lib/pack';
import { INK, RAMPS, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { FLESH, LINEN } from '../rooms/materials';
import { loaf } from '../rooms/props';
import { beads, copy } from '../terrain/sketch';
import { toned } from './painting';

const { steel, gold, blue, plum, earth, cloud, teal } = RAMPS;
const GILDING = new Map<Colour, Colour>([
  ...steel.map((colour, shade): [Colour, Colour] => [colour, gold[[0, 1, 1, 2, 3][shade]!]!]),
  ...blue.map((colour, shade): [Colour, Colour] => [colour, plum[shade]!]),
]);
const VISORS = {
  open: '......... .ww...ww. .ww...ww. .ww...ww.',
  sad: '......... ..w...w.. .ww...ww. .wI...ww.',
  glad: '......... ..w....w. .w.w..w.w .w.w..w.w',
  shut: '......... ......... ......... www..www.',
};

function redrawn({ frames, fps }: Animation, change: (frame: Sheet, index: number) => Sheet, speed = fps): Animation {
  return loop(speed, frames.map(change));
}

function seated(standing: Sheet, visor: keyof typeof VISORS, swing: number): Sheet {
  const legs = new Sheet(46, 60);
  for (const [x, kick] of [
    [30, -swing],
    [25, swing],
  ] as const) {
    legs.limb(steel, beads(`22,48,3 ${x},49,2.8 ${x + 1 + kick},56,2.2`));
    legs.stamp(grid('.3332... .34332.. 23444332 11222211'), x - 2 + kick, 56);
  }
  const body = standing.crop(0, 0, 48, 51).fill(22, 26, 9, 4, INK).stamp(grid(VISORS[visor]), 22, 26);
  return legs
    .outline()
    .stamp(body, 0, 0)
    .stamp(legs.outline().crop(22, 49, 26, 13), 22, 49);
}

function knights(): Record<string, Animation> {
  const hero = heroSprites();
  const gilded = ['stand', 'cheer', 'walk'].map((pose): [string, Animation] => [
    `gilded/${pose}`,
    redrawn(hero[`hero/${pose}`]!, (frame) => frame.map((colour) => GILDING.get(colour) ?? colour)),
  ]);
  const sitting = (['open', 'sad', 'glad', 'shut'] as const).map((visor): [string, Animation] => [
    `seated/${visor}`,
    loop(
      visor === 'glad' ? 6 : 2,
      [0, 1, 0, -1].map((swing, i) =>
        seated(hero['hero/stand']!.frames[i & 1]!, visor, visor === 'glad' ? swing * 2 : 0),
      ),
    ),
  ]);
  const bundle = new Sheet(26, 24)
    .line([4, 3], [25, 17], earth[3])
    .line([4, 4], [25, 18], earth[2])
    .limb(teal, beads('6,11,5.6'))
    .stamp(grid('..w...w ....... w...w.. ....... ..w...w'), 2, 8)
    .outline();
  return {
    ...Object.fromEntries([...gilded, ...sitting]),
    exile: redrawn(
      hero['hero/walk']!,
      (frame, i) => new Sheet(56, 62).stamp(bundle, 0, 20 + (i % 3 ? 0 : 1)).stamp(frame, 4, 0),
      6,
    ),
  };
}

function ghost(frame: Sheet, index: number, count: number): Sheet {
  const beat = (index / count) * Math.PI * 2;
  const tones = [blue[1], blue[2], blue[3], blue[4], cloud[4]];
  const tail = new Sheet(66, 86).limb(
    [blue[2], ...tones.slice(2), cloud[4]],
    beads(
      `33,60,14 ${37 + Math.sin(beat)},72,7 ${46 + Math.sin(beat) * 2},79,3.4 ${56 + Math.sin(beat) * 3},${76 + Math.cos(beat) * 2},1`,
    ),
  );
  const halo = Sheet.of(24, 8, (x, y) => {
    const far = Math.hypot((x - 11.5) / 12, (y - 3.5) / 4);
    return far < 1 && far > 0.6 ? gold[y < 4 ? 4 : 3] : null;
  });
  return tail
    .outline(blue[1])
    .stamp(toned(frame.crop(0, 0, 68, 58), tones), 0, 4)
    .stamp(halo, 21, 1);
}

function kings(): Record<string, Sheet | Animation> {
  const king = kingSprites();
  const ghosts = ['idle', 'talk', 'point', 'delighted'].map((mood): [string, Animation] => {
    const alive = king[`king/${mood}`]!;
    return [`ghost/${mood}`, redrawn(alive, (frame, i) => ghost(frame, i, alive.frames.length))];
  });
  const tray = new Sheet(30, 16)
    .stamp(loaf(18, 9), 5, 3)
    .stamp(grid('YYYYGGGGGGGGGGGGGGGGGGGGgggg .hhhhhhhhhhhhhhhhhhhhhhhhhh.').outline(), 0, 12);
  const apron = Sheet.of(20, 15, (x, y) => (y > 11 + Math.sin(x * 1.6) * 2 ? null : LINEN[y < 2 ? 2 : x > 15 ? 3 : 4]));
  const idle = king['king/idle']!.frames;
  const nightcap = new Sheet(44, 20)
    .limb(plum, beads('20,14,8.5 26,7,5 35,7,2.6 39,13,1.6'))
    .limb(LINEN, beads('39,16,3'))
    .limb(LINEN, beads('11,17,2.6 29,16,2.6'));
  const atWindow = (mouth: 'wide' | 'ajar' | 'smile'): Sheet =>
    new Sheet(42, 50)
      .limb(LINEN, beads('21,52,17'))
      .stamp(head({ eyes: mouth === 'smile' ? 'smiling' : 'open', mouth }), 2, 14)
      .stamp(nightcap, 0, 1)
      .limb(FLESH, beads('4,48,3'))
      .limb(FLESH, beads('37,48,3'))
      .outline();
  return {
    ...Object.fromEntries(ghosts),
    'king/serve': redrawn(
      king['king/content']!,
      (frame, i) =>
        new Sheet(76, 74)
          .stamp(frame, 4, 0)
          .stamp(apron, 25, 48)
          .stamp(tray, 4, 35 + i),
      6,
    ),
    'king/asleep': loop(1.5, [idle[6]!, copy(idle[6]!).stamp(grid('.III. IwIIB IIIIB .BBB.'), 23, 28)]),
    'king/window': loop(7, [atWindow('wide'), atWindow('ajar')]),
    'king/goodNight': atWindow('smile'),
    crown: grid('Y...Y...G. YG.YGG.Gg. YGGGGGGgg. YBGGrGGBg. hhhhhhhhh. ..........').outline(),
    slippers: idle[0]!.crop(14, 66, 34, 8),
  };
}

/** Off duty: the rope is rubbed out. */
function executioner(): Animation {
  return redrawn(executionerSprites()['executioner/idle']!, (frame) =>
    copy(frame).erase(0, 0, 10, 31).erase(4, 39, 3, 10),
  );
}

export function castSprites(): Record<string, Sheet | Animation> {
  return {
    ...knights(),
    ...kings(),
    executioner: executioner(),
    moth: loop(
      12,
      times(2, (i) => grid(i ? 'CC..CC cCddCc .cddc. ......' : '...... ..dd.. CCddCC cc..cc').outline()),
    ),
  };
}
