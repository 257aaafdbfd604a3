import { grid } from '../lib/grid';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { loaf } from '../rooms/props';
import { arch, ashlar, beam, CROWN, signboard } from '../terrain/materials';
import { animate, scatter } from '../terrain/sketch';
import { candyPole, CHERRY, DAWN, drum, iced, PINK } from './pantry';

const { amber, cream, earth, gold, night, red, rose, teal } = RAMPS;
const SUNRISE = [DAWN[1], DAWN[2], DAWN[3], rose[3], red[4], amber[4]];

/** For the back wall of a hall. The dawn shows through it. */
export function dawnWindow(): Sheet {
  const view = arch(24, 44, (x, y) => {
    if (x === 11 || x === 12 || y === 14 || y === 29) return night[1];
    if (y > 30 + Math.abs(x - 17) * 1.3 || y > 35 + Math.abs(x - 4)) return DAWN[2];
    return SUNRISE[Math.min(SUNRISE.length - 1, Math.floor((y + ((x + y) & 1)) / 6.5))]!;
  });
  return new Sheet(32, 50)
    .stamp(
      arch(30, 48, (x, y) => night[(x + y) % 7 ? 4 : 3]),
      1,
      0,
    )
    .stamp(view, 4, 3)
    .fill(0, 47, 32, 3, (_, y) => night[y === 47 ? 4 : 1]);
}

/** Copper pans on a rail, for a back wall. */
export function panRack(): Sheet {
  const sheet = new Sheet(52, 28);
  for (const [x, radius] of [
    [8, 6],
    [24, 8],
    [42, 7],
  ] as const)
    sheet
      .fill(x - 1, 2, 2, 10, earth[2])
      .ellipse(x, 11 + radius, radius, radius, amber[1])
      .ellipse(
        x,
        11 + radius,
        radius - 2,
        radius - 2,
        (u, v) => amber[u - x + v - 11 - radius < -radius * 0.6 ? 2 : 0],
      );
  return beam(sheet, 0, 0, 52, 3);
}

/** Preserves and a loaf, for a back wall. */
export function shelf(): Sheet {
  const jar = (body: string, lit: string): Sheet =>
    grid('.cCCCc. ..xxx.. .baaaa. baaaaaa baCCCaa aaCCcaa aaaaaaa .aaaaa.', { a: body, b: lit });
  const sheet = new Sheet(48, 16)
    .stamp(jar(red[1], red[3]), 2, 2)
    .stamp(jar(teal[1], teal[3]), 11, 2)
    .stamp(loaf(15, 8), 20, 2)
    .stamp(jar(rose[1], rose[3]), 38, 2);
  return beam(scatter(sheet, grid('ddd dd. d..'), '5,13 40,13'), 0, 10, 48, 3);
}

/** Flags between two sticks of sugar. */
export function pennants(): Animation {
  const sag = (x: number): number => 9 + Math.round(Math.sin(((x - 4) / 88) * Math.PI) * 9);
  const poles = scatter(scatter(new Sheet(96, 72), candyPole(4, 67), '2,5 90,5'), CHERRY, '1,0 89,0');
  for (let x = 6; x < 90; x++) poles.set(x, sag(x), earth[1]);
  return loop(
    4,
    times(4, (frame) =>
      poles.crop(0, 0, 96, 72).fill(8, 0, 80, 32, (x, y) => {
        const [flag, down] = [Math.floor((x - 8) / 10), y - sag(x) - 1];
        const off = ((x - 8) % 10) - 4 - ([0, 1, 0, -1][(frame + flag) % 4]! * down) / 8;
        return down >= 0 && Math.abs(off) < 4.5 - down / 2.2 ? [rose, teal, red][flag % 3]![off > 1 ? 1 : 2] : null;
      }),
    ),
  );
}

/** The end of the whole road: an arch of gingerbread, with birthday candles. */
export function summitArch(): Animation {
  const hollow = arch(72, 76, cream[0]);
  const wall = iced(Sheet.of(112, 108, ashlar([earth[1], amber[1], amber[2], amber[3]], 14, 7)), 7, 9).map(
    (colour, x, y) => {
      if (hollow.get(x - 20, y - 32)) return null;
      const rim = [-4, 0, 4].some((across) => hollow.get(x - 20 + across, y - (across ? 32 : 28)));
      return rim ? ((x + y) % 10 < 5 ? cream[4] : rose[2]) : colour;
    },
  );
  const board = signboard(['Chegada'], cream[4], earth[1], gold);
  const sheet = new Sheet(120, 136)
    .stamp(wall, 4, 28)
    .stamp(board, 60 - board.w / 2, 39)
    .stamp(CROWN, 56, 23);
  scatter(
    sheet,
    drum(28, 8, () => PINK),
    '0,128 92,128',
  );
  const candles = [10, 26, 42, 74, 90, 106];
  for (const x of candles) sheet.stamp(candyPole(4, 16), x, 12);
  return animate(sheet, 6, 2, (frame, i) =>
    candles.reduce(
      (lit, x, n) =>
        lit.stamp(grid((i + n) % 2 ? '.R.. .RR. RGGR RYYR .YY. .D..' : '..R. .RR. .GGR RYYR .YY. .D..'), x, 6),
      frame,
    ),
  );
}
