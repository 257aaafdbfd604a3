import { grid } from '../lib/grid';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { sleepingCat } from '../rooms/props';
import { foliage } from '../terrain/foliage';
import { barrel, beam, boards, CROWN, shadow } from '../terrain/materials';
import { chimney } from '../terrain/shop';
import { animate, beads, notice, scatter, smoke, turned, wheel } from '../terrain/sketch';
import { BRICK } from './buildings';

const { amber, blue, cloud, cream, earth, gold, red, rose, steel, teal } = RAMPS;

const sag = (x: number, w: number, depth: number): number => Math.round(Math.sin((x / (w - 1)) * Math.PI) * depth);

export function bunting(): Animation {
  const cord = Sheet.of(96, 22, (x, y) => (y === sag(x, 96, 9) ? earth[1] : null));
  return animate(cord, 4, 4, (sheet, frame) => {
    for (let flag = 0; flag < 9; flag++) {
      const [left, cloth, lean] = [
        4 + flag * 10,
        [red, gold, teal, rose, blue][flag % 5]!,
        [0, 1, 0, -1][(frame + flag) % 4]!,
      ];
      for (let u = 0; u < 7; u++)
        for (let v = 1; v < 8 + Math.abs(u - 3); v++)
          sheet.set(left + u + (v > 5 ? lean : 0), sag(left + u, 96, 9) + v, cloth[u > 4 || v === 1 ? 2 : 3]);
    }
    return sheet;
  });
}

/** The third garment is the king's. */
export function washingLine(): Animation {
  const drawers = Sheet.of(22, 18, (x, y) =>
    y > 9 && Math.abs(x - 10.5) < (y - 8) / 4 ? null : y < 2 || y > 15 ? gold[3] : cloud[x > 18 ? 2 : 4],
  );
  scatter(drawers, grid('r.r rrr .r.'), '2,3 17,3 3,11 15,11').stamp(CROWN, 6, 3);
  const clothes = [
    grid(
      '.BBBB..BBBb. BBBBBBBBBBbb BBBBBIBBBBbb Bb.BBBBBb.bb ...BBIBBb... ...BBBBBb... ...BBIBBb... ...BBBBbb... ...bbbbbb...',
    ),
    grid('www.. rrr.. www.. rrr.. www.. rrr.. rrrrr .rrrq'),
    drawers,
    Sheet.of(14, 17, (x, y) => rose[x % 4 < 2 === y % 4 < 2 ? 4 : 3]),
  ];
  const line = beam(
    beam(
      Sheet.of(80, 44, (x, y) => (y === 2 + sag(x, 80, 5) ? cream[0] : null)),
      0,
      0,
      3,
      44,
    ),
    77,
    0,
    3,
    44,
  );
  return animate(line, 4, 4, (sheet, frame) => {
    clothes.forEach((cloth, i) => {
      const left = [6, 22, 31, 58][i]!;
      const top = 2 + sag(left + cloth.w / 2, 80, 5);
      sheet.fill(left - 2, top, cloth.w + 4, cloth.h, (x, y) =>
        cloth.get(x - left - Math.round((Math.sin((frame * Math.PI) / 2 + i) * (y - top)) / 10), y - top),
      );
    });
    return sheet;
  });
}

export function smokingChimney(): Animation {
  const stack = scatter(chimney(new Sheet(24, 56), 6, 36), grid('FRRr .Rq. .Rq. .rq.'), '7,32 13,32');
  return animate(stack, 6, 6, (sheet, frame) => smoke(sheet, [11, 30], 28, frame / 6));
}

export function weathercock(): Sheet {
  const cock = grid(
    '..........rr.. GG.......YGGr. GGG......G#GGg gGGG....YGGr.. .gGGGYYYGGg... ..gGGGGGGGg... ...ggGGGgg.... .....ggh...... ......h.......',
  );
  return new Sheet(16, 30)
    .fill(7, 8, 1, 22, steel[0])
    .stamp(cock, 1, 0)
    .stamp(grid('0.0........0.. .0000000000000 0.0........0..'), 1, 12)
    .stamp(grid('.210. 21100'), 5, 28);
}

export function cat(): Animation {
  const sitting = grid(
    '.a....a. .ab..ba. .abbbba. abMbbMba abbibbba .aWWWba. .abWbba. abbWWbba abaWWaba abbWWbba abbWbbba aWWaWWba',
    { a: amber[1], b: amber[3] },
  );
  return animate(new Sheet(18, 12), 3, 6, (sheet, frame) => {
    sheet
      .limb(amber, beads(`8,11,1.2 13,10,1.2 ${[13, 14, 16, 14, 13, 12][frame]},4,1.2`), { edge: false })
      .stamp(sitting, 2, 0);
    return frame === 4 ? sheet.stamp(grid('h..h'), 4, 3) : sheet;
  });
}

export function catOnBarrel(): Sheet {
  return new Sheet(34, 34).stamp(barrel(), 1, 16).stamp(barrel(), 16, 16).stamp(sleepingCat(steel), 0, 0);
}

export function pigeons(): Animation {
  const up = grid('......33. .....33#g .....78.. 2.33337.. 2222333.. .122333.. ...i.i...');
  const down = grid('......... ......... 22....... .22333... .122337.. ..223783. ...i.i3#g');
  return animate(new Sheet(40, 8), 4, 6, (sheet, frame) => {
    [0, 13, 29].forEach((x, bird) => {
      const pose = (frame + bird * 2) % (bird + 2) === 0 ? down : up;
      sheet.stamp(bird === 2 ? pose.flipped() : pose, x, 1);
    });
    return sheet;
  });
}

export function waterWheel(): Animation {
  const pier = shadow(new Sheet(64, 64).fill(24, 28, 16, 36, BRICK), 0, 0, 64, 64);
  return animate(pier, 8, 6, (sheet, frame) => sheet.stamp(wheel(32, frame / 6), 0, 0));
}

/** An ipê in yellow flower. */
export function ipe(): Sheet {
  const sheet = new Sheet(72, 84);
  for (const bough of ['36,56,2.5 22,36,1.5', '36,52,2.5 52,34,1.5', '36,76,3.6 35,56,3 37,30,2'])
    sheet.limb(earth.slice(0, 4), beads(bough), { edge: false });
  foliage(sheet, beads('36,16,15 19,25,13 53,24,14 12,38,10 60,38,10 36,31,12'), [
    gold[1],
    gold[1],
    gold[2],
    gold[3],
    gold[4],
  ]);
  return beam(sheet.stamp(turned(Sheet.of(24, 10, boards(teal, 4))), 24, 74), 22, 72, 28, 3);
}

export const creditSign = (): Sheet => notice(['Fiado só', 'amanhã']);

export function streetLamp(): Animation {
  const post = new Sheet(28, 56)
    .fill(13, 4, 2, 52, (x) => teal[x === 13 ? 1 : 0])
    .fill(4, 6, 20, 1, teal[0])
    .stamp(grid('.G. YGg .h.'), 12, 1)
    .stamp(grid('.7665. .7665. .7665. 776655'), 11, 52);
  const lantern = grid('...5... ..665.. 6666555 .YY5Gg. .YY5Gg. .YG5gg. ..655..');
  scatter(post, lantern, '1,7 20,7');
  return loop(
    4,
    times(4, (frame) =>
      new Sheet(28, 56)
        .stamp(post, 0, 0)
        .fill(15, 20, 9, 16, (x, y) =>
          y > 32 + Math.abs(x - 19) - 2 || (x === 23 && (y + frame * 2) % 8 < 3)
            ? null
            : Math.abs(x - 19) + Math.abs(y - 25) < 3
              ? gold[3]
              : red[y === 20 ? 1 : 2],
        ),
    ),
  );
}
